import type { Id } from '@shared/campaign/fields'
import type { Spot } from '@shared/world/atlas'
import { computed, onScopeDispose, shallowReactive } from 'vue'

/** Something that a panel draws on the map while it is open. Lengths are in feet. */
export type Annotation =
  /** A dashed circle with its label on the rim. `filled` tints it, as for a cloud about to be. */
  | { kind: 'ring'; centre: Spot; radius: number; label?: string; filled?: boolean }
  /** A scan's area: a quarter circle about `facing`, in degrees clockwise from north, or all round. */
  | { kind: 'scan'; centre: Spot; radius: number; facing?: number }
  /** A line with an arrowhead at its end; dotted and quiet for a way already gone. */
  | { kind: 'path'; spots: Spot[]; isPast?: boolean }
  /** A small badge with a word or a number. `isRaised` keeps it clear of the pointer. */
  | { kind: 'pin'; spot: Spot; label: string; isRaised?: boolean }

/** While one is in force, the map's clicks go to it and select nothing. */
export interface PointerTool {
  /** One line, shown over the map. */
  hint: string
  /** `person` is the token under the pointer, if any. The keyboard's crosshair clicks too. */
  click: (spot: Spot, person?: Id) => unknown
  hover?: (spot: Spot | undefined) => void
}

function useWhileMounted<Source>(sources: Source[], source: Source): void {
  sources.push(source)
  onScopeDispose(() => sources.splice(sources.indexOf(source), 1))
}

const annotationSources = shallowReactive<(() => Annotation[])[]>([])
const toolSources = shallowReactive<(() => PointerTool | undefined)[]>([])

/** For the map: all that the open panels want drawn, and the newest tool that wants the pointer. */
export const annotations = computed(() => annotationSources.flatMap((source) => source()))
export const pointerTool = computed(() => toolSources.map((source) => source()).findLast(Boolean))

export function useAnnotations(source: () => Annotation[]): void {
  useWhileMounted(annotationSources, source)
}

export function usePointerTool(source: () => PointerTool | undefined): void {
  useWhileMounted(toolSources, source)
}
