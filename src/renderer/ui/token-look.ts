import type { Person, Reaction } from '@shared/campaign/person'

/** Tokens look the same on the map and in lists. They are dull, so as not to pass for residue. */
export const TOKEN_COLOURS: Record<Person['type'], string> = {
  pc: '#17695f',
  npc: '#4a5268',
  object: '#6a5638',
  crowd: '#44603f',
}

export const DEAD_COLOUR = '#33343a'

export const CONDITION_COLOURS: Record<Reaction, string> = {
  Awe: '#8fc7ff',
  Fear: '#ff9a8f',
  Distrust: '#c9d17a',
  Lust: '#ffc46b',
}

export function initialsOf(name: string): string {
  // “Tobin the footman” goes by Tobin, and “Goblin archer 2” is told from the others by its end.
  const [first = '', ...rest] = name
    .trim()
    .replace(/ (the|of) \D*$/, '')
    .split(/\s+/)
  const [initial, second] = [...first]
  return [initial, [...(rest.at(-1) ?? '')][0] ?? second].join('')
}
