import { z } from 'zod'
import { takes } from './operation'

export interface RecentCampaign {
  folder: string
  name: string
}

export interface AppInfo {
  host: 'desktop' | 'browser'
  version: string
  /** Where new campaigns go. */
  defaultFolder: string
  recent: RecentCampaign[]
}

export const appOperations = {
  'app-info': takes(z.strictObject({})).gives<AppInfo>(),
  /** The desktop's own dialog. Null when it is cancelled. */
  'folder-choose': takes(z.strictObject({})).gives<string | null>(),
}
