import { Refusal } from '../refusal'

/** A roll that looks random but is fixed by its keys, so that it never changes on reopening. */
export function fixedRoll(sides: number, ...keys: number[]): number {
  let hash = 0x9e3779b9
  for (const key of keys) {
    hash = Math.imul(hash ^ key, 0x85ebca6b)
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
    hash ^= hash >>> 16
  }
  return 1 + Math.floor(((hash >>> 0) / 2 ** 32) * sides)
}

export function rollDie(sides: number): number {
  return 1 + Math.floor(Math.random() * sides)
}

export function parseDice(text: string, sides: number): number[] {
  const dice = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number)
  if (dice.every((die) => Number.isInteger(die) && die >= 1 && die <= sides)) return dice
  throw new Refusal(`Enter whole numbers from 1 to ${sides}, with spaces between them.`)
}
