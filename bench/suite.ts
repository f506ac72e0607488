import type { Browser } from '@playwright/test'
import { fixedRoll } from '@shared/rules/dice'
import type { Workshop } from './workshop'

export interface Result {
  name: string
  ms: number
  /** What `ms` and `peerMs` hold, where that is not milliseconds. */
  unit?: string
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
  workshop: Workshop
  scrubSeconds: number
}

export type Suite = (bench: Bench) => AsyncIterable<Result>

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN
}

export function median(times: readonly number[]): number {
  return percentile(times, 0.5)
}

export function within(name: string, ms: number, limit?: number, unit?: string): Result {
  const goal =
    limit === undefined
      ? { target: null, met: null }
      : { target: `at most ${limit} ${unit ?? 'ms'}`, met: ms <= limit }
  return { name, ms, unit, peer: null, peerMs: null, ...goal }
}

/** The figure beside a peer's, of which it may be at most `factor` times. */
export function beside(result: Result, peer: string, peerMs: number, factor?: number): Result {
  if (factor === undefined) return { ...result, peer, peerMs }
  const target = [result.target, `at most ${factor}×`].filter(Boolean).join(' and ')
  const met = result.met !== false && result.ms <= peerMs * factor
  return { ...result, peer, peerMs, target, met }
}

/** Runs the contenders by turns, so that a busy machine slows them alike, and gives all they gave. */
export async function byTurns<Name extends string, Sample>(
  rounds: number,
  contenders: Record<Name, (round: number) => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const samples = {} as Record<Name, Sample[]>
  for (let round = 0; round < rounds; round++) {
    for (const name in contenders) (samples[name] ??= []).push(await contenders[name](round))
  }
  return samples
}

export function events(count: number): string {
  return `${count.toLocaleString('en')} events`
}

/** Numbers from 0 up to 1, fixed by the seed. */
export function randomFrom(seed: number): () => number {
  let count = 0
  return () => (fixedRoll(2 ** 30, seed, count++) - 1) / 2 ** 30
}
