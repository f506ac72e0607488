// Electron's main script for timing a launch, with no debugger attached. It starts the app if it is
// given a campaign, or else an empty window, and prints the time at which that is drawn.
const { app, BrowserWindow } = require('electron')

const isApp = !process.argv.at(-1).endsWith('.cjs')

/** Runs in the page. The map is drawn once the middle of its picture is. */
async function whenDrawn(hasMap) {
  for (;;) {
    await new Promise(requestAnimationFrame)
    const canvas = document.querySelector('.ol-layer canvas')
    const middle = canvas?.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
    if (!hasMap || middle?.data[3]) return Date.now()
  }
}

app.once('web-contents-created', (_, contents) => {
  contents.once('dom-ready', async () => {
    const drawnAt = await contents.mainFrame.executeJavaScript(`(${whenDrawn})(${isApp})`)
    console.log(`drawn at ${drawnAt}`)
    // No GM quits as the map shows, and the app fills its caches in the moments after.
    setTimeout(() => app.quit(), isApp ? 1000 : 0)
  })
})

if (isApp) require('../out/main/desktop.js')
else {
  app.setPath('userData', process.env.AFTERGLOW_PROFILE)
  app.once('ready', () => new BrowserWindow({ width: 1440, height: 900 }).loadURL('about:blank'))
}
