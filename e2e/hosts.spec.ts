import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { newPerson } from '@shared/campaign/person'
import { expect, test } from './support'

test('a change, and the way to undo it, outlive a restart', async ({ app }) => {
  await app.cli('new', 'Harbour')
  await app.open('Harbour')
  await app.change({ label: 'Add Mira', patch: { put: { people: [newPerson(1, 'Mira')] } } })
  await app.restart()
  expect(await app.call('campaign-state', {})).toMatchObject({
    snapshot: expect.stringContaining('Mira'),
    history: { undo: 'Add Mira' },
  })
  await app.call('campaign-undo', {})
  expect((await app.call('campaign-state', {}))?.snapshot).not.toContain('Mira')
})

test('a file made in the window is saved under its name', async ({ app }) => {
  const path = await app.download(() =>
    app.page.evaluate(() => {
      const href = URL.createObjectURL(new Blob(['Cold lingers.']))
      Object.assign(document.createElement('a'), { href, download: 'scan.md' }).click()
    }),
  )
  expect(basename(path)).toBe('scan.md')
  expect(await readFile(path, 'utf8')).toBe('Cold lingers.')
})
