import { z } from 'zod'
import { momentSchema, numberField } from '../campaign/fields'
import type { Passage } from '../scheduler/passage'
import type { CatchUp } from '../scheduler/sessions'
import { takes } from './operation'

export interface SchedulerStatus {
  /** Game seconds to a real second, while the live clock runs. */
  rate?: number
  catchUp?: CatchUp
}

export type SchedulerBroadcast =
  | { type: 'time-passed'; passage: Passage }
  /** `reason` says why the clock stopped, where the GM did not stop it. */
  | { type: 'live-clock'; rate?: number; reason?: string }

const nothing = z.strictObject({})

export const schedulerOperations = {
  'scheduler-status': takes(nothing).gives<SchedulerStatus>(),
  'clock-run': takes(z.strictObject({ rate: numberField('The rate', 0.01, 1e6) })).gives(),
  'clock-pause': takes(nothing).gives(),
  /** Goes no further than `to`, which the GM was shown, nor than real time has come. */
  'clock-catch-up': takes(z.strictObject({ to: momentSchema })).gives(),
  'session-start': takes(nothing).gives(),
  'session-end': takes(nothing).gives(),
}
