import type { Moment } from '../campaign/fields'
import { type Part, twinklesOf } from './part'
import type { World } from './world'

const SAMPLES = 120
/** By then residue is under half a percent of its start, and flat to the eye. */
const HALVINGS_SHOWN = 8
const HALVINGS_OF_STEADY_SHOWN = 3

/**
 * An origin's strongest part over the time in which `part` fades, as it really goes: absorbing and
 * dismissal show as drops. Nothing for active magic with no end.
 */
export function strengthCurve(
  world: World,
  { origin, decaysFrom }: Part,
): [Moment[], number[]] | undefined {
  if (decaysFrom === Infinity) return undefined
  const from = Math.max(
    origin.at,
    Math.round(decaysFrom - HALVINGS_OF_STEADY_SHOWN * origin.halfLife),
  )
  const span = decaysFrom + HALVINGS_SHOWN * origin.halfLife - from
  const evenly = Array.from({ length: SAMPLES + 1 }, (_, step) =>
    Math.round((span * step) / SAMPLES),
  )
  const moments = [...new Set(evenly)].map((offset) => from + offset)
  const twinkles = moments.map((moment) => {
    const { state, rules } = world.at(moment)
    return state.parts
      .filter((part) => part.origin.event === origin.event && part.origin.at === origin.at)
      .reduce((most, part) => Math.max(most, twinklesOf(part, moment, rules)), 0)
  })
  return [moments, twinkles]
}
