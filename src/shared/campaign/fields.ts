import { z } from 'zod'

/** Ids count up across all tables, so an event's id is also the order in which it was entered. */
export type Id = number
/** Whole seconds from the campaign's start; negative before it. */
export type Moment = number

/** About three million years either way, which keeps every sum of moments exact. */
export const FURTHEST_MOMENT = 1e14
export const LONGEST_NAME = 200
export const LONGEST_NOTE = 100_000

export const idSchema = z.int().positive()

export const momentSchema = z
  .int('A time is a whole number of seconds.')
  .min(-FURTHEST_MOMENT, 'That time is too far before the campaign’s start.')
  .max(FURTHEST_MOMENT, 'That time is too far after the campaign’s start.')

export const noteSchema = z
  .string()
  .max(LONGEST_NOTE, `Keep a note under ${LONGEST_NOTE.toLocaleString('en')} characters.`)

export function nameField(label: string): z.ZodString {
  const missing = `Enter ${label}.`
  return z
    .string(missing)
    .trim()
    .min(1, missing)
    .max(LONGEST_NAME, `Keep ${label} under ${LONGEST_NAME} characters.`)
}

export function numberField(label: string, least: number, most: number): z.ZodNumber {
  const message = `${label} must be a number from ${range(least, most)}.`
  return z.number(message).min(least, message).max(most, message)
}

export function wholeField(label: string, least: number, most: number): z.ZodNumber {
  const message = `${label} must be a whole number from ${range(least, most)}.`
  return z.number(message).int(message).min(least, message).max(most, message)
}

export function positiveField(label: string, most: number): z.ZodNumber {
  const message = `${label} must be a number above 0, up to ${most.toLocaleString('en')}.`
  return z.number(message).positive(message).max(most, message)
}

function range(least: number, most: number): string {
  const show = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 9 })
  return `${show(least)} to ${show(most)}`
}

/**
 * A spot on a map, in that map's own coordinates. They are independent of its scale and of its
 * image's size, so that neither a new scale nor a new image moves anything on the picture.
 */
export const placeSchema = z.strictObject(
  { map: idSchema, x: numberField('x', -1e9, 1e9), y: numberField('y', -1e9, 1e9) },
  'Choose a place on the map.',
)
export type Place = z.infer<typeof placeSchema>

/** A file in the campaign's `assets` folder, named by the SHA-256 of its content. */
export const assetSchema = z.string().regex(/^[0-9a-f]{64}\.(png|jpg|webp|svg)$/)

export const spellLevelSchema = wholeField('Spell level', 0, 20)
export const casterLevelSchema = wholeField('Caster level', 1, 100)
