import { PLAYER_CHANNEL, type PlayerState, type ToPlayer } from './messages'

/** Shares of the screen's width. A page too long to fit at the first is scrolled at the second. */
const WIDTHS = { least: 0.5, scrolled: 0.8 }
const MARGIN = 0.96

const channel = new BroadcastChannel(PLAYER_CHANNEL)
const [screen, page, blank, fonts] = ['main', '#page', '#blank', '#fonts'].map((selector) =>
  document.querySelector(selector),
) as [HTMLElement, HTMLElement, HTMLElement, HTMLElement]
let blackout = false

function report(open = true): void {
  const showing = page.hasChildNodes()
  const scrolls = screen.scrollHeight > screen.clientHeight
  channel.postMessage({ type: 'state', open, showing, blackout, scrolls } satisfies PlayerState)
}

function fit(): void {
  page.style.setProperty('zoom', '1')
  const across = (MARGIN * innerWidth) / page.offsetWidth
  const down = (MARGIN * innerHeight) / page.offsetHeight
  const zoom = down < across * WIDTHS.least ? across * WIDTHS.scrolled : Math.min(across, down)
  page.style.setProperty('zoom', String(zoom))
  report()
}

function setBlackout(isOn: boolean): void {
  blackout = isOn
  page.style.visibility = isOn ? 'hidden' : ''
  screen.style.overflowY = isOn ? 'hidden' : ''
  blank.hidden = page.hasChildNodes() && !isOn
  report()
}

function show(body: string, fontCss: string): void {
  fonts.textContent = fontCss
  page.innerHTML = body
  screen.scrollTop = 0
  fit()
  void document.fonts.ready.then(fit)
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
}

channel.onmessage = ({ data }: MessageEvent<ToPlayer>) => {
  if (data.type === 'show') show(data.body, data.fontCss)
  if (data.type === 'clear') show('', '')
  if (data.type === 'scroll') {
    screen.scrollBy({ top: data.screens * screen.clientHeight, behavior: 'smooth' })
  }
  setBlackout(data.type === 'blackout' ? !blackout : blackout && data.type !== 'show')
}

addEventListener('keydown', ({ key, repeat, ctrlKey, metaKey, altKey }) => {
  if (repeat || ctrlKey || metaKey || altKey) return
  if (key.toLowerCase() === 'b') setBlackout(!blackout)
  if (key.toLowerCase() === 'f') void toggleFullScreen()
})
addEventListener('dblclick', toggleFullScreen)
addEventListener('resize', fit)
addEventListener('pagehide', () => {
  report(false)
  channel.close()
})
screen.focus()
report()
