import { blankMap } from '@shared/campaign/map'
import { newPerson } from '@shared/campaign/person'
import { expect, test } from './support'
import { clickMap, dragMap, openWith } from './support/map'
import { inspectorOf, palette } from './support/table'

const at = (x: number, y: number, map = 1) => ({ map, x, y })

test.beforeEach(({ app }) =>
  openWith(app, {
    maps: [
      blankMap(1, 'Town', 3000, 2000),
      { ...blankMap(2, 'Manor', 400, 300), parent: at(2000, 600) },
      { ...blankMap(3, 'Hut', 10, 10), parent: at(2000, 1200) },
    ],
    people: [
      newPerson(4, 'Vesper', { magician: true, casterLevel: 9, start: at(1000, 600) }),
      newPerson(5, 'Odo', { start: at(1400, 1200) }),
    ],
  }),
)

test('whatever is put in a nested map’s outline is in that map', async ({ app }) => {
  const { page } = app
  await dragMap(page, at(1000, 600), at(1900, 600))
  await dragMap(page, at(1400, 1200), at(2015, 1200))
  await expect
    .poll(async () => (await app.records()).people.map(({ start }) => start))
    .toMatchObject([{ map: 2, x: expect.closeTo(100, -1) }, { map: 3 }])

  await palette(page, 'vesper casts sleep in the town')
  await clickMap(page, at(2100, 650))
  await page.getByRole('button', { name: 'Log it' }).click()
  await expect
    .poll(async () => (await app.records()).events)
    .toMatchObject([{ what: 'Sleep', note: 'in the town', place: { map: 2 } }])
})

test('a double click only opens a nested map, and a click selects it', async ({ app }) => {
  const { page } = app
  const title = inspectorOf(page).getByRole('heading', { level: 2 })
  await palette(page, 'odo', /^Odo/)
  await clickMap(page, at(2000, 600), { twice: true })
  await expect(page.getByTitle('Switch map')).toHaveText('Manor')
  await expect(title).toHaveText('Odo')
  await page.keyboard.press('u')
  await clickMap(page, at(2000, 600))
  await expect(title).toHaveText('Manor')
})

test('a nested map lists only the magic that reaches it', async ({ app }) => {
  const { page } = app
  const cast = { kind: 'cast', at: 0, spellLevel: 5, casterLevel: 9 } as const
  const events = [
    { ...cast, id: 6, what: 'At the gate', place: at(1775, 600) },
    { ...cast, id: 7, what: 'In the square', place: at(1765, 600) },
  ]
  await app.change({ label: 'Cast', patch: { put: { events } } })
  const listed = inspectorOf(page).getByRole('region', { name: 'Magic here' }).getByRole('listitem')
  await expect(listed).toHaveText([/At the gate/, /In the square/])
  await clickMap(page, at(2000, 600), { twice: true })
  await expect(listed).toHaveText([/At the gate/])
})
