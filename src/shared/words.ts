const figures = new Intl.NumberFormat('en', { maximumFractionDigits: 2 })
const smallFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 })
const lists = new Intl.ListFormat('en-GB')

export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
)

/** A number as the GM reads it: at most two decimals, and a real minus sign. */
export function figure(value: number): string {
  return (Math.abs(value) < 0.1 ? smallFigures : figures).format(value + 0).replace('-', '−')
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`
}

export function listed(items: readonly string[]): string {
  return lists.format(items)
}

const MOST_LISTED = 6

export function listedBriefly(items: readonly string[]): string {
  if (items.length <= MOST_LISTED + 1) return listed(items)
  return listed([...items.slice(0, MOST_LISTED), `${figure(items.length - MOST_LISTED)} others`])
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Names match whatever their letter case or spacing. */
export function nameKey(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase()
}
