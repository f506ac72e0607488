import Layer from 'ol/layer/Layer'
import { ReactiveEffect, type Ref } from 'vue'
import type { Lens } from '../lens'
import type { Pen } from './pen'

interface Options {
  beforeFrame?: () => void
  isEmpty?: () => boolean
  /** It then needs no clearing. */
  setsEveryPixel?: boolean
}

/**
 * A layer that paints in the page's pixels. It paints again only in a frame before which something
 * that it read has changed, so a still map costs nothing.
 */
export function useCanvasLayer(
  name: string,
  lens: Readonly<Ref<Lens>>,
  paint: (pen: Pen) => void,
  density: Readonly<Ref<number>>,
  { beforeFrame, isEmpty, setsEveryPixel }: Options = {},
): Layer {
  const canvas = document.createElement('canvas')
  canvas.dataset.layer = name
  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%'
  const pen = canvas.getContext('2d') as Pen

  const painting = new ReactiveEffect(() => {
    const width = Math.round(lens.value.width * density.value)
    const height = Math.round(lens.value.height * density.value)
    if (width === 0 || height === 0) return
    // Clearing and composing a canvas costs much of a frame, even with nothing on it.
    const visibility = isEmpty?.() ? 'hidden' : ''
    if (visibility && canvas.style.visibility) return
    canvas.style.visibility = visibility
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    if (!setsEveryPixel) pen.reset()
    pen.setTransform(density.value, 0, 0, density.value, 0, 0)
    pen.lineJoin = 'round'
    paint(pen)
  })
  let hasPainted = false

  const layer = new Layer({
    render() {
      beforeFrame?.()
      if (!hasPainted || painting.dirty) painting.run()
      hasPainted = true
      return canvas
    },
  })
  painting.scheduler = () => layer.changed()
  return layer
}
