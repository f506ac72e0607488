import { counted } from '../words'
import type { Condition, Scene } from '../world/scene'

const MOST_NAMED = 3

/** Who gained or lost a condition between two tellings of one moment, or nothing if nobody did. */
export function conditionNews(before: Scene, after: Scene): string | undefined {
  const news = after.people.flatMap(({ person, conditions }) => {
    const had = before.presence(person.id)?.conditions ?? []
    const gained = missingFrom(had, conditions)
    if (gained) return `${person.name} now has ${gained.name}.`
    const lost = missingFrom(conditions, had)
    return lost ? `${person.name} no longer has ${lost.name}.` : []
  })
  if (news.length <= MOST_NAMED) return news.join(' ') || undefined
  return `That changes the conditions of ${counted(news.length, 'person', 'people')}.`
}

function missingFrom(these: Condition[], those: Condition[]): Condition | undefined {
  return those.find(({ name }) => these.every((one) => one.name !== name))
}
