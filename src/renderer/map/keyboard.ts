import { useCampaign } from '@renderer/stores/campaign'
import { runCommand, useCommand } from '@renderer/stores/commands'
import { pointerTool } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import { feetPerCoordinate, type GameMap } from '@shared/campaign/map'
import type { CommandId } from '@shared/commands'
import { nextCell, type Point } from '@shared/maps/grid'
import { innermost } from '@shared/maps/map-edits'
import { worldOf } from '@shared/world/world'
import { type Ref, shallowRef, watch } from 'vue'
import type { CameraControl } from './camera'
import { logMoves } from './moving'
import type { Pointer } from './pointer'
import type { Sights } from './sights'
import { useMapStore } from './store'
import type { Figure, Token } from './tokens'

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
const ZOOMS: Partial<Record<string, CommandId>> = {
  '+': 'map-zoom-in',
  '=': 'map-zoom-in',
  '-': 'map-zoom-out',
}
const PAN_PIXELS = { plain: 32, fine: 2 }
const STEP_FEET = 5

export interface Keyboard {
  /** True while the keys, and not the mouse, are pointing. */
  showsCrosshair: Ref<boolean>
  /** The token last stepped to, while the crosshair is still on its spot. */
  steppedTo: () => Token | undefined
  /** Hands the pointing to the keys. */
  point: () => void
  onKey: (event: KeyboardEvent) => unknown
}

/** The crosshair stays in the middle and the map moves beneath it. */
export function useKeyboard(
  sights: Sights,
  camera: CameraControl,
  pointer: Pointer,
  focus: () => void,
): Keyboard {
  const campaign = useCampaign()
  const view = useViewStore()
  const maps = useMapStore()
  const { lens } = sights
  const showsCrosshair = shallowRef(false)
  const stepped = shallowRef<unknown>()

  const identity = ({ presence, auras }: Figure): unknown =>
    presence?.person.id ?? auras[0]?.part.origin.event.id
  const steppedTo = (): Token | undefined =>
    sights.tokens.value.find((token) => identity(token) === stepped.value)

  function point(): void {
    showsCrosshair.value = true
    pointer.at.value = lens.value.middle
  }

  function step(by: 1 | -1): void {
    const figures = sights.figures.value
    const current = stepped.value ?? maps.selectedPeople[0]?.id
    const index = figures.findIndex((figure) => identity(figure) === current)
    const next = figures.at((Math.max(index, by < 0 ? 0 : -1) + by) % figures.length)
    if (!next) return
    camera.centreOn(lens.value.spotAt(lens.value.pixelOf(next.spot)))
    stepped.value = identity(next)
    point()
    // While a tool or a party is in hand, stepping only aims, and Enter picks.
    const onlyAims = pointerTool.value ?? maps.selectedPeople.length > 1
    if (!onlyAims && next.presence) maps.selectPeople([next.presence.person.id])
    focus()
  }

  async function nudge(way: Point): Promise<void> {
    const { map } = lens.value
    const length = stepLength(map)
    await logMoves(() => {
      const scene = worldOf(campaign.value).at(view.moment)
      return maps.selectedPeople.flatMap((person) => {
        const spot = scene.presence(person.id)?.spot
        const from = spot && scene.atlas.project(spot, map.id)
        if (!from) return []
        const ahead = { x: from.x + way.x * length, y: from.y + way.y * length }
        const to = map.grid && maps.snaps ? nextCell(map.grid, from, way) : ahead
        const place = { map: map.id, ...to }
        camera.bringIntoSight(place)
        return { person, place: innermost(campaign.value, place) }
      })
    })
  }

  function onKey(event: KeyboardEvent): unknown {
    const way = ARROWS[event.key]
    if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) {
      event.preventDefault()
      point()
      return pointer.click(lens.value.middle, event, steppedTo())
    }
    const zoom = ZOOMS[event.key]
    if (zoom && !event.ctrlKey && !event.metaKey) return runCommand(zoom)
    if (!way) return undefined
    event.preventDefault()
    if (event.shiftKey && !pointerTool.value) return nudge(way)
    const pixels = event.altKey || event.shiftKey ? PAN_PIXELS.fine : PAN_PIXELS.plain
    camera.panBy({ x: way.x * pixels, y: way.y * pixels })
    stepped.value = undefined
    return point()
  }

  // A panel that opens or closes moves the middle.
  watch([() => lens.value.width, () => lens.value.height], () => showsCrosshair.value && point())
  useCommand('map-token-next', () => step(1))
  useCommand('map-token-previous', () => step(-1))
  return { showsCrosshair, steppedTo, point, onKey }
}

/** A cell of the grid; or else 5 ft, or a hundredth of a map on which that is nothing. */
function stepLength(map: GameMap): number {
  return map.grid?.size ?? Math.max(STEP_FEET / feetPerCoordinate(map), map.width / 100)
}
