/** Removes floating-point noise, which must never change a DC, a band or a distance limit. */
export function settle(value: number): number {
  // Past a million, scaling by 1e9 would leave the exact integers and add noise of its own.
  return Math.abs(value) < 1e6 ? Math.round(value * 1e9) / 1e9 : value
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value))
}

/** The largest of … 0.5, 1, 2, 5, 10, 20 … that is no more than this, as a scale bar wants. */
export function roundLength(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most))
  return power * ([5, 2].find((step) => step * power <= most) ?? 1)
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

/** The first index whose item fails `isBefore`, in a list where all that pass it come first. */
export function partitionPoint<T>(items: readonly T[], isBefore: (item: T) => boolean): number {
  let low = 0
  let high = items.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (isBefore(items[middle] as T)) low = middle + 1
    else high = middle
  }
  return low
}
