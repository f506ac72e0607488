import { readFile, rm } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { type AsyncZippable, zip } from 'fflate'
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl'
import { Campaign } from '@shared/campaign/campaign'
import { checkIntegrity } from '@shared/campaign/integrity'
import { patchSchema } from '@shared/campaign/patch'
import { PORTABLE_LIMITS, PORTABLE_TOO_LARGE } from '@shared/contract/safekeeping'
import { imagesOfHandout } from '@shared/handouts/handout'
import { Ledger } from '@shared/ledger/ledger'
import { accept, Refusal } from '@shared/refusal'
import { decodeJournal, encodeJournal } from '../journal/format'
import { storeImage } from './assets'
import { writeFirstJournal } from './create'
import { ifMissing } from './file-errors'
import { ASSETS, freshFolder, JOURNAL } from './layout'

const NOT_PORTABLE = 'That is not a portable campaign file. Choose one that Afterglow exported.'
const DAMAGED = 'That portable file is damaged. Export or download it again.'

function imagesOf(campaign: Campaign): Set<string> {
  return new Set(
    campaign
      .all('maps')
      .flatMap(({ image, playerImage }) => [image ?? [], playerImage ?? []].flat())
      .concat(campaign.all('handouts').flatMap(imagesOfHandout)),
  )
}

/** A zip of the campaign as it is and the images that it uses. Nothing deleted travels in it. */
export async function packCampaign(folder: string, campaign: Campaign): Promise<Uint8Array> {
  const lines = [...encodeJournal(new Ledger(campaign).baseEntries())]
  const journal = Buffer.concat(lines.map((line) => Buffer.from(line)))
  const files: AsyncZippable = { [JOURNAL]: journal }
  let size = journal.length
  for (const asset of imagesOf(campaign)) {
    const image = await readFile(join(folder, ASSETS, asset)).catch(ifMissing)
    if (image) files[`${ASSETS}/${asset}`] = [image, { level: asset.endsWith('.svg') ? 6 : 0 }]
    size += image?.length ?? 0
    checkSize(size)
  }
  return promisify(zip)(files)
}

/**
 * Unpacks into a fresh folder under `parent`, and gives that folder. No name in the archive is ever
 * used as a path: the journal is checked and written anew, and images are named by their content.
 */
export async function unpackCampaign(bytes: Uint8Array, parent: string): Promise<string> {
  const files = await filesIn(bytes)
  const journal = [...files.keys()].find((name) => posix.basename(name) === JOURNAL)
  const campaign = checkedCampaign(await files.get(journal ?? '')?.())
  const folder = await freshFolder(parent, campaign.settings.name)
  try {
    for (const asset of imagesOf(campaign)) {
      const image = await files.get(posix.join(journal ?? '', '..', ASSETS, asset))?.()
      if (image && (await storeImage(folder, image)).asset !== asset) throw new Refusal(DAMAGED)
    }
    await writeFirstJournal(folder, campaign)
  } catch (error) {
    await rm(folder, { recursive: true, force: true })
    throw error
  }
  return folder
}

export function checkSize(bytes: number): void {
  if (bytes > PORTABLE_LIMITS.bytes) throw new Refusal(PORTABLE_TOO_LARGE)
}

/** Nothing is inflated until asked for, and then no further than the size that was checked here. */
async function filesIn(bytes: Uint8Array): Promise<Map<string, () => Promise<Buffer>>> {
  checkSize(bytes.length)
  const files = new Map<string, () => Promise<Buffer>>()
  let size = 0
  try {
    const archive = await fromBufferPromise(
      Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    )
    if (archive.entryCount > PORTABLE_LIMITS.files) throw new Refusal(NOT_PORTABLE)
    for await (const entry of archive.eachEntry()) {
      size += entry.uncompressedSize
      files.set(entry.fileName, () => inflate(archive, entry))
    }
  } catch {
    throw new Refusal(NOT_PORTABLE)
  }
  checkSize(size)
  return files
}

async function inflate(archive: ZipFile, entry: Entry): Promise<Buffer> {
  try {
    return await buffer(await archive.openReadStreamPromise(entry))
  } catch {
    throw new Refusal(DAMAGED)
  }
}

/** Anyone can compute a checksum, so a file from elsewhere passes the same checks as a change. */
function checkedCampaign(journal: Buffer | undefined): Campaign {
  if (!journal) throw new Refusal(NOT_PORTABLE)
  const { ledger, damaged } = decodeJournal(journal)
  if (damaged) throw new Refusal(DAMAGED)
  try {
    const snapshot = accept(patchSchema, ledger.campaign.snapshot())
    checkIntegrity(new Campaign(), snapshot)
    return new Campaign(snapshot)
  } catch {
    throw new Refusal(DAMAGED)
  }
}
