import { writeSync } from 'node:fs'
import { newPerson } from '@shared/campaign/person'
import { Store } from './store'

/** Each change puts one count in two places, and is bulky so that the journal is often rewritten. */
async function writeUntilKilled(folder: string) {
  const store = await Store.open(folder)
  for (let now = store.campaign.now + 1; ; now++) {
    const people = [newPerson(1, String(now), { note: 'x'.repeat(90_000) })]
    const patch = { set: { clock: { now } }, put: { people } }
    await store.change({ label: 'Count', joins: 'count', patch })
    writeSync(1, `${now}\n`)
    await store.tidy(console.error)
  }
}

void writeUntilKilled(process.argv[2] ?? '')
