import { decodeHTML } from 'entities'
import { LONGEST_NAME } from '../../campaign/fields'
import { Refusal } from '../../refusal'

/** Part of another tool's export, where any key may be missing and a number may be a string. */
export type Loose = Readonly<Partial<Record<string, unknown>>>

export function record(value: unknown): Loose {
  return typeof value === 'object' && value !== null ? (value as Loose) : {}
}

export function checkCount(count: number, most: number, things: string): void {
  if (!(count > most)) return
  throw new Refusal(
    `This file has over ${most.toLocaleString('en')} ${things}, which is the limit.`,
  )
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

export function records(value: unknown, most: number, things: string): Loose[] {
  checkCount(list(value).length, most, things)
  return list(value).map(record)
}

export function hasItems(value: unknown): boolean {
  return list(value).length > 0
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === ''
}

/** NaN for what is there but is no number, so that the calendar's own checks name the field. */
export function numeric(value: unknown, whenBlank = NaN): number {
  if (isBlank(value)) return whenBlank
  return typeof value === 'number' || typeof value === 'string' ? Number(value) : NaN
}

export function flag(value: unknown): boolean {
  return value === true || value === 1 || value === 'true' || value === '1'
}

export function text(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

export function nameOr(value: unknown, fallback: string): string {
  const name = decodeHTML(text(value)).replace(/\s+/g, ' ').trim()
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name || fallback
}

export function textOfHtml(value: unknown): string {
  const bare = text(value)
    .replace(/<(script|style)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)/gi, '')
    .replace(/<li\b[^<>]*>/gi, '\n- ')
    .replace(/<(?:br|\/tr)\b[^<>]*>/gi, '\n')
    .replace(/<\/(?:p|div|h\d|ul|ol|blockquote|table)>/gi, '\n\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
  return decodeHTML(bare)
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
