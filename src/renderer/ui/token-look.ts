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
  const words = name.trim().split(/\s+/)
  const letters = words.length > 1 ? words.map((word) => [...word][0]) : [...name]
  return letters.slice(0, 2).join('')
}
