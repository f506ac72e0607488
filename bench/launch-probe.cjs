// Electron's main script for timing a launch, with no debugger attached. It starts the app if it is
// given a campaign, or else an empty window, and prints the time at which that is drawn.
const { app, BrowserWindow } = require('electron')

const isApp = !process.argv.at(-1).endsWith('.cjs')
const DRAWN = `(async () => {
  do await new Promise(requestAnimationFrame)
  while (!document.querySelector('${isApp ? '.ol-layer canvas' : 'body'}'))
  return Date.now()
})()`

app.once('web-contents-created', (_, contents) => {
  contents.once('dom-ready', async () => {
    console.log(`drawn at ${await contents.mainFrame.executeJavaScript(DRAWN)}`)
    // The app is left the time to keep its map's tiles, as it would be by a GM.
    setTimeout(() => app.quit(), isApp ? 1000 : 0)
  })
})

if (isApp) require('../out/main/desktop.js')
else {
  app.setPath('userData', process.env.AFTERGLOW_PROFILE)
  app.once('ready', () => new BrowserWindow({ width: 1440, height: 900 }).loadURL('about:blank'))
}
