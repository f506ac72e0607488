import type { Campaign } from '@shared/campaign/campaign'
import type { GameEvent } from '@shared/campaign/event'
import type { Moment } from '@shared/campaign/fields'
import type { Scan } from '@shared/campaign/scan'
import { resolveScan } from '@shared/detection/resolve'
import { worldOf } from '@shared/world/world'
import { ALDOUS, BRAM, CORWIN, inManor, inTown, ISOLDE, ORIEL, SOOT, WREN } from './people'

const MINUTE = 60
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR
const MORNING = 8 * HOUR

export const evening = (hour: number, minute: number): Moment =>
  (12 + hour) * HOUR + minute * MINUTE

type WithoutId<Event> = Event extends unknown ? Omit<Event, 'id'> : never

const setting: WithoutId<GameEvent>[] = [
  {
    ...{ kind: 'item', at: MORNING, who: ISOLDE, what: 'Blackthorn wand', school: 'Enchantment' },
    spells: [
      { spellLevel: 1, casterLevel: 5, name: 'Sleep' },
      { spellLevel: 3, casterLevel: 5, name: 'Deep Slumber' },
    ],
  },
  {
    ...{ kind: 'item', at: MORNING, what: 'Scrying mirror', school: 'Divination' },
    place: inManor(425, 175),
    spells: [{ spellLevel: 4, casterLevel: 7, name: 'Scrying' }],
  },
  {
    ...{ kind: 'item', at: MORNING, who: BRAM, what: 'Bram’s sword', school: 'Evocation' },
    spells: [{ spellLevel: 1, casterLevel: 3, name: 'Magic Weapon' }],
  },
  {
    ...{ kind: 'enchantment', at: MORNING, what: 'Consecrate', school: 'Evocation' },
    ...{ place: inManor(670, 410), spellLevel: 2, casterLevel: 9, radius: 7 },
  },
  { kind: 'creature', at: MORNING, who: SOOT, what: 'Isolde’s familiar', amount: 4 },
  { kind: 'magical travel', at: MORNING, who: CORWIN },
  { kind: 'buy down', at: MORNING + HOUR, who: CORWIN, amount: 2 },
]

const crime: WithoutId<GameEvent>[] = [
  {
    ...{ kind: 'cast', at: evening(7, 50), who: ISOLDE, what: 'Invisibility', school: 'Illusion' },
    ...{ spellLevel: 2, casterLevel: 11, target: ISOLDE, duration: 11 * MINUTE, radius: 15 },
  },
  {
    ...{ kind: 'move', at: evening(7, 55), who: ISOLDE, takes: 3 * MINUTE },
    via: [inManor(450, 315), inManor(350, 360), inManor(346, 470)],
    place: inManor(385, 540),
  },
  {
    ...{ kind: 'end', at: evening(7, 59), who: ISOLDE, what: 'Invisibility' },
    note: 'She dismisses it, so that he sees who has come.',
  },
  {
    ...{ kind: 'cast', at: evening(8, 0), who: ISOLDE, what: 'Finger of Death', target: ALDOUS },
    ...{ school: 'Necromancy', spellLevel: 7, casterLevel: 11, radius: 20 },
    place: inManor(447, 570),
    rulings: [
      { who: ORIEL, roll: 18 },
      { who: SOOT, feels: false },
    ],
    note: 'The murder.',
  },
  { kind: 'death', at: evening(8, 0), who: ALDOUS },
  {
    ...{ kind: 'absorb', at: evening(8, 2), who: ISOLDE, what: 'Finger of Death', amount: 22 },
    note: 'She hears Hobb at the door and leaves the job half done.',
  },
  {
    ...{ kind: 'move', at: evening(8, 3), who: ISOLDE, takes: 14 * MINUTE },
    via: [inManor(346, 470), inManor(296, 200), inManor(850, 200), inManor(1165, 350)],
    place: inManor(1400, 350),
  },
  {
    ...{ kind: 'destroy', at: evening(8, 20), who: ISOLDE, what: 'Blackthorn wand', radius: 15 },
    note: 'She snaps it and drops the halves down the well.',
  },
  { kind: 'move', at: evening(8, 25), who: ISOLDE, place: inManor(890, 570), takes: 3 * MINUTE },
  {
    ...{ kind: 'note', at: evening(8, 40), what: 'The body is found', place: inManor(447, 570) },
    note: 'The study was **locked from inside**. The party, guests for the night, are asked to help.',
  },
  { kind: 'move', at: evening(8, 50), who: WREN, place: inManor(690, 850) },
]

const plans: WithoutId<GameEvent>[] = [
  {
    ...{ kind: 'note', at: DAY + MORNING, what: 'The magistrate arrives' },
    note: 'She will arrest Hobb unless the party has something better.',
  },
  { kind: 'spend', at: DAY + MORNING, who: ISOLDE, amount: 10 },
  { kind: 'give', at: DAY + 10 * HOUR, who: CORWIN, what: 'Scrying mirror' },
  {
    ...{ kind: 'move', at: DAY + evening(10, 0), who: ISOLDE, takes: 20 * MINUTE },
    place: inTown(962, 189),
  },
  {
    ...{ kind: 'cast', at: DAY + evening(11, 0), who: ISOLDE, what: 'Contact Other Plane' },
    ...{ school: 'Divination', spellLevel: 5, casterLevel: 11, place: inTown(962, 189) },
    repeat: { rule: { kind: 'interval', seconds: DAY }, until: 8 * DAY },
    note: 'Her nightly rite on the Green Hill.',
  },
  {
    ...{ kind: 'note', at: 2 * DAY + evening(9, 0), what: 'Vigil for Lord Aldous', who: ORIEL },
    repeat: { rule: { kind: 'moon', moon: 0, phase: 'full moon' }, until: 60 * DAY },
  },
  {
    ...{ kind: 'revival', at: 9 * DAY + MORNING, who: ALDOUS },
    note: 'Only if the party pays for the rite. Delete this if they do not.',
  },
]

const FIRST_EVENT_ID = 100

export const events: GameEvent[] = [...setting, ...crime, ...plans].map((event, index) => ({
  ...event,
  id: FIRST_EVENT_ID + index,
}))

/** Wren's look from the great hall, which the ready-made handout tells of. */
export function firstScan(campaign: Campaign): Scan {
  const request = { at: evening(8, 55), who: WREN, facing: 320, rounds: 3, die: 6, modifier: 0 }
  return { ...resolveScan(worldOf(campaign), { ...request, include: {} }), id: campaign.nextId() }
}
