import type { Viewport } from '@shared/overlay/discs'
import { Overlay } from '@shared/overlay/overlay'
import type { Shading } from '@shared/overlay/shading'
import type { Aura } from '@shared/world/aura'
import type { Pen } from './pen'

/** Puts the summed picture on a canvas, and keeps its buffers from one frame to the next. */
export class ResiduePainter {
  private overlay?: Overlay

  paint(pen: Pen, auras: readonly Aura[], viewport: Viewport, shading: Shading): void {
    const { width, height } = pen.canvas
    const density = width / viewport.width
    let { overlay } = this
    if (overlay?.width !== width || overlay.height !== height || overlay.shading !== shading) {
      overlay = this.overlay = new Overlay(width, height, shading, density)
    }
    const { top, east, south } = viewport
    const pixelsPerFoot = viewport.pixelsPerFoot * density
    overlay.paint(auras, { top, east, south, pixelsPerFoot, width, height })
    pen.putImageData(new ImageData(overlay.bytes, width), 0, 0)
  }
}
