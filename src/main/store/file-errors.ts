import { messageOf, Refusal } from '@shared/refusal'

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? ''
}

/** For `catch`: a file that is not there gives undefined, and any other failure is thrown on. */
export function ifMissing(error: unknown): undefined {
  if (!['ENOENT', 'ENOTDIR'].includes(errorCode(error))) throw error
  return undefined
}

const FULL = 'The disk is full. Free some space and try again.'
const FORBIDDEN =
  'Afterglow is not allowed to use that folder. Check its permissions, or use another.'
const NOT_A_FOLDER = 'A file is in the way of that folder. Choose another place.'
const CAUSES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EROFS: 'The disk is read-only. Copy the campaign to another disk.',
  ENOENT: 'The file or folder is not there. Check its name, and that its disk is connected.',
  EBUSY: 'Another program is using the file. Try again in a moment.',
  EIO: 'The disk reported a fault. Check that it is connected, and try again.',
}

/** Runs work on files, and refuses with `outcome` and the cause in plain words if the system fails it. */
export async function explainingFailure<T>(
  outcome: string,
  work: () => Promise<T>,
  field?: string,
): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(error.message, error.field ?? field)
    const code = errorCode(error)
    if (!code) throw error
    throw new Refusal(`${outcome} ${CAUSES[code] ?? messageOf(error)}`, field)
  }
}
