/** Characters that some system refuses in a file name, or that would lead out of the folder. */
const UNSAFE = /[\p{Cc}\p{Cf}<>:"/\\|?*]+/gu

/** Offers a file to save. `name` may be any of the GM's text; `extension` has no dot. */
export function download(name: string, extension: string, content: BlobPart): void {
  const stem = [...name.replace(UNSAFE, ' ').replace(/\s+/g, ' ')].slice(0, 60).join('')
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content]))
  link.download = `${stem.replace(/^[. ]+|[. ]+$/g, '') || 'Afterglow'}.${extension}`
  link.click()
  URL.revokeObjectURL(link.href)
}
