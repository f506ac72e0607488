import { type Annotation, useAnnotations } from '@renderer/stores/map-link'
import type { Unit } from '@shared/campaign/map'
import { pathLength } from '@shared/maps/journeys'
import { feetBetween, type Spot } from '@shared/world/atlas'
import { type Ref, shallowRef } from 'vue'
import { distanceText } from '../lens'

export interface DrawnPath {
  stops: Ref<Spot[]>
  /** What a `ToolCard` needs to draw it. */
  pointer: { click: (spot: Spot) => void; hover: (spot?: Spot) => void; back: () => void }
}

/**
 * A path drawn click by click, which follows the pointer and shows its length. `whole` makes the
 * line to draw from the stops and the pointer's spot.
 */
export function useDrawnPath(
  unit: () => Unit,
  whole: (stops: Spot[]) => Spot[] = (stops) => stops,
): DrawnPath {
  const stops = shallowRef<Spot[]>([])
  const aim = shallowRef<Spot>()

  useAnnotations((): Annotation[] => {
    const spots = whole(aim.value ? [...stops.value, aim.value] : stops.value)
    const [end, before] = [spots.at(-1), spots.at(-2)]
    if (!end || !before) return []
    const label = distanceText(pathLength(spots), unit())
    return [
      { kind: 'path', spots },
      { kind: 'pin', spot: end, label, isRaised: true },
    ]
  })

  function click(spot: Spot): void {
    const last = stops.value.at(-1)
    if (!last || feetBetween(last, spot) > 0) stops.value = [...stops.value, spot]
    aim.value = undefined
  }

  const hover = (spot?: Spot): void => void (aim.value = spot)
  const back = (): void => void (stops.value = stops.value.slice(0, -1))
  return { stops, pointer: { click, hover, back } }
}
