import { call } from '@renderer/bridge'
import { useCampaignStore } from '@renderer/stores/campaign'
import { notifyUndoably } from '@renderer/stores/editing'
import { useViewStore } from '@renderer/stores/view'
import { checkImportSize, type ImportAnswer } from '@shared/contract/imports'
import type { SheetOptions } from '@shared/sheets/options'
import { shallowReactive } from 'vue'

/** The files that wait to be imported. The dialog shows the first. */
export const importQueue = shallowReactive<{ key: symbol; file: File }[]>([])

/** Imports a sheet, a spell list, a calendar or a map. All but a map get a preview first. */
export function importFile(file: File): void {
  importQueue.push({ key: Symbol(), file })
}

export async function readImport(file: File, options: SheetOptions): Promise<ImportAnswer> {
  checkImportSize(file.size)
  const bytes = new Uint8Array(await file.arrayBuffer())
  return call('import-read', { name: file.name, bytes, options })
}

export async function confirmImport(ticket: number): Promise<void> {
  const { label, summary, kind, map } = await useCampaignStore().perform('import-confirm', {
    ticket,
  })
  if (map) useViewStore().showMap(map)
  const done = label.replace(/\b(Import|Replac|add)e?\b/g, '$1ed')
  notifyUndoably(kind === 'map' ? summary.join(' ') : `${done}.`)
}
