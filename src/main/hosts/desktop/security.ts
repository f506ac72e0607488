import { app, type Session, type WebContents, type WebPreferences } from 'electron'
import { APP_ROOT, isPage, PLAYER_PAGE } from './addresses'

export const SAFE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
}

/** Copying a handout, and the player window filling a second screen. */
const PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen']
const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']

/** Applies to every session and window, whichever code makes it. Call before the app is ready. */
export function lockDown(devServer: string | undefined): void {
  app.on('session-created', (session) => guardSession(session, devServer))
  app.on('web-contents-created', (_, contents) => guardContents(contents))
}

function guardSession(session: Session, devServer: string | undefined): void {
  // The spellchecker would download its dictionaries.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
  session.setPermissionCheckHandler((_, permission) => PERMISSIONS.includes(permission))
  session.setPermissionRequestHandler((_, permission, answer) =>
    answer(PERMISSIONS.includes(permission)),
  )
  session.webRequest.onBeforeRequest({ urls: NETWORK }, ({ url }, answer) =>
    answer({ cancel: !devServer || new URL(url).host !== new URL(devServer).host }),
  )
}

function guardContents(contents: WebContents): void {
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.on('will-navigate', (event) => {
    const isReload = event.url === contents.getURL()
    const isPlayerOpening =
      !contents.getURL().startsWith(APP_ROOT) && isPage(event.url, PLAYER_PAGE)
    if (!isReload && !isPlayerOpening) event.preventDefault()
  })
  contents.setWindowOpenHandler(({ url }) =>
    isPage(url, PLAYER_PAGE)
      ? {
          action: 'allow',
          overrideBrowserWindowOptions: { autoHideMenuBar: true, webPreferences: SAFE_PREFERENCES },
        }
      : { action: 'deny' },
  )
}
