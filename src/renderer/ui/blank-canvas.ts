/**
 * Reading often keeps a canvas off the graphics card, whose textures are too small for a large map,
 * and on which the same input can give other pixels.
 */
export function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height)
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D
}
