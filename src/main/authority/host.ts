import type { AppInfo } from '@shared/contract'
import type { Profile } from '../profile'

/** What differs between the desktop app and the browser host. */
export interface Host {
  kind: AppInfo['host']
  profile: Profile
  defaultFolder: string
  chooseFolder?: () => Promise<string | null>
  printPdf?: (html: string) => Promise<Uint8Array<ArrayBuffer>>
}
