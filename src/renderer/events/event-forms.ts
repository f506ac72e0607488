import {
  BadgeMinus,
  Footprints,
  Gem,
  Hand,
  HeartPulse,
  type LucideIcon,
  OctagonX,
  Orbit,
  PawPrint,
  Shield,
  Skull,
  Sparkles,
  StickyNote,
  Coins,
  Wind,
  Zap,
} from '@lucide/vue'
import type { EventFields, EventKind } from '@shared/campaign/event'
import { counted, figure } from '@shared/words'

export type FieldName = Exclude<keyof EventFields, 'id' | 'kind' | 'rulings' | 'via' | 'part'>

export interface EventForm {
  icon: LucideIcon
  /** What this kind of event is, where its name alone would not tell a newcomer. */
  about?: string
  /** Rows of fields that show at once, and rows that are folded away. */
  main: FieldName[][]
  more?: FieldName[][]
  labels?: Partial<Record<FieldName, string>>
  /** What an empty `who` or `place` means, where one may be empty. */
  none?: { who?: string; place?: string }
  /** It is either borne or put down, so choosing one clears the other. */
  bearerOrPlace?: boolean
  /** Its `who` cannot be a body. */
  needsLife?: boolean
  /** Says how much there is for its `amount` to take. */
  available?: (whole: number) => string
}

const borneOrPlaced = { bearerOrPlace: true, none: { who: 'Nobody', place: 'With its bearer' } }

export const EVENT_FORMS: Record<EventKind, EventForm> = {
  cast: {
    icon: Sparkles,
    needsLife: true,
    main: [['who'], ['what'], ['spellLevel', 'casterLevel'], ['target', 'duration'], ['place']],
    more: [
      ['school', 'effect'],
      ['radius', 'area'],
    ],
    labels: { who: 'Caster', what: 'Spell' },
    none: { who: 'Unknown', place: 'At the caster' },
  },
  move: { icon: Footprints, main: [['who'], ['place'], ['takes']], labels: { place: 'To' } },
  item: {
    icon: Gem,
    about: 'It gives off a steady aura, and leaves a faint trail wherever it is carried.',
    main: [['what'], ['spells'], ['who', 'school'], ['place']],
    labels: { who: 'Carried by', what: 'Item' },
    ...borneOrPlaced,
  },
  enchantment: {
    icon: Shield,
    about:
      'Magic already at work on a person or a place, such as an old ward. Nobody witnesses it.',
    main: [['what'], ['spellLevel', 'casterLevel'], ['who'], ['place'], ['radius', 'duration']],
    more: [['school']],
    labels: { who: 'Borne by', what: 'Spell' },
    ...borneOrPlaced,
  },
  creature: {
    icon: PawPrint,
    about: 'Gives someone a steady aura of their own, until it is ended or they die.',
    main: [['who'], ['amount', 'school']],
    more: [['what']],
    labels: { what: 'Name of its aura' },
  },
  give: {
    icon: Hand,
    main: [['of'], ['who'], ['place']],
    labels: { of: 'Item', who: 'Given to', place: 'Or put down at' },
    ...borneOrPlaced,
  },
  end: {
    icon: OctagonX,
    about: 'A spell is dismissed or dispelled. Its aura starts to fade.',
    main: [['of']],
    labels: { of: 'What ends' },
  },
  destroy: {
    icon: Zap,
    needsLife: true,
    about: 'Its magic bursts out as a cloud, far stronger than the item’s own aura.',
    main: [['of'], ['who']],
    more: [['radius', 'area'], ['effect']],
    labels: { of: 'Item', who: 'Destroyed by' },
    none: { who: 'Unknown' },
  },
  absorb: {
    icon: Wind,
    needsLife: true,
    about: 'A caster soaks up residue, to hide it or to spend it later.',
    main: [['who'], ['of'], ['amount']],
    labels: { who: 'Absorber', of: 'Residue' },
  },
  spend: {
    icon: Coins,
    needsLife: true,
    about: 'Uses up twinkles that they have absorbed, the oldest first.',
    main: [['who'], ['amount']],
    available: (pool) => `Their pool holds ${counted(pool, 'twinkle')} at that time.`,
  },
  'magical travel': {
    icon: Orbit,
    needsLife: true,
    about: 'Astral or other magical travel gives all but trained magicians a permanent condition.',
    main: [['who', 'reaction']],
  },
  'buy down': {
    icon: BadgeMinus,
    needsLife: true,
    about: 'A player spends character points (HP) to lessen a permanent condition.',
    main: [['who'], ['amount']],
    available: (hp) => `They have ${figure(hp)} HP to buy down at that time.`,
    labels: { amount: 'HP' },
  },
  death: {
    icon: Skull,
    needsLife: true,
    about:
      'From then they feel nothing and have no conditions. The body keeps its items and residue.',
    main: [['who']],
  },
  revival: {
    icon: HeartPulse,
    about: 'They feel magic and can act again. What their death ended stays ended.',
    main: [['who']],
  },
  note: {
    icon: StickyNote,
    main: [['what'], ['note']],
    more: [['who'], ['place']],
    labels: { what: 'Title', who: 'About' },
    none: { who: 'Nobody', place: 'Nowhere' },
  },
}
