import { useCampaign } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import { useViewStore } from '@renderer/stores/view'
import type { Place } from '@shared/campaign/fields'
import { feetPerCoordinate, type GameMap } from '@shared/campaign/map'
import type { Point } from '@shared/maps/grid'
import { worldOf } from '@shared/world/world'
import type OlMap from 'ol/Map'
import Projection from 'ol/proj/Projection'
import View from 'ol/View'
import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue'
import { Lens } from './lens'
import { type Camera, useMapStore } from './store'

/** OpenLayers counts y upwards, so a map's y is negated. */
export const PLANE = new Projection({ code: 'map', units: 'pixels' })

/** Pixels left around a fitted map, and around a place that counts as in sight. */
const FIT_MARGIN = 12
const SIGHT_MARGIN = 70
const MOST_PIXELS_PER_FOOT = 100
const ZOOM_STEP = 1.5

export interface CameraControl {
  lens: ComputedRef<Lens>
  /** Called as each frame is about to be drawn. */
  follow: () => void
  panBy: (pixels: Point) => void
  centreOn: (point: Point) => void
  /** Pans only if it must. */
  bringIntoSight: (place: Place) => void
}

export function useCamera(olMap: OlMap, map: Readonly<Ref<GameMap>>): CameraControl {
  const campaign = useCampaign()
  const view = useViewStore()
  const maps = useMapStore()
  const frame = shallowRef({ x: 0, y: 0, resolution: 1, width: 0, height: 0 })
  const atlas = computed(() => worldOf(campaign.value).atlas)
  const lens = computed(() => {
    const { width, height, ...camera } = frame.value
    return new Lens(map.value, atlas.value, camera, width, height)
  })
  /** What was last set or saved, which tells the GM's own moves from these. */
  let settled: Camera | undefined

  function current(): Camera {
    const [x = 0, y = 0] = olMap.getView().getCenter() ?? []
    return { x, y: -y, resolution: olMap.getView().getResolution() ?? 1 }
  }

  function follow(): void {
    const [width = 0, height = 0] = olMap.getSize() ?? []
    const next = { ...current(), width, height }
    if (JSON.stringify(next) !== JSON.stringify(frame.value)) frame.value = next
  }

  function restore(): void {
    const { id, width, height } = map.value
    const [across = 0, down = 0] = (olMap.getSize() ?? []).map((side) => side - 2 * FIT_MARGIN)
    if (across <= 0 || down <= 0) return
    const fitting = Math.max(width / across, height / down)
    const { x, y, resolution } = maps.cameras[id] ?? {
      x: width / 2,
      y: height / 2,
      resolution: fitting,
    }
    const closest = 1 / MOST_PIXELS_PER_FOOT / feetPerCoordinate(map.value)
    olMap.setView(
      new View({
        projection: PLANE,
        center: [x, -y],
        resolution,
        minResolution: Math.min(closest, fitting / 16),
        maxResolution: fitting * 16,
        enableRotation: false,
      }),
    )
    settled = current()
    follow()
  }

  function save(): void {
    const camera = current()
    if (!settled || JSON.stringify(camera) === JSON.stringify(settled)) return
    maps.cameras = { ...maps.cameras, [map.value.id]: (settled = camera) }
    follow()
  }

  function centreOn({ x, y }: Point): void {
    olMap.getView().setCenter([x, -y])
    save()
  }

  function panBy(pixels: Point): void {
    const { x, y, resolution } = current()
    centreOn({ x: x + pixels.x * resolution, y: y + pixels.y * resolution })
  }

  function bringIntoSight(place: Place): void {
    const spot = atlas.value.locate(place)
    if (!lens.value.reaches(spot)) return
    const pixel = lens.value.pixelOf(spot)
    const margin = maps.cameras[map.value.id] ? -SIGHT_MARGIN : 0
    if (!lens.value.shows(pixel, margin)) centreOn(lens.value.spotAt(pixel))
  }

  function showFocus(): void {
    if (!view.focus || !settled) return
    bringIntoSight(view.focus)
    view.focus = undefined
  }

  function zoom(factor: number): void {
    olMap.getView().adjustResolution(1 / factor)
    save()
  }

  olMap.on('moveend', save)
  olMap.on('change:size', () => {
    restore()
    showFocus()
  })
  watch(map, restore, { flush: 'sync' })
  watch(
    () => maps.cameras[map.value.id],
    (camera) => camera !== settled && restore(),
  )
  watch(() => view.focus, showFocus, { flush: 'post' })
  useCommand('map-zoom-in', () => zoom(ZOOM_STEP))
  useCommand('map-zoom-out', () => zoom(1 / ZOOM_STEP))
  useCommand('map-fit', () => (maps.cameras = { ...maps.cameras, [map.value.id]: undefined }))

  return { lens, follow, panBy, centreOn, bringIntoSight }
}
