export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}

/** From any other kind of address, an SVG that holds HTML would make a canvas unreadable. */
export async function loadSvg(svg: BlobPart): Promise<HTMLImageElement> {
  const image = new Image()
  image.src = await dataUrlOf(new Blob([svg], { type: 'image/svg+xml' }))
  await image.decode()
  return image
}

/** A PDF takes a JPEG as it is, where any other picture would be stored at many times the size. */
export function jpegOf({ canvas }: OffscreenCanvasRenderingContext2D): Promise<Blob> {
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 })
}
