import type { z } from 'zod'
import type { Patch } from '../campaign/patch'
import type { CommandId } from '../commands'
import { appOperations } from './app'
import { assetOperations } from './assets'
import { campaignOperations, type HistoryLabels } from './campaign'
import { importOperations } from './imports'
import { printingOperations } from './printing'
import { safekeepingOperations } from './safekeeping'
import { type SchedulerBroadcast, schedulerOperations } from './scheduler'

export type { AppInfo, RecentCampaign } from './app'
export type { StoredImage } from './assets'
export type { CampaignState, HistoryLabels } from './campaign'

/** Everything that the window may ask of main. Each area's handlers are in `main/authority`. */
export const OPERATIONS = {
  ...appOperations,
  ...campaignOperations,
  ...assetOperations,
  ...importOperations,
  ...printingOperations,
  ...safekeepingOperations,
  ...schedulerOperations,
}

type Operations = typeof OPERATIONS
export type OperationName = keyof Operations
export type Input<Name extends OperationName> = z.infer<Operations[Name]['input']>
export type Output<Name extends OperationName> = ReturnType<NonNullable<Operations[Name]['output']>>

export type Broadcast =
  /** Another campaign, or none, is now open. */
  | { type: 'opened' }
  | { type: 'changed'; revision: number; patch: Patch; history: HistoryLabels }
  | { type: 'import-progress'; share: number }
  | { type: 'command'; id: CommandId }
  | SchedulerBroadcast
