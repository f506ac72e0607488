import { createHash, randomUUID } from 'node:crypto'
import { rm, stat, writeFile } from 'node:fs/promises'
import { hostname, uptime } from 'node:os'
import { join } from 'node:path'
import { Refusal } from '@shared/refusal'
import { errorCode, ifMissing } from './file-errors'
import { namesIn } from './layout'

/** A lock that a sync tool brings from another computer says nothing of the present, so it is ignored. */
const PREFIX = `.lock-${createHash('sha256').update(hostname()).digest('hex').slice(0, 8)}-`

/**
 * Each writer puts down a file of its own and then looks for others, so two can never both win,
 * even while clearing a dead one's. Returns the function that lets go.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const own = `${PREFIX}${process.pid}-${randomUUID()}`
  const release = (): Promise<void> => rm(join(folder, own), { force: true })
  try {
    await writeFile(join(folder, own), '')
    for (const name of await namesIn(folder)) {
      if (name.startsWith(PREFIX) && name !== own) await clearOrRefuse(folder, name)
    }
  } catch (error) {
    await release()
    throw error
  }
  return release
}

async function clearOrRefuse(folder: string, name: string): Promise<void> {
  const path = join(folder, name)
  const pid = parseInt(name.slice(PREFIX.length))
  const madeAt = (await stat(path).catch(ifMissing))?.mtimeMs ?? 0
  // After a restart, the same process number belongs to some other program.
  const sinceStartUp = madeAt > Date.now() - (uptime() + 5) * 1000
  if (sinceStartUp && isRunning(pid)) {
    throw new Refusal(
      `This campaign is open in another Afterglow (process ${pid}). Close it there, or make the change there.`,
    )
  }
  await rm(path, { force: true })
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}
