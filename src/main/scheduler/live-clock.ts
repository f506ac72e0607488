import { randomUUID } from 'node:crypto'
import { withinReach } from '@shared/calendar/calendar'
import { messageOf } from '@shared/refusal'
import { clockChange } from '@shared/scheduler/steps'
import type { Authority } from '../authority/authority'

const TICK_MS = 1000
/** A tick this late means that the computer slept, and nobody was playing. */
const ASLEEP_MS = 30_000
const SLEPT = 'The live clock is paused, because the computer slept or its clock was changed.'

interface Run {
  rate: number
  /** Makes its ticks one undo step. */
  joins: string
  began: number
  /** The game seconds that it has added. */
  counted: number
  lastTick: { steady: number; wall: number }
  timer?: NodeJS.Timeout
}

/** Moves now on as real time passes. That it runs is never saved, so a restart finds it paused. */
export class LiveClock {
  private run?: Run

  constructor(private readonly authority: Authority) {}

  get rate(): number | undefined {
    return this.run?.rate
  }

  async start(rate: number): Promise<void> {
    const joins = this.run?.joins ?? randomUUID()
    await this.pause()
    await this.authority.withStore(() => {
      clearTimeout(this.run?.timer)
      const lastTick = { steady: performance.now(), wall: Date.now() }
      this.run = { rate, joins, began: lastTick.steady, counted: 0, lastTick }
      this.wait(this.run)
      this.authority.broadcast({ type: 'live-clock', rate })
    })
  }

  /** Counts the time since the last tick, where `stop` drops it. */
  async pause(): Promise<void> {
    if (this.run) await this.tick(this.run)
    this.stop()
  }

  stop(reason?: string): void {
    if (!this.run) return
    clearTimeout(this.run.timer)
    this.run = undefined
    this.authority.broadcast({ type: 'live-clock', reason })
  }

  private wait(run: Run): void {
    if (run !== this.run) return
    const delay = TICK_MS - ((performance.now() - run.began) % TICK_MS)
    run.timer = setTimeout(() => void this.tick(run).then(() => this.wait(run)), Math.ceil(delay))
  }

  private async tick(run: Run): Promise<void> {
    const [steady, wall] = [performance.now(), Date.now()]
    // Some systems stop the steady clock during sleep, so only the wall clock shows it there.
    const gap = Math.max(steady - run.lastTick.steady, wall - run.lastTick.wall)
    if (gap > ASLEEP_MS) return this.stop(SLEPT)
    run.lastTick = { steady, wall }
    const earned = Math.floor((steady - run.began) / TICK_MS) * run.rate
    const due = Math.floor(earned) - run.counted
    if (due <= 0) return
    run.counted += due
    try {
      await this.authority.change(({ campaign }) => {
        if (run !== this.run) return undefined
        const now = withinReach(campaign.now + due)
        return { ...clockChange('Run the live clock', campaign, { now }), joins: run.joins }
      })
    } catch (error) {
      this.stop(`The live clock is paused. ${messageOf(error)}`)
    }
  }
}
