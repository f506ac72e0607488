import { deadAt } from '../campaign/deaths'
import type { Occurrence } from '../campaign/occurrences'
import { happen } from './effects'
import { destructionDisplay } from './effects/items'
import { castDisplay } from './effects/magic'
import { Scene } from './scene'
import { type Display, type Witness, witnessesOf } from './witnessing'
import type { World } from './world'

/** What one occurrence of an event did, or would do if it were logged. */
export interface Outcome {
  flag: string | undefined
  /** For a casting or a destruction that could happen. */
  display: Display | undefined
  witnesses: Witness[]
  /** The world just after it. */
  scene: Scene
}

export function outcomeOf(world: World, occurrence: Occurrence): Outcome {
  const { event, at } = occurrence
  const { state } = world.upTo({ at, id: event.id })
  let seen: Display | string | undefined
  if (event.kind === 'cast') seen = castDisplay(state, event)
  if (event.kind === 'destroy') seen = destructionDisplay(state, event)
  const display = typeof seen === 'object' ? seen : undefined
  const present = display && state.stage.rules.witnesses ? witnessesOf(state, display) : []
  // A victim's death is often entered after the spell, in the same second.
  const dead = deadAt(world.campaign, at)
  const witnesses = present.filter(({ person }) => !dead.has(person.id))
  const flag = happen(state, event, at)
  return { flag, display, witnesses, scene: new Scene(state) }
}
