import { FURTHEST_MOMENT, type Moment } from '../campaign/fields'
import { Refusal } from '../refusal'
import { type MoonPhase, phaseOn } from './moons'
import type { CalendarDate, CalendarDefinition, EraDefinition, MoonDefinition } from './parts'
import { type Month, monthHolding, weekdayIn, weekdaysWithin } from './year'
import { modulo } from './year-rule'
import { Years } from './years'

export interface ClockTime {
  hour: number
  minute: number
  second: number
}
export type DateTime = CalendarDate & ClockTime

export interface Era extends EraDefinition {
  /** The number that the era gives to a year. */
  year: number
}

const ROUND_SECONDS = 6

/** Turns a campaign's moments into dates and back. A day number counts from year 1's first day. */
export class Calendar {
  readonly seconds: Readonly<Record<'round' | 'minute' | 'hour' | 'day' | 'week', number>>
  readonly years: Years
  private readonly startDay: number
  /** Latest first. */
  private readonly eras: { era: EraDefinition; firstDay: number }[]

  constructor(readonly definition: CalendarDefinition) {
    const { clock, week, start, eras } = definition
    const minute = clock.secondsPerMinute
    const hour = minute * clock.minutesPerHour
    const day = hour * clock.hoursPerDay
    this.seconds = { round: ROUND_SECONDS, minute, hour, day, week: day * week.days.length }
    this.years = new Years(definition)
    this.startDay = this.dayNumberOf(start)
    this.eras = eras
      .map((era) => ({ era, firstDay: era.start ? this.dayNumberOf(era.start) : -Infinity }))
      .sort((a, b) => a.firstDay - b.firstDay)
      .reverse()
  }

  dateAt(moment: Moment): DateTime {
    const dayNumber = this.dayNumberAt(moment)
    const year = this.years.holding(dayNumber)
    const { index, firstDay } = monthHolding(year, dayNumber)
    const { hour, minute, second } = this.clockAt(moment)
    return { year: year.year, month: index, day: dayNumber - firstDay + 1, hour, minute, second }
  }

  clockAt(moment: Moment): ClockTime {
    const { day, hour, minute } = this.seconds
    const time = modulo(moment, day)
    return {
      hour: Math.floor(time / hour),
      minute: Math.floor((time % hour) / minute),
      second: time % minute,
    }
  }

  /** Refuses a date or a time of day that does not exist, naming the part at fault. */
  momentOf(date: CalendarDate & Partial<ClockTime>): Moment {
    return withinReach(this.startOfDayNumber(this.dayNumberOf(date)) + this.secondsOf(date))
  }

  /** From midnight. */
  secondsOf({ hour = 0, minute = 0, second = 0 }: Partial<ClockTime>): number {
    const { clock } = this.definition
    checkClockPart('hour', hour, clock.hoursPerDay)
    checkClockPart('minute', minute, clock.minutesPerHour)
    checkClockPart('second', second, clock.secondsPerMinute)
    return hour * this.seconds.hour + minute * this.seconds.minute + second
  }

  startOfMinute(moment: Moment): Moment {
    return moment - this.clockAt(moment).second
  }

  startOfDay(moment: Moment): Moment {
    return moment - modulo(moment, this.seconds.day)
  }

  /** The weekday's name, or undefined on a day outside the week. */
  weekdayAt(moment: Moment): string | undefined {
    const dayNumber = this.dayNumberAt(moment)
    const month = this.monthHolding(dayNumber)
    const weekday = weekdayIn(month, dayNumber - month.firstDay + 1)
    return weekday === undefined ? undefined : month.weekdays[weekday]
  }

  daysInYear(year: number): number {
    return this.years.numbered(year).days
  }

  /** Only those that the year has, at the lengths that they have in it. */
  monthsOf(year: number): readonly Month[] {
    return this.years.numbered(year).months
  }

  eraAt(moment: Moment): Era | undefined {
    const dayNumber = this.dayNumberAt(moment)
    const era = this.eras.find(({ firstDay }) => firstDay <= dayNumber)?.era
    if (!era) return undefined
    const { year } = this.years.holding(dayNumber)
    const count = this.countOf(era)
    return { ...era, year: count ? (this.years.ordinalOf(year) - count.one) * count.way + 1 : year }
  }

  /** The calendar's own number for a year of one of its eras. */
  yearOfEra(era: EraDefinition, year: number): number {
    const count = this.countOf(era)
    return count ? this.years.yearOf(count.one + (year - 1) * count.way) : year
  }

  moonsAt(moment: Moment): MoonPhase[] {
    const dayNumber = this.dayNumberAt(moment)
    return this.definition.moons.map((moon) => phaseOn(moon, this.moonDay(moon, dayNumber)))
  }

  /** The days that a moon has moved through by this day. */
  moonDay(moon: MoonDefinition, dayNumber: number): number {
    if (!moon.waitsWithWeek) return dayNumber
    const month = this.monthHolding(dayNumber)
    return month.weekdaysBefore + weekdaysWithin(month, dayNumber - month.firstDay + 1) - 1
  }

  dayNumberAt(moment: Moment): number {
    return this.startDay + Math.floor(moment / this.seconds.day)
  }

  dayNumberOf(date: CalendarDate): number {
    const fault = this.years.faultIn(date)
    if (fault) throw new Refusal(fault.message, fault.field)
    return (this.years.monthOf(date) as Month).firstDay + date.day - 1
  }

  startOfDayNumber(dayNumber: number): Moment {
    return (dayNumber - this.startDay) * this.seconds.day
  }

  monthHolding(dayNumber: number): Month {
    return monthHolding(this.years.holding(dayNumber), dayNumber)
  }

  /** The ordinal of an era's year 1 and the way that it counts, if it numbers its own years. */
  private countOf({ numbering, start, name }: EraDefinition): { one: number; way: number } | null {
    if (numbering === 'restart' && start) return { one: this.years.ordinalOf(start.year), way: 1 }
    if (numbering !== 'countdown') return null
    const position = this.eras.findIndex(({ era }) => era.name === name && era.start === start)
    const next = this.eras[position - 1]
    if (!next) return null
    return { one: this.years.ordinalOf(this.years.holding(next.firstDay - 1).year), way: -1 }
  }
}

export function withinReach(moment: number): Moment {
  if (Math.abs(moment) <= FURTHEST_MOMENT) return moment + 0
  throw new Refusal('That time is too far from the campaign’s start. Check the year.', 'year')
}

function checkClockPart(part: keyof ClockTime, value: number, count: number): void {
  if (Number.isInteger(value) && value >= 0 && value < count) return
  throw new Refusal(`The ${part} must be from 0 to ${count - 1}.`, part)
}
