import type { Campaign } from '../campaign/campaign'
import { campaignOf } from '../sheets/sheets.fixture'
import { howOften, type Listing } from './announcement'
import { formatDayTime } from '../calendar/time-text'

export const HOUR = 3600
export const DAY = 24 * HOUR

/** Tam, who is no magician, stands beside the Exarch. Ada is out of his clouds. */
export function hill(...events: string[]) {
  const people = `name,type,magician,spellcraft,caster level,reaction,map,x,y
Ada,pc,yes,8,5,,Hill,200,100
Tam,npc,no,0,,Fear,Hill,105,100
Exarch,npc,yes,15,9,,Hill,100,100`
  const header = 'time,event,who,what,spell level,duration,target,amount,repeat,until'
  return campaignOf(people, [header, ...events].join('\n'))
}

export const linesOf = (campaign: Campaign, { items }: Listing) =>
  items.map((item) =>
    [formatDayTime(item.at, campaign.calendar), item.text, howOften(item)]
      .filter(Boolean)
      .join(' | '),
  )
