/** Every rule term that the window uses, for a GM who has read neither rule text. */
export const GLOSSARY = {
  residue: 'What magic leaves behind. It fades, and Detect Magic can find it until it does.',
  aura: 'Any magic that Detect Magic could find, whether residue or still at work.',
  scan: 'One use of Detect Magic, kept as a record of what the character learned.',
  clue: 'An aura that a player character could make out.',
  twinkles: 'The measure of magic. Ten twinkles make a spark; three sparks, about one spell slot.',
  sparks: 'Ten twinkles. Three sparks are worth about one spell slot.',
  power: 'Spell level × caster level: the twinkles that a spell leaves behind.',
  'half-life': 'The time in which residue falls to half. Stronger magic lingers longer.',
  DC: 'The Spellcraft result needed to notice it. Weaker residue has a higher DC.',
  band: 'The word that players hear for a strength: Trace, Dim, Faint, Moderate, Strong or Overwhelming.',
  cloud: 'Residue that hangs where a spell was cast or an item destroyed.',
  clinging: 'Residue stuck to whoever or whatever was in a new cloud. It goes where they go.',
  active:
    'Magic still at work: a running spell, an enchantment, an item or a creature. It does not fade.',
  trail: 'Faint residue left where someone with active magic stood.',
  radius: 'How far the residue spreads from its centre.',
  area: 'How far the spell itself reaches. Everyone inside meets it in full.',
  effect: 'How hard magic strikes bystanders. It is divided by a cost that grows with distance.',
  'felt effect': 'What is left of an effect where a witness stands: the effect ÷ the cost.',
  cost: 'What the effect is divided by at a distance: 1 within 10 m, 2 within 100 m, and so on.',
  MP: 'Magical aptitude. Above 0, a person can sense magic; at 0 or less, magic can mark them.',
  nonmagical:
    'With an MP of 0 or less, and no trained magician. Nearby magic gives them a condition.',
  Spellcraft: 'The skill added to the d20 to detect or absorb magic.',
  'sense magic': 'The skill added to the roll to feel distant magic. Left empty, MP is used.',
  'caster level': 'How experienced the caster is. It multiplies a spell’s power.',
  'spell level': 'The spell’s level, from 0 to 9. Leave it empty for magic that leaves no residue.',
  reaction: 'Which condition magic gives them. Left open, a d4 decides.',
  condition: 'Awe, Fear, Distrust or Lust: the mark that nearby magic leaves on the nonmagical.',
  HP: 'A condition’s severity in character points, not hit points. It fades by 1 a day.',
  pool: 'Twinkles absorbed from clouds, which a caster can spend until they lapse.',
  target: 'Who bears the spell. It clings to them, and moves with them while it lasts.',
  'made out': 'Told apart from the other auras, which takes a result of at least its own DC.',
  details:
    'What a better result adds: an aura’s rough age and first strength, and its school, if it has one to tell.',
  deadline: 'The last moment at which even a natural 20 makes an aura out.',
  Hökaland: 'The source of the d20 house rule on residue: how it fades, and how it is detected.',
  Borigon: 'The source of the rules on who feels magic, and how it marks them.',
  SRD: 'The System Reference Document: the open d20 rules.',
  ours: 'Afterglow’s own ruling, where the rule texts are silent.',
} as const

export type Term = keyof typeof GLOSSARY

/** These are everyday words too, so running text is not searched for them. */
const EVERYDAY: Term[] = ['radius', 'area', 'target', 'details', 'reaction', 'ours']

const stemOf = (word: string): string => word.toLowerCase().replace(/s$/, '')
const TERMS = new Map(
  (Object.keys(GLOSSARY) as Term[])
    .filter((term) => !EVERYDAY.includes(term))
    .map((term) => [stemOf(term), term]),
)
const MENTION = new RegExp(`\\b((?:${[...TERMS.keys()].join('|')})s?)\\b`, 'i')

/** Cuts a text into pieces, of which the first mention of each term is one. */
export function withTerms(text: string): { text: string; term?: Term }[] {
  const pieces = text.split(MENTION)
  const terms = pieces.map((piece) => TERMS.get(stemOf(piece)))
  return pieces.map((piece, index) => ({
    text: piece,
    term: terms.indexOf(terms[index]) === index ? terms[index] : undefined,
  }))
}
