import type { Choice } from '@renderer/ui/choice'
import { compassPoint } from '@shared/detection/area'
import { capitalised } from '@shared/words'

const POINTS = [0, 45, 90, 135, 180, 225, 270, 315]

export function describeFacing(facing: number): string {
  return `${compassPoint(facing)}${POINTS.includes(facing) ? '' : ` (${facing}°)`}`
}

/** The compass's eight points, and any other facing that was aimed on the map. */
export function facingChoices(current: number | undefined): Choice<number>[] {
  const facings = [...new Set([...POINTS, current ?? 0])].sort((a, b) => a - b)
  return facings.map((value) => ({ value, label: capitalised(describeFacing(value)) }))
}
