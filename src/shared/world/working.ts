import { roughDuration } from '../calendar/duration-text'
import type { Calendar } from '../calendar/calendar'
import { settle } from '../numbers'
import { bandIndexOf, dcOf, dcSegment, unroundedDc } from '../rules/dc'
import { costOf, REACHES, SAME_WORLD } from '../rules/reach'
import { spellPower, TWINKLES_PER_SPARK } from '../rules/strength'
import type { HouseRules } from '../rules/house-rules'
import { counted, figure, percent, signed } from '../words'
import { type Aura, readingOf } from './aura'
import type { Origin } from './part'
import type { Scene } from './scene'
import type { Display, Witness } from './witnessing'

/** One line of a figure's working: what is worked out, and how. */
export type Step = [name: string, how: string]

export function auraWorking(aura: Aura, { moment, rules }: Scene, calendar: Calendar): Step[] {
  const { origin, start, decaysFrom } = aura.part
  const { twinkles, dc, band, live } = readingOf([aura], rules)
  const steps: Step[] = [['Full strength', strengthWorking(origin, rules)]]
  if (settle(start) !== settle(origin.strength)) {
    steps.push(['This part', `${percent(start / origin.strength)} of that is ${figure(start)}`])
  }
  const minutes = (seconds: number): string => figure(seconds / calendar.seconds.minute)
  steps.push(['Half-life', counted(origin.halfLife / calendar.seconds.minute, 'minute')])
  const elapsed = moment - decaysFrom
  const halvings = `${minutes(elapsed)} ÷ ${minutes(origin.halfLife)}`
  if (live) steps.push(['While active', 'it does not fade'])
  if (elapsed > 0) {
    const sum = `${figure(start)} × ½^(${halvings}) = ${figure(twinkles)}`
    steps.push([`After ${roughDuration(elapsed, calendar)}`, sum])
  }

  const rows = dcSegment(twinkles, rules).map(
    (row) => `${figure(row.twinkles)} is DC ${figure(row.dc)}`,
  )
  const capped = dc < dcOf(twinkles, false, rules) ? `; active magic is at most ${figure(dc)}` : ''
  steps.push(['DC', `${rows.join(' and ')}, so ${figure(unroundedDc(twinkles, rules))}${capped}`])
  const from = rules.bandStarts[bandIndexOf(twinkles, rules) - 1]
  steps.push(['Band', from ? `${band} starts at ${figure(from)}` : `${band} is the least there is`])
  return steps
}

function strengthWorking({ event, strength }: Origin, rules: HouseRules): string {
  const total = counted(strength, 'twinkle')
  const level = (spellLevel = 0): string => figure(spellPower(spellLevel, 1, rules))
  switch (event.kind) {
    case 'creature':
      return `${total}, as you entered`
    case 'item':
      return `${event.spells.map((spell) => `${level(spell.spellLevel)} × ${spell.casterLevel}`).join(' + ')} = ${total}`
    case 'destroy':
      return `half the item’s power is ${counted(strength / TWINKLES_PER_SPARK, 'spark')}, or ${total}`
    default:
      return `spell level ${level(event.spellLevel)} × caster level ${event.casterLevel} = ${total}`
  }
}

export function witnessWorking(
  witness: Witness,
  { effect, target }: Display,
  rules: HouseRules,
): Step[] {
  const { person, reach, felt, automatic, check, immunity, hp, before, ruling } = witness
  const isTarget = target === person.id
  const cost = costOf(reach, rules)
  const where = isTarget ? 'the target' : `${reach < SAME_WORLD ? 'within ' : ''}${REACHES[reach]}`

  let feeling = `MP ${figure(person.mp)} cannot sense so little`
  if (automatic) feeling = `an effect of ${felt} needs no roll at MP ${figure(person.mp)}`
  if (check) {
    const sum = `${check.die} ${signed(check.skill)} skill ${signed(felt)} effect`
    feeling = `rolled ${sum} = ${check.total}, against ${rules.senseTarget}`
  }
  let marking = immunity ? `none, being ${immunity}` : 'none: it is too far off or too slight'
  if (hp > 0) marking = `nonmagical and exposed to it, so ${hp} HP`
  if (ruling?.condition === 'none') marking = 'none, as you ruled'
  if (hp > 0 && (ruling?.condition || ruling?.hp)) {
    marking = ruling.hp ? `${hp} HP, as you ruled` : `as you ruled, so ${hp} HP`
  }
  if (hp > 0 && before) {
    marking += `; they already had ${figure(before.hp)} HP, and the higher figure stands`
  }
  return [
    ['Cost', `${where}, so ${figure(cost)}`],
    ['Felt effect', `${effect} ÷ ${figure(cost)}, rounded down, is ${felt}`],
    ['Feeling it', ruling?.feels === undefined ? feeling : 'as you ruled'],
    ['Condition', marking],
  ]
}
