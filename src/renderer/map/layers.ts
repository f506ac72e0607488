import { annotations } from '@renderer/stores/map-link'
import { useScene, useViewStore } from '@renderer/stores/view'
import type { Point } from '@shared/maps/grid'
import type { Origin } from '@shared/world/part'
import { computedAsync, useDevicePixelRatio } from '@vueuse/core'
import type Layer from 'ol/layer/Layer'
import { computed, type Ref } from 'vue'
import { pixelsBetween } from './lens'
import { paintAnnotations, paintPins } from './paint/annotations'
import { paintAuraSigns, paintOutlines } from './paint/auras'
import { useCanvasLayer } from './paint/canvas-layer'
import { paintInsets, paintTokens } from './paint/figures'
import { paintGrid, showsGrid } from './paint/grid'
import { usePace } from './paint/pace'
import { fontOf, paintLabel, type Pen } from './paint/pen'
import { ResiduePainter } from './paint/residue'
import { selectsOrigin } from './selecting'
import type { Sights } from './sights'
import { useMapStore } from './store'
import type { Token } from './tokens'

/** Finer than this, the overlay costs more and looks no better. */
const MOST_OVERLAY_DENSITY = 2

/** All that lies over the map's picture, from the bottom up. */
export function useLayers(
  sights: Sights,
  isBlank: Readonly<Ref<boolean>>,
  beforeFrame: () => void,
): Layer[] {
  const { lens, tokens } = sights
  const scene = useScene()
  const view = useViewStore()
  const maps = useMapStore()
  const { pixelRatio } = useDevicePixelRatio()
  const font = computedAsync(() => document.fonts.load(fontOf(11)))
  const pace = usePace()
  const residue = new ResiduePainter()

  const isChosen = (origin: Origin): boolean => selectsOrigin(view.selection, origin)
  const isSelected = ({ presence, auras: [own] }: Token): boolean =>
    presence
      ? maps.selectedPeople.some(({ id }) => id === presence.person.id)
      : own !== undefined && isChosen(own.part.origin)

  function clearOfTokens(pixel: Point): Point {
    const token = tokens.value.find(({ pin }) => pixelsBetween(pin, pixel) < 1)
    return token ? { x: token.x, y: token.y - token.radius - 14 } : pixel
  }

  function paintResidue(pen: Pen): void {
    const { auras, shading } = sights
    pace.time(() => residue.paint(pen, auras.value, lens.value, shading.value))
  }

  function paintFigures(pen: Pen): void {
    // Text drawn before the font has loaded is drawn again once it has.
    void font.value
    const mapNames = paintInsets(pen, sights.insets.value)
    paintAuraSigns(pen, sights)
    const chosen = sights.discs.value.filter(({ aura }) => isChosen(aura.part.origin))
    paintOutlines(pen, chosen)
    paintAnnotations(pen, lens.value, annotations.value, mapNames)
    for (const label of mapNames) paintLabel(pen, label)
    paintTokens(pen, tokens.value, isSelected, scene.value.rules)
    paintPins(pen, lens.value, annotations.value, clearOfTokens)
  }

  const overlayDensity = computed(
    () => Math.min(pixelRatio.value, MOST_OVERLAY_DENSITY) / (pace.isHurried.value ? 2 : 1),
  )
  return [
    useCanvasLayer('grid', lens, (pen) => paintGrid(pen, lens.value, isBlank.value), pixelRatio, {
      beforeFrame,
      isEmpty: () => !showsGrid(lens.value, isBlank.value),
    }),
    useCanvasLayer('residue', lens, paintResidue, overlayDensity, {
      isEmpty: () => sights.discs.value.length === 0,
      setsEveryPixel: true,
    }),
    useCanvasLayer('figures', lens, paintFigures, pixelRatio),
  ]
}
