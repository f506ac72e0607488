import { campaignOf } from '../sheets/sheets.fixture'

export const HOUR = 3600
export const CONE = 'Day 1 0:00,cast,Exarch,Cone,Hill,100,100,5,9'

/** Ada and Bran stand 50 ft from the Exarch, outside his clouds. */
export function mystery(...events: string[]) {
  const people = `name,type,spellcraft,caster level,map,x,y
Ada,pc,8,5,Hill,150,100
Bran,pc,0,,Hill,150,100
Exarch,npc,15,9,Hill,100,100`
  const header =
    'time,event,who,what,map,x,y,spell level,caster level,amount,spells,duration,target,repeat'
  return campaignOf(people, [header, ...events].join('\n'))
}
