import { useCampaign, useRows } from '@renderer/stores/campaign'
import { useScene } from '@renderer/stores/view'
import type { Id } from '@shared/campaign/fields'
import type { GameMap } from '@shared/campaign/map'
import { reasonToLeaveOut } from '@shared/detection/survey'
import { type Disc, discOf } from '@shared/overlay/discs'
import type { Point } from '@shared/maps/grid'
import { marksAmong } from '@shared/overlay/marks'
import { bandShading, chanceShading, schoolShading, type Shading } from '@shared/overlay/shading'
import type { Spot } from '@shared/world/atlas'
import { type Aura, standingAt } from '@shared/world/aura'
import { computed, type Ref, shallowRef } from 'vue'
import { type Box, boxHolds, type Lens, pixelsBetween } from './lens'
import { useMapStore } from './store'
import { type Figure, figuresOf, layOutTokens, type Token, tokenAt } from './tokens'

export const MARK_RADIUS = 8
/** A nested map narrower than this, in pixels, shows a count in place of its tokens. */
const LEAST_OPEN_WIDTH = 260
const LEAST_INSET_SIDE = 16

/** A map that lies in the one in view. */
export interface Inset {
  map: GameMap
  box: Box
  /** Those in it whose tokens are not drawn. */
  hidden: Figure[]
}

/** What lies at a pixel. */
export interface Pick {
  spot: Spot
  token: Token | undefined
  /** What stands for each origin there, strongest first. */
  auras: Aura[]
  inset: Inset | undefined
}

/** All that is in sight, which both the painters and the pointer go by, so that they agree. */
export interface Sights {
  lens: Readonly<Ref<Lens>>
  shading: Readonly<Ref<Shading>>
  /** Those that count in the overlay's mode. */
  auras: Readonly<Ref<readonly Aura[]>>
  discs: Readonly<Ref<Disc[]>>
  marks: Readonly<Ref<(Disc & { auras: Aura[] })[]>>
  insets: Readonly<Ref<Inset[]>>
  /** Those with a token on this map, in sight or not. */
  figures: Readonly<Ref<Figure[]>>
  tokens: Readonly<Ref<Token[]>>
  /** Where tokens are being held, before the move is logged. */
  dragged: Ref<ReadonlyMap<Id, Spot>>
  pick: (pixel: Point) => Pick
}

export function useSights(lens: Readonly<Ref<Lens>>): Sights {
  const campaign = useCampaign()
  const scene = useScene()
  const maps = useMapStore()
  const allMaps = useRows('maps')
  const dragged = shallowRef<ReadonlyMap<Id, Spot>>(new Map())

  const rules = computed(() => campaign.value.rules)
  const finder = computed(() => (maps.mode === 'chance' ? maps.finder : undefined))
  const shading = computed(() => {
    if (finder.value) return chanceShading(finder.value.spellcraft, rules.value)
    return maps.mode === 'school' ? schoolShading(rules.value) : bandShading(rules.value)
  })
  const auras = computed(() => {
    const [now, person] = [scene.value, finder.value]
    return person ? now.auras.filter((aura) => !reasonToLeaveOut(now, person, aura)) : now.auras
  })
  const discs = computed(() => auras.value.flatMap((aura) => discOf(aura, lens.value) ?? []))
  const marks = computed(() => {
    const inSight = discs.value.map(({ aura }) => aura)
    return marksAmong(discs.value).map((disc) => ({
      ...disc,
      auras: standingAt(inSight, disc.aura.spot as Spot),
    }))
  })

  const everyone = computed(() => figuresOf(scene.value))
  const insets = computed(() =>
    allMaps.value
      .filter((map) => map.parent?.map === lens.value.map.id)
      .map((map) => insetOf(map, lens.value, everyone.value)),
  )
  const figures = computed(() => {
    const { value: seen } = lens
    const bounds = seen.boxOf(seen.map)
    const hidden = new Set(insets.value.flatMap((inset) => inset.hidden))
    return everyone.value.filter((figure) => {
      const { spot } = figure
      if (!seen.reaches(spot) || hidden.has(figure)) return false
      return spot.map === seen.map.id || boxHolds(bounds, seen.pixelOf(spot))
    })
  })
  const tokens = computed(() => layOutTokens(figures.value, lens.value, dragged.value))

  function pick(pixel: Point): Pick {
    const spot = lens.value.spotAt(pixel)
    const mark = marks.value.findLast((disc) => pixelsBetween(disc, pixel) <= MARK_RADIUS)
    return {
      spot,
      token: tokenAt(tokens.value, pixel),
      auras: mark?.auras ?? standingAt(auras.value, spot),
      inset: insets.value.findLast(({ box }) => boxHolds(box, pixel)),
    }
  }

  return { lens, shading, auras, discs, marks, insets, figures, tokens, dragged, pick }
}

function insetOf(map: GameMap, lens: Lens, figures: readonly Figure[]): Inset {
  const exact = lens.boxOf(map)
  const width = Math.max(exact.width, LEAST_INSET_SIDE)
  const height = Math.max(exact.height, LEAST_INSET_SIDE)
  const [x, y] = [exact.x + (exact.width - width) / 2, exact.y + (exact.height - height) / 2]
  const box = { x, y, width, height }
  const isInside = ({ spot }: Figure): boolean =>
    lens.reaches(spot) && spot.map !== lens.map.id && boxHolds(box, lens.pixelOf(spot))
  return { map, box, hidden: width < LEAST_OPEN_WIDTH ? figures.filter(isInside) : [] }
}
