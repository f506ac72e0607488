import { counted, figure } from '../words'
import type { Campaign } from './campaign'
import type { EventKind, GameEvent } from './event'
import type { Id } from './fields'
import { describeSpot } from './spot-words'

export const EVENT_NAMES: Record<EventKind, string> = {
  cast: 'Casting',
  move: 'Move',
  item: 'Magic item',
  enchantment: 'Enchantment',
  creature: 'Magical creature',
  give: 'Give or put down',
  end: 'End active magic',
  destroy: 'Destroy an item',
  absorb: 'Absorb residue',
  spend: 'Spend from a pool',
  'magical travel': 'Magical travel',
  'buy down': 'Buy down a condition',
  death: 'Death',
  revival: 'Return to life',
  note: 'Note or reminder',
}

export const EVENT_KINDS = Object.keys(EVENT_NAMES) as EventKind[]

export const TAKING_VERBS = ['takes', 'took', 'picks', 'picked', 'grabs', 'steals', 'stole']
export const DROPPING_VERBS = ['drops', 'dropped', 'puts']

/** What a GM types for a kind of event, where that is not in its name. */
export const EVENT_VERBS: Partial<Record<EventKind, string[]>> = {
  move: ['goes', 'went', 'walks', 'leaves', 'flees', 'moved'],
  give: ['gave', 'hands', 'handed', 'passes', ...TAKING_VERBS, ...DROPPING_VERBS],
  end: ['end', 'ended', 'dismisses', 'dismissed', 'dismiss', 'dispels', 'dispelled', 'drops'],
  destroy: ['destroyed', 'smashes', 'smashed', 'breaks', 'broke', 'snaps'],
  absorb: ['absorbed', 'covers', 'cover', 'cleans', 'clean'],
  death: ['dies', 'died', 'dead', 'death', 'killed'],
  revival: ['revives', 'revived', 'raised', 'resurrected'],
}

/** All the words by which a kind of event is found. */
export function wordsForKind(kind: EventKind): string {
  return [EVENT_NAMES[kind], `${kind}s`, ...(EVENT_VERBS[kind] ?? [])].join(' ')
}

/** One line for the GM, such as "Exarch casts Cone of Cold". */
export function describeEvent(campaign: Campaign, event: GameEvent): string {
  const name = (id: Id | undefined): string => campaign.get('people', id)?.name ?? 'Someone'
  const who = name(event.who)
  const isBorne = event.who !== undefined
  switch (event.kind) {
    case 'cast':
      return `${who} casts ${event.what}${event.target ? ` on ${name(event.target)}` : ''}`
    case 'move':
      return `${who} ${event.takes ? 'sets out for' : 'moves to'} ${describeSpot(campaign, event.place)}`
    case 'item':
      return isBorne ? `${who} carries ${event.what}` : `${event.what} lies here`
    case 'enchantment':
      return isBorne ? `${who} bears ${event.what}` : `${event.what} is at work`
    case 'creature':
      return `${who} gives off ${counted(event.amount, 'twinkle')}`
    case 'give':
      return isBorne ? `${event.what} passes to ${who}` : `${event.what} is put down`
    case 'end':
      return `${event.what} ends`
    case 'destroy':
      return isBorne ? `${who} destroys ${event.what}` : `${event.what} is destroyed`
    case 'absorb':
      return `${who} absorbs ${counted(event.amount, 'twinkle')} of ${event.what}`
    case 'spend':
      return `${who} spends ${counted(event.amount, 'twinkle')}`
    case 'magical travel':
      return `${who} is taken on magical travel`
    case 'buy down':
      return `${who} buys down ${figure(event.amount)} HP`
    case 'death':
      return `${who} dies`
    case 'revival':
      return `${who} returns to life`
    case 'note':
      return event.what
  }
}
