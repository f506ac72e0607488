import { expect, test } from './support'
import { clickMap } from './support/map'
import { palette, press } from './support/table'

test('retake the manual’s pictures', async ({ app }) => {
  const { page } = app
  const shoot = async (name: string) => {
    await page.mouse.click(30, 520)
    // Tiles and fonts arrive by themselves, with nothing to wait on.
    await page.waitForTimeout(1500)
    await expect(page.getByRole('region', { name: 'Notifications' })).toBeEmpty()
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85, animations: 'disabled' })
  }
  await page.setViewportSize({ width: 1440, height: 860 })
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('button', { name: 'Hide the hints' }).click()
  await palette(page, 'exarch cone of cold 20m ago')
  await shoot('map')

  await palette(page, 'wren')
  await press(page, 'Detect Magic')
  await clickMap(page, { x: 500, y: 500 })
  await page.keyboard.type('15')
  await page.keyboard.press('Enter')
  await page.getByTestId('result').waitFor()
  await shoot('scan')

  await press(page, 'Make a handout')
  await shoot('handout')

  await page.getByRole('button', { name: 'Timeline', exact: true }).click()
  await shoot('timeline')
})
