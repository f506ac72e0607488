import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync, type Zippable, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { blankMap } from '@shared/campaign/map'
import { PORTABLE_LIMITS } from '@shared/contract/safekeeping'
import { addPerson, journalBytes, pngHeader, scratchFolder, storeWith } from '../campaigns.fixture'
import { encodeJournal } from '../journal/format'
import { storeImage } from './assets'
import { packCampaign, unpackCampaign } from './portable'
import { Store } from './store'

async function packed() {
  const store = await storeWith('Mira', 'The traitor')
  const { asset } = await storeImage(store.folder, pngHeader(40, 30))
  await storeImage(store.folder, pngHeader(1, 1))
  const maps = [{ ...blankMap(3, 'Quay'), image: asset }]
  await store.change({ label: 'Edit', patch: { put: { maps }, remove: { people: [2] } } })
  const bytes = await packCampaign(store.folder, store.campaign)
  return { store, asset, bytes, files: unzipSync(bytes) }
}

/** Rewrites the size that the archive's directory gives for its first file. */
function claiming(size: number, files: Zippable): Buffer {
  const bytes = Buffer.from(zipSync(files))
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24)
  return bytes
}

it('carries the campaign and its maps, and nothing that was deleted', async () => {
  const { store, asset, bytes, files } = await packed()
  expect(Object.keys(files)).toEqual(['campaign.afterglow', `assets/${asset}`])
  expect(new TextDecoder().decode(files['campaign.afterglow'])).not.toContain('traitor')
  const copy = await Store.open(await unpackCampaign(bytes, join(store.folder, '..')))
  expect(copy.folder).toBe(`${store.folder} 2`)
  expect(copy.campaign.snapshot()).toEqual(store.campaign.snapshot())
  expect(readFileSync(join(copy.folder, 'assets', asset))).toEqual(pngHeader(40, 30))
})

it('opens a campaign’s folder that was zipped by hand, and takes nothing else from it', async () => {
  const { store, asset } = await packed()
  const Harbour = {
    'campaign.afterglow': journalBytes(store.folder),
    'run.sh': Buffer.from('x'),
    assets: { [asset]: pngHeader(40, 30) },
  }
  const folder = await unpackCampaign(zipSync({ Harbour }), scratchFolder())
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual([
    'assets',
    join('assets', asset),
    'campaign.afterglow',
  ])
})

it('refuses a bad archive by name, and leaves nothing behind', async () => {
  const { asset, bytes, files } = await packed()
  const journal = (text: string) => zipSync({ 'campaign.afterglow': Buffer.from(text) })
  const nameless = [...encodeJournal([{ kind: 'base', patch: addPerson(1, '').patch }])].join('')
  const many = Array.from({ length: PORTABLE_LIMITS.files }, (_, index) => [
    index,
    new Uint8Array(),
  ])
  const cases: [Uint8Array, string][] = [
    [pngHeader(1, 1), 'not a portable'],
    [bytes.subarray(0, -30), 'not a portable'],
    [zipSync({ ...files, '../escaped': Buffer.from('x') }), 'not a portable'],
    [zipSync({ ...files, ...Object.fromEntries(many) }), 'not a portable'],
    [claiming(PORTABLE_LIMITS.bytes + 1, files), 'up to 500 MB'],
    [claiming(100, { 'campaign.afterglow': new Uint8Array(5e6) }), 'damaged'],
    [zipSync({ ...files, [`assets/${asset}`]: pngHeader(2, 2) }), 'damaged'],
    [journal(nameless), 'damaged'],
    [journal('{"afterglow":999}\n'), 'A newer Afterglow'],
  ]
  for (const [archive, message] of cases) {
    const outer = scratchFolder()
    await expect(unpackCampaign(archive, join(outer, 'campaigns'))).rejects.toThrow(message)
    expect(readdirSync(outer, { recursive: true }).filter((name) => name !== 'campaigns')).toEqual(
      [],
    )
  }
})
