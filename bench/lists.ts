import { framesWhilePressing } from './overlay-frames'
import { inputToPaint } from './stopwatch'
import { events, percentile, type Suite, within } from './suite'

const FRAME_LIMIT = 20

export const lists: Suite = async function* ({ workshop }) {
  for (const count of [100_000, 1_000_000]) {
    await using app = await workshop.start(count)
    const { page } = app
    const show = () => page.keyboard.press('ControlOrMeta+3')
    const { ms, blocked } = await inputToPaint(page, show, { selector: '[role=option]' })
    yield within(`Showing the timeline of ${events(count)}`, ms)
    yield within(
      `Showing the timeline of ${events(count)}, longest block without progress`,
      blocked,
      100,
    )

    const list = page.getByRole('listbox', { name: 'Events and scans' })
    const scrolling = await list.evaluate(async (element) => {
      const lengths: number[] = []
      for (let last = performance.now(); lengths.length < 240; last = performance.now()) {
        element.scrollTop += element.scrollTop > 1000 ? -100 : 30_000
        await new Promise(requestAnimationFrame)
        lengths.push(performance.now() - last)
      }
      return lengths
    })
    const panning = await framesWhilePressing(list, ['ArrowLeft', 'ArrowRight'])
    yield within(
      `Scrolling the list of ${events(count)}, 95% of frames`,
      percentile(scrolling, 0.95),
      FRAME_LIMIT,
    )
    yield within(
      `Panning the lanes of ${events(count)}, 95% of frames`,
      percentile(panning, 0.95),
      FRAME_LIMIT,
    )
  }
}
