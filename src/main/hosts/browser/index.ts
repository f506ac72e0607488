import { Refusal } from '@shared/refusal'
import { Authority } from '../../authority/authority'
import { campaignsFolder, Profile, profileFolder } from '../../profile'
import { errorCode } from '../../store/file-errors'
import { PAGES_FOLDER } from '../built-files'
import { type BrowserHost, startBrowserHost } from './server'

/** A browser keeps drafts and views by port, so the same one is used whenever it is free. */
const USUAL_PORT = 41_492

export async function serve(dir: string | undefined, port: number | undefined): Promise<void> {
  const profile = new Profile(profileFolder())
  const authority = new Authority({ kind: 'browser', profile, defaultFolder: campaignsFolder() })
  process.on('uncaughtExceptionMonitor', (error) => profile.log(error))
  await (dir ? authority.open(dir) : authority.reopenLast())
  const host = await listen(authority, port).catch(async (error: unknown) => {
    await authority.shutDown()
    throw error
  })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      host.stop()
      void authority.shutDown()
    })
  }
  console.log(`Afterglow is running at ${host.url}`)
}

async function listen(authority: Authority, port: number | undefined): Promise<BrowserHost> {
  try {
    return await startBrowserHost(authority, PAGES_FOLDER, port ?? USUAL_PORT)
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw error
    if (port === undefined) return listen(authority, 0)
    throw new Refusal(`Port ${port} is in use. Choose another with --port.`)
  }
}
