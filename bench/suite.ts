import type { Browser } from '@playwright/test'
import { fixedRoll } from '@shared/rules/dice'

export interface Result {
  name: string
  ms: number
  peer: string | null
  peerMs: number | null
  /** In words; nothing for a figure that is only reported. */
  target: string | null
  met: boolean | null
}

export interface Bench {
  browser: Browser
  /** Another for each run, so that nothing is tuned to one input. */
  seed: number
}

export type Suite = (bench: Bench) => AsyncIterable<Result>

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN
}

export function within(name: string, ms: number, limit?: number): Result {
  const goal =
    limit === undefined
      ? { target: null, met: null }
      : { target: `at most ${limit} ms`, met: ms <= limit }
  return { name, ms, peer: null, peerMs: null, ...goal }
}

/** Numbers from 0 up to 1, fixed by the seed. */
export function randomFrom(seed: number): () => number {
  let count = 0
  return () => (fixedRoll(2 ** 30, seed, count++) - 1) / 2 ** 30
}
