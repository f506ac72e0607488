import { describe, expect, it } from 'vitest'
import { Campaign } from '../campaign/campaign'
import type { GameEvent } from '../campaign/event'
import { definitionT, refusalOf } from './calendars.fixture'
import { changeCalendar, withDateAt } from './change'
import { dateReport } from './date-report'
import { defaultCalendar } from './presets'

describe('changing the calendar', () => {
  const market: GameEvent = {
    id: 1,
    kind: 'note',
    what: 'Market',
    at: 90_000,
    repeat: { rule: { kind: 'date', day: 5, month: 2 } },
  }

  it('leaves every event at its moment', () => {
    const campaign = new Campaign({ put: { events: [market] } })
    campaign.apply(changeCalendar(campaign, definitionT()).patch)
    expect(campaign.all('events')).toEqual([market])
    expect(dateReport(campaign, market.at).text).toBe('2 A 1 01:00')
  })

  it('keeps a repeat in its month when another is put before it', () => {
    const campaign = new Campaign({ put: { events: [market] } })
    const months = [{ name: 'Yule', days: 3 }, ...defaultCalendar.months]
    campaign.apply(changeCalendar(campaign, { ...defaultCalendar, months }).patch)
    expect(campaign.get('events', 1)?.repeat?.rule).toEqual({ kind: 'date', day: 5, month: 3 })
  })

  it('refuses an impossible one', () => {
    expect(refusalOf(() => changeCalendar(new Campaign(), definitionT({ days: -1 })))?.field).toBe(
      'months.1.days',
    )
  })

  it('can put a moment on a chosen date', () => {
    const campaign = new Campaign()
    const moment = 40 * 86_400 + 60
    const definition = withDateAt(definitionT(), moment, { year: 1, month: 1, day: 1 })
    campaign.apply(changeCalendar(campaign, definition).patch)
    expect(dateReport(campaign, moment)).toMatchObject({
      year: 1,
      month: 'F',
      day: 1,
      weekday: null,
      daysInYear: 31,
      dayTime: 'Day 41 00:01',
    })
  })
})
