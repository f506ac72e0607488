import { useCampaignStore } from '@renderer/stores/campaign'
import { pointerTool, useAnnotations } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import { reportError } from '@renderer/ui/toasts'
import type { Campaign } from '@shared/campaign/campaign'
import type { Point } from '@shared/maps/grid'
import { feetBetween, type Spot } from '@shared/world/atlas'
import { worldOf } from '@shared/world/world'
import { onKeyStroke } from '@vueuse/core'
import { shiftKeyOnly } from 'ol/events/condition'
import DragBox from 'ol/interaction/DragBox'
import PointerInteraction from 'ol/interaction/Pointer'
import type OlMap from 'ol/Map'
import type MapBrowserEvent from 'ol/MapBrowserEvent'
import { type Ref, shallowRef, watch } from 'vue'
import { boxHolds, distanceText } from './lens'
import { landing, logMoves, snapped } from './moving'
import { selectionFor } from './selecting'
import type { Sights } from './sights'
import { useMapStore } from './store'
import type { Token } from './tokens'

type Keys = Pick<MouseEvent, 'shiftKey' | 'altKey'>

export interface Pointer {
  /** The pixel that the mouse or the keyboard's crosshair is on. */
  at: Ref<Point | undefined>
  /** `token` stands in for the one under the pixel. */
  click: (pixel: Point, keys: Keys, token?: Token) => void
}

const pixelOf = ({ pixel: [x = 0, y = 0] }: MapBrowserEvent): Point => ({ x, y })

/** A tiny map's outline is drawn larger than life, and all of it counts as inside. */
function landingAt(
  pixel: Point,
  { lens, insets }: Pick<Sights, 'lens' | 'insets'>,
  inverts: boolean,
): Spot {
  const inset = insets.value.findLast(({ box }) => boxHolds(box, pixel))
  const place = inset
    ? {
        map: inset.map.id,
        x: ((pixel.x - inset.box.x) / inset.box.width) * inset.map.width,
        y: ((pixel.y - inset.box.y) / inset.box.height) * inset.map.height,
      }
    : lens.value.spotAt(pixel)
  const { atlas } = worldOf(useCampaignStore().campaign as Campaign)
  return atlas.locate(landing(place, inverts)) as Spot
}

export function usePointer(olMap: OlMap, sights: Sights): Pointer {
  const view = useViewStore()
  const maps = useMapStore()
  const at = shallowRef<Point>()
  const { lens } = sights

  function aimAt(pixel: Point, inverts = false): Spot {
    const kind = maps.tool?.kind
    const spot = lens.value.spotAt(pixel)
    // A scale is set from the picture, when the grid cannot yet be trusted.
    if (kind === 'scale') return spot
    if (kind !== 'ruler' && kind !== 'nest') return landingAt(pixel, sights, inverts)
    return lens.value.locate(snapped(spot, lens.value.map, inverts))
  }

  function click(pixel: Point, keys: Keys, token = sights.pick(pixel).token): void {
    const id = token?.presence?.person.id
    const tool = pointerTool.value
    if (tool) {
      const spot = aimAt(pixel, keys.altKey)
      void (async () => tool.click(spot, id))().catch(reportError)
    } else if (keys.shiftKey) {
      if (id === undefined) return
      const ids = maps.selectedPeople.map((person) => person.id)
      maps.selectPeople(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])
    } else {
      view.select(selectionFor({ ...sights.pick(pixel), token }, view.selection))
    }
  }

  /** A click on a nested map may be half of the double click that opens it, so it selects late. */
  let lateClick: (() => unknown) | undefined
  olMap.on('click', (event) => {
    const [pixel, { selections }] = [pixelOf(event), view]
    const { inset, token } = sights.pick(pixel)
    const act = (): unknown => view.selections === selections && click(pixel, event.originalEvent)
    lateClick = inset && !token && !pointerTool.value ? act : undefined
    if (!lateClick) act()
  })
  olMap.on('singleclick', () => void lateClick?.())
  olMap.on('dblclick', (event) => {
    const { inset, token } = sights.pick(pixelOf(event))
    // A form may want a place inside it, but the map's own tools measure and draw on this map.
    if (inset && !token && !maps.tool) view.showMap(inset.map.id)
  })
  olMap.on('pointermove', (event) => (at.value = event.dragging ? undefined : pixelOf(event)))
  watch([at, lens], ([pixel]) => pointerTool.value?.hover?.(pixel && aimAt(pixel)))

  useTokenDrag(olMap, sights)
  useBoxSelection(olMap, sights)
  return { at, click }
}

