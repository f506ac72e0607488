import type { schedulerOperations } from '@shared/contract/scheduler'
import { catchUpDue, endSession, startSession } from '@shared/scheduler/sessions'
import { moveNow } from '@shared/scheduler/steps'
import type { Handlers } from '../authority/handlers/handler'

export const schedulerHandlers: Handlers<typeof schedulerOperations> = {
  'scheduler-status': (_, authority) =>
    authority.inTurn(() => ({
      rate: authority.liveClock.rate,
      catchUp: authority.store && catchUpDue(authority.store.campaign.clock, Date.now()),
    })),

  'clock-run': ({ rate }, { liveClock }) => liveClock.start(rate),
  'clock-pause': (_, { liveClock }) => liveClock.pause(),

  'clock-catch-up': async ({ to }, authority) => {
    await authority.change(({ campaign }) => {
      const due = catchUpDue(campaign.clock, Date.now())
      return due && to > campaign.now ? moveNow(campaign, Math.min(to, due.to)) : undefined
    })
  },

  'session-start': async (_, authority) => {
    await authority.change(({ campaign }) => startSession(campaign))
  },

  'session-end': async (_, authority) => {
    await authority.liveClock.pause()
    await authority.change(({ campaign }) => endSession(campaign, Date.now()))
  },
}
