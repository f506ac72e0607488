import { BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron'
import type { Preferences, Profile } from '../../profile'
import { PRELOAD_SCRIPT } from '../built-files'
import { GM_PAGE } from './addresses'
import { SAFE_PREFERENCES } from './security'

const FIRST_SIZE = { width: 1440, height: 900 }
/** A window that dies again this soon would only keep dying, so it waits before the next try. */
const CRASH_PAUSE = 5000

export function openGmWindow(profile: Profile): BrowserWindow {
  // A white title bar and menu would be the brightest things in a dim room.
  nativeTheme.themeSource = 'dark'
  const saved = profile.preferences.window
  const window = new BrowserWindow({
    ...(saved && isOnScreen(saved) ? saved : FIRST_SIZE),
    minWidth: 900,
    minHeight: 560,
    title: 'Afterglow',
    backgroundColor: '#14161c',
    webPreferences: { ...SAFE_PREFERENCES, preload: PRELOAD_SCRIPT },
  })
  if (saved?.maximised) window.maximize()
  reloadAfterCrash(window, profile)
  window.loadURL(GM_PAGE).catch((error: unknown) => profile.log(error))
  return window
}

export function placeOf(window: BrowserWindow): Preferences['window'] {
  return { ...window.getNormalBounds(), maximised: window.isMaximized() }
}

/** The screen that it was left on may have been unplugged since. */
function isOnScreen({ x, y, width, height }: Rectangle): boolean {
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea
  return (
    x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y
  )
}

function reloadAfterCrash(window: BrowserWindow, profile: Profile): void {
  let crashedAt = 0
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return
    profile.log(`The window stopped (${reason}) and was reloaded.`)
    const pause = Date.now() - crashedAt < CRASH_PAUSE ? CRASH_PAUSE : 0
    setTimeout(() => window.isDestroyed() || window.reload(), pause)
    crashedAt = Date.now()
  })
}
