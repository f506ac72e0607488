import { dirname, join } from 'node:path'
import { app, type BrowserWindow, dialog, type Session } from 'electron'

export async function chooseFolder(
  window: BrowserWindow,
  defaultPath: string,
): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath,
    properties: ['openDirectory', 'createDirectory'],
  })
  return filePaths[0] ?? null
}

/** Exports are offered to the Documents folder at first, and then to wherever the last one went. */
export function askWhereToSave(session: Session): void {
  let folder = app.getPath('documents')
  session.on('will-download', (_, item) => {
    item.setSaveDialogOptions({ defaultPath: join(folder, item.getFilename()) })
    item.once('done', (_, state) => {
      if (state === 'completed') folder = dirname(item.getSavePath())
      if (state === 'interrupted') {
        dialog.showErrorBox(
          'The file was not saved',
          'Check that the disk has room, or choose another folder.',
        )
      }
    })
  })
}
