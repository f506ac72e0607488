import { resolve } from 'node:path'
import { app, type BrowserWindow, dialog, ipcMain, Menu, net, protocol, session } from 'electron'
import { BROADCAST_CHANNEL, CALL_CHANNEL, type Reply } from '@shared/contract/wire'
import { ASSET_PATH } from '@shared/contract/assets'
import { messageOf } from '@shared/refusal'
import { Authority } from '../../authority/authority'
import { campaignsFolder, Profile, profileFolder } from '../../profile'
import { PAGES_FOLDER } from '../built-files'
import { servePage } from '../pages'
import { WindowLink } from '../window-link'
import { GM_PAGE, isPage, SCHEME } from './addresses'
import { askWhereToSave, chooseFolder } from './dialogs'
import { buildMenu } from './menu'
import { printPdf } from './pdf'
import { lockDown } from './security'
import { openGmWindow, placeOf } from './window'

const devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined
const profile = new Profile(profileFolder())
const defaultFolder = campaignsFolder(app.getPath('documents'))
let window: BrowserWindow | undefined

const authority = new Authority({
  kind: 'desktop',
  profile,
  defaultFolder,
  printPdf,
  chooseFolder: async () => (window ? chooseFolder(window, defaultFolder) : null),
})

/** Run from source, the first argument is the app itself. */
function campaignArgument(): string | undefined {
  const paths = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const path = paths[process.defaultApp ? 1 : 0]
  return path && resolve(path)
}

async function openAskedFor(path: string): Promise<void> {
  try {
    await authority.open(path)
  } catch (error) {
    await app.whenReady()
    await dialog.showMessageBox({ type: 'warning', title: 'Afterglow', message: messageOf(error) })
  }
}

function connectWindow(): void {
  const link = new WindowLink(authority, (message) =>
    window?.webContents.send(BROADCAST_CHANNEL, message),
  )
  ipcMain.handle(
    CALL_CHANNEL,
    ({ sender, senderFrame }, request: Uint8Array): Reply | Promise<Reply> => {
      const isGm =
        sender === window?.webContents &&
        senderFrame === sender.mainFrame &&
        isPage(senderFrame.url, GM_PAGE)
      return isGm
        ? link.answer(request)
        : { refusal: { message: 'Only the GM’s window may do that.' } }
    },
  )
  protocol.handle(SCHEME, ({ url }) => {
    const { pathname, search } = new URL(url)
    const path = pathname.slice(1)
    if (devServer && !path.startsWith(ASSET_PATH)) return net.fetch(`${devServer}/${path}${search}`)
    return servePage(authority, PAGES_FOLDER, path)
  })
}

function showWindow(): void {
  const opened = openGmWindow(profile)
  window = opened
  opened.on('close', () => {
    const place = placeOf(opened)
    window = undefined
    void authority.inTurn(() => profile.remember({ window: place }))
  })
  opened.on('closed', () => app.quit())
}

async function start(path: string | undefined): Promise<void> {
  process.on('uncaughtException', (error) => profile.log(error))
  process.on('unhandledRejection', (error) => profile.log(error))
  lockDown(devServer)
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ])
  app.on('open-file', (event, file) => {
    event.preventDefault()
    void openAskedFor(file)
  })
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const asked = (data as { path?: string }).path
    if (asked) void openAskedFor(asked)
    if (window?.isMinimized()) window.restore()
    window?.focus()
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    void authority.shutDown().then(() => app.exit())
  })
  // The campaign is read while Chromium starts.
  void (path ? openAskedFor(path) : authority.reopenLast())

  await app.whenReady()
  connectWindow()
  askWhereToSave(session.defaultSession)
  Menu.setApplicationMenu(buildMenu((id) => authority.broadcast({ type: 'command', id })))
  showWindow()
}

app.setPath('userData', profile.folder)
const path = campaignArgument()
if (app.requestSingleInstanceLock({ path })) void start(path)
else app.quit()