function useTokenDrag(olMap: OlMap, { lens, insets, pick, dragged, figures }: Sights): void {
  const maps = useMapStore()
  const held = shallowRef<{
    token: Token
    from: Point
    party: Pick<Token, 'spot' | 'presence'>[]
  }>()

  function grab(event: MapBrowserEvent): boolean {
    const { shiftKey, button } = event.originalEvent as PointerEvent
    const { token } = pick(pixelOf(event))
    if (!token?.presence || pointerTool.value || shiftKey || button !== 0) return false
    const selected = new Set<number | undefined>(maps.selectedPeople.map(({ id }) => id))
    const party = selected.has(token.presence.person.id)
      ? figures.value.filter(({ presence }) => selected.has(presence?.person.id))
      : [token]
    held.value = { token, from: pixelOf(event), party }
    return true
  }

  function carry(event: MapBrowserEvent): void {
    if (!held.value) return
    const { token, from, party } = held.value
    const to = pixelOf(event)
    // The token stays under the hand, even one that was fanned out from its spot.
    const shift = {
      x: to.x - from.x + token.x - token.pin.x,
      y: to.y - from.y + token.y - token.pin.y,
    }
    dragged.value = new Map(
      party.map(({ spot, presence }) => {
        const { x, y } = lens.value.pixelOf(spot)
        const pixel = { x: x + shift.x, y: y + shift.y }
        const id = presence?.person.id as number
        return [id, landingAt(pixel, { lens, insets }, event.originalEvent.altKey)]
      }),
    )
  }

  function drop(): boolean {
    const targets = dragged.value
    const moves = (held.value?.party ?? []).flatMap(({ presence, spot }) => {
      const place = presence && targets.get(presence.person.id)
      return place && feetBetween(spot, place) > 0 ? { person: presence.person, place } : []
    })
    held.value = undefined
    // Tokens stay where they were dropped until the move is saved, so that they never jump back.
    logMoves(() => moves)
      .catch(reportError)
      .finally(() => dragged.value === targets && targets.size > 0 && (dragged.value = new Map()))
    return false
  }

  onKeyStroke(
    'Escape',
    (event) => {
      if (!held.value) return
      event.preventDefault()
      held.value = undefined
      dragged.value = new Map()
    },
    { target: document },
  )

  useAnnotations(() => {
    const token = held.value?.token
    const to = token?.presence && dragged.value.get(token.presence.person.id)
    if (!token || !to) return []
    const label = distanceText(feetBetween(token.spot, to), lens.value.map.unit)
    return [
      { kind: 'path', spots: [token.spot, to] },
      { kind: 'pin', spot: to, label },
    ]
  })

  olMap.addInteraction(
    new PointerInteraction({ handleDownEvent: grab, handleDragEvent: carry, handleUpEvent: drop }),
  )
}

function useBoxSelection(olMap: OlMap, { lens, tokens }: Sights): void {
  const maps = useMapStore()
  const box = new DragBox({ condition: (event) => shiftKeyOnly(event) && !pointerTool.value })
  box.on('boxend', () => {
    const caught = tokens.value.flatMap((token) => {
      const { x, y } = lens.value.spotAt(token)
      return token.presence && box.getGeometry().intersectsCoordinate([x, -y])
        ? token.presence.person.id
        : []
    })
    maps.selectPeople(caught)
  })
  olMap.addInteraction(box)
}
