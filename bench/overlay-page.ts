import { ResiduePainter } from '@renderer/map/paint/residue'
import { Campaign } from '@shared/campaign/campaign'
import { blankMap } from '@shared/campaign/map'
import { bandShading } from '@shared/overlay/shading'
import type { Spot } from '@shared/world/atlas'
import { newOrigin, newPart } from '@shared/world/effects/origins'
import { Scene } from '@shared/world/scene'
import { WorldState } from '@shared/world/state'
import SimpleHeat from 'simpleheat'
import { randomFrom } from './suite'

export interface Race {
  discs: number
  radius: number
  density: number
  rounds: number
  seed: number
}

const VIEWPORT = { top: 1, east: 0, south: 0, pixelsPerFoot: 1, width: 1600, height: 900 }
const WARM_UPS = 3
/** Every disc of this many is a weaker part of the origin before it, and overlaps it. */
const SIBLING_EVERY = 5

/** Castings of every level, each up to six half-lives old, so that none is spent. */
function scatter({ discs, radius, seed }: Race): WorldState {
  const random = randomFrom(seed)
  const state = WorldState.before(new Campaign({ put: { maps: [blankMap(1, 'Field')] } }))
  const spotAt = (x: number, y: number): Spot => state.stage.atlas.locate({ map: 1, x, y }) as Spot
  for (let id = 0; id < discs; id++) {
    const last = state.parts.at(-1)
    if (last && id % SIBLING_EVERY === 1) {
      const { x, y } = last.anchor as Spot
      const beside = spotAt(x + (random() * 2 - 1) * radius, y + (random() * 2 - 1) * radius)
      state.parts.push(
        newPart(last.origin, 'trail', last.start / 2, last.decaysFrom, radius, beside),
      )
      continue
    }
    const power = Math.ceil(random() * 9) * Math.ceil(2 + random() * 10)
    const origin = newOrigin(state, { id, at: 0, kind: 'cast', what: 'Spell' }, 'Spell', power)
    const spot = spotAt(random() * VIEWPORT.width, random() * VIEWPORT.height)
    state.parts.push(newPart(origin, 'cloud', power, -random() * 6 * origin.halfLife, radius, spot))
  }
  return state
}

function penFor(density: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas')
  Object.assign(canvas, { width: VIEWPORT.width * density, height: VIEWPORT.height * density })
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
}

/** Reading a pixel back makes the canvas finish its work. */
function time(pen: CanvasRenderingContext2D, draw: () => void): number {
  const start = performance.now()
  draw()
  pen.getImageData(0, 0, 1, 1)
  return performance.now() - start
}

/** Ours works out each round's decay within its time. simpleheat is handed finished figures. */
export async function race(setting: Race): Promise<{ ours: number[]; peer: number[] }> {
  const { radius, density, rounds } = setting
  const state = scatter(setting)
  const [ourPen, peerPen] = [penFor(density), penFor(density)]
  const painter = new ResiduePainter()
  const shading = bandShading(state.stage.rules)
  // Its radius and blur together are the size of its stamp.
  const heat = new SimpleHeat(peerPen.canvas).radius(
    (radius * density * 2) / 3,
    (radius * density) / 3,
  )
  state.moment = 0
  heat.max(200).data(
    new Scene(state).auras.map(({ spot, twinkles }) => {
      const { x, y } = spot as Spot
      return [x * density, y * density, twinkles]
    }),
  )

  const [ours, peer]: [number[], number[]] = [[], []]
  for (let round = 0; round < WARM_UPS + rounds; round++) {
    state.moment = round
    ours.push(time(ourPen, () => painter.paint(ourPen, new Scene(state).auras, VIEWPORT, shading)))
    peer.push(time(peerPen, () => heat.draw()))
    await new Promise((resolve) => setTimeout(resolve))
  }
  return { ours: ours.slice(WARM_UPS), peer: peer.slice(WARM_UPS) }
}
