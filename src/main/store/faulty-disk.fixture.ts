import type * as Fs from 'node:fs/promises'

export interface Fault {
  code: string
  /** A failing write first puts down half of its bytes. */
  short?: boolean
  /** Every later operation fails too. */
  lasting?: boolean
}

/** Fails the chosen file operation, counted from when it is armed, and lists all that it sees. */
export const disk = {
  seen: [] as string[],
  fault: undefined as (Fault & { at: number }) | undefined,

  arm(fault?: Fault & { at: number }) {
    this.seen = []
    this.fault = fault
  },
}

function check(operation: string): void {
  const count = disk.seen.push(operation)
  const { fault } = disk
  if (fault && (count === fault.at || (fault.lasting && count > fault.at))) {
    throw Object.assign(new Error(`${fault.code} in ${operation}`), { code: fault.code })
  }
}

function guard(target: object, names: string[]): void {
  const methods = target as Record<string, (...args: unknown[]) => Promise<unknown>>
  for (const name of names) {
    const real = methods[name]?.bind(target)
    methods[name] = async (...args) => {
      check(name)
      return real?.(...args)
    }
  }
}

/** The real file system, behind the faults. */
export function withFaults(real: typeof Fs): typeof Fs {
  const faulty = { ...real }
  guard(faulty, ['mkdir', 'readdir', 'readFile', 'rename', 'rm', 'stat', 'truncate'])
  faulty.open = async (...args) => {
    check('open')
    const handle = await real.open(...args)
    const close = handle.close.bind(handle)
    guard(handle, ['sync', 'stat', 'readFile'])
    handle.close = () => close().then(() => check('close'))
    return handle
  }
  faulty.writeFile = async (file, content) => {
    const bytes =
      content instanceof Uint8Array ? content : Buffer.from([...(content as string)].join(''))
    try {
      check('write')
    } catch (error) {
      if (disk.fault?.short) await real.writeFile(file, bytes.subarray(0, bytes.length / 2))
      throw error
    }
    await real.writeFile(file, bytes)
  }
  return faulty
}
