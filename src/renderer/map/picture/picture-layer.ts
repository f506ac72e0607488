import type { GameMap } from '@shared/campaign/map'
import { messageOf } from '@shared/refusal'
import TileLayer from 'ol/layer/Tile'
import ImageTile from 'ol/source/ImageTile'
import TileGrid from 'ol/tilegrid/TileGrid'
import { computed, type Ref, shallowRef, watch } from 'vue'
import { PLANE } from '../camera'
import { fullLevel, pyramidKey, TILE_SIDE } from './pyramid'
import { building } from './tile-store'
import { type Tiles, tilesOf } from './tiles'

/** At 1 MB each. */
const TILES_IN_MEMORY = 96

/** Counts images chosen, since choosing a lost one again brings it back under the same name. */
export const chosenImages = shallowRef(0)

export interface Picture {
  layer: TileLayer
  /** Why the map's image does not show. */
  problem: Readonly<Ref<string | undefined>>
  /** From 0 to 1, while a large image is cut into tiles. */
  progress: Readonly<Ref<number | undefined>>
  retry: () => void
}

export function usePicture(map: Readonly<Ref<GameMap>>): Picture {
  const layer = new TileLayer({ cacheSize: TILES_IN_MEMORY })
  const problem = shallowRef<string>()
  const shown = shallowRef<Tiles>()
  const attempts = shallowRef(0)

  watch(
    [() => map.value.image, () => map.value.width, () => map.value.height, attempts],
    async ([asset, width, height], _, onCleanup) => {
      let isStale = false
      onCleanup(() => (isStale = true))
      const fail = (error: unknown): void => {
        if (isStale) return
        problem.value = messageOf(error)
        layer.setSource(null)
      }
      layer.setSource(null)
      problem.value = shown.value = undefined
      const tiles = asset && (await tilesOf(asset, { width, height }).catch(fail))
      if (!tiles || isStale) return
      shown.value = tiles
      const source = sourceOf(tiles, width, height, fail)
      // Coarser tiles fill the gaps in a pan, but must not hold up the first sight of the map.
      layer.setPreload(0)
      source.once('tileloadend', () => layer.setPreload(2))
      layer.setSource(source)
    },
    { immediate: true },
  )

  const retry = (): void => void attempts.value++
  watch(chosenImages, () => problem.value && retry())

  const progress = computed(() => shown.value && building.get(pyramidKey(shown.value.pyramid)))
  return { layer, problem, progress, retry }
}

function sourceOf(
  { pyramid, tile }: Tiles,
  width: number,
  height: number,
  fail: (error: unknown) => void,
): ImageTile {
  // On a dense screen a tile covers fewer of the page's pixels, and so stays sharp.
  const density = devicePixelRatio > 1 ? 2 : 1
  const finest = (width / pyramid.width) * density
  const full = fullLevel(pyramid)
  return new ImageTile({
    projection: PLANE,
    tileGrid: new TileGrid({
      // The pyramid's height is rounded, and a sliver past it would be a tile that nobody made.
      extent: [0, -Math.min(height, (pyramid.height * width) / pyramid.width), width, 0],
      resolutions: Array.from({ length: full + 1 }, (_, level) => finest * 2 ** (full - level)),
      tileSize: TILE_SIDE / density,
    }),
    tileSize: TILE_SIDE,
    zDirection: -1,
    transition: 0,
    wrapX: false,
    loader: (level, column, row) =>
      tile({ level, column, row }).catch((error: unknown) => {
        fail(error)
        throw error
      }),
  })
}
