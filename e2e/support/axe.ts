import { expect, type Page } from '@playwright/test'
import axe from 'axe-core'

/** Checks the page as it is now, in both themes. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source)
  const violations = await page.evaluate(async () => {
    const { dataset } = document.documentElement
    const { theme } = dataset
    const found: string[] = []
    for (dataset.theme of ['dark', 'light']) {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished))
      const results = await (window as unknown as { axe: typeof axe }).axe.run()
      for (const { id, nodes } of results.violations) {
        found.push(...nodes.map(({ html }) => `${dataset.theme}: ${id}: ${html}`))
      }
    }
    dataset.theme = theme
    return found
  })
  expect(violations).toEqual([])
}
