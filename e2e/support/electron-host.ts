import { _electron } from '@playwright/test'
import { sandboxFlags } from '../../scripts/machine.mjs'
import { type Launch, VIEWPORT } from './launch'

export const electronHost: Launch = async (env, args) => {
  const electron = await _electron.launch({ args: [...sandboxFlags, '.', ...args], env })
  const page = await electron.firstWindow()
  await page.setViewportSize(VIEWPORT)
  return {
    page,
    electron,
    async download(action, folder) {
      // Giving the download a path is what the save dialog would do.
      const download = await electron.evaluateHandle(({ session }, into) => {
        const saved = new Promise<string>((resolve, reject) => {
          session.defaultSession.once('will-download', (_, item) => {
            item.setSavePath(`${into}/${item.getFilename()}`)
            item.once('done', (_, state) =>
              state === 'completed' ? resolve(item.getSavePath()) : reject(new Error(state)),
            )
          })
        })
        return { saved }
      }, folder)
      await action()
      return download.evaluate(({ saved }) => saved)
    },
    quit: () => electron.close(),
  }
}
