import { sum } from '../numbers'
import { counted } from '../words'
import type { CalendarDate, CalendarDefinition, LeapDay, MonthDefinition } from './parts'
import { type Month, shapeMonth, weekdaysWithin, type Year } from './year'
import { modulo, type YearRule, YearSet } from './year-rule'

/** Days in all, and those of them that are inside the week. */
interface Count {
  days: number
  weekdays: number
}

interface MonthPlan {
  definition: MonthDefinition
  years: YearSet
  leapDays: { definition: LeapDay; years: YearSet }[]
}

export interface DateFault {
  field: keyof CalendarDate
  message: string
}

const KEPT_YEARS = 512

/**
 * Lays out any year without walking to it. An ordinal is a year counted through zero, whether or
 * not the calendar has a year 0.
 */
export class Years {
  private readonly plans: MonthPlan[]
  /** What each set of years adds to a year's length. */
  private readonly shares = new Map<YearSet, Count>()
  /** The years that an era cuts short, with what each loses. */
  private readonly cuts = new Map<number, Count & { last: CalendarDate }>()
  private readonly meanDays: number
  private readonly kept = new Map<number, Year>()
  private latest?: Year

  constructor(private readonly definition: CalendarDefinition) {
    const everyYear = new YearSet([])
    this.plans = definition.months.map((month) => this.plan(month, everyYear))
    this.meanDays = sum([...this.shares].map(([years, { days }]) => years.share * days))
    for (const { start, endsYear } of definition.eras) if (start && endsYear) this.cutAfter(start)
  }

  ordinalOf(year: number): number {
    return year < 0 && !this.definition.yearZero ? year + 1 : year
  }

  yearOf(ordinal: number): number {
    return ordinal <= 0 && !this.definition.yearZero ? ordinal - 1 : ordinal
  }

  numbered(year: number): Year {
    return this.at(this.ordinalOf(year))
  }

  holding(dayNumber: number): Year {
    const { latest } = this
    if (latest && dayNumber >= latest.firstDay && dayNumber < latest.firstDay + latest.days) {
      return latest
    }
    // The mean length gives the year to within the unevenness of the leap rules, however far off.
    let low = Math.floor(dayNumber / this.meanDays) + 1
    let high = low + 1
    for (let step = 1; this.before(low, 'days') > dayNumber; step *= 2) low -= step
    for (let step = 1; this.before(high, 'days') <= dayNumber; step *= 2) high += step
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2)
      if (this.before(middle, 'days') <= dayNumber) low = middle
      else high = middle
    }
    return (this.latest = this.at(low))
  }

  monthOf({ year, month }: Omit<CalendarDate, 'day'>): Month | undefined {
    return this.numbered(year).months.find(({ index }) => index === month)
  }

  /** Why there is no such date, if there is none. */
  faultIn(date: CalendarDate): DateFault | undefined {
    const { year, day } = date
    const { months, yearZero } = this.definition
    if (!Number.isSafeInteger(year)) return { field: 'year', message: 'Enter a year in range.' }
    if (year === 0 && !yearZero) {
      return { field: 'year', message: 'This calendar has no year 0: year 1 follows year -1.' }
    }
    const name = months[date.month]?.name
    if (!name) return { field: 'month', message: `The month must be from 1 to ${months.length}.` }
    const month = this.monthOf(date)
    if (!month) return { field: 'month', message: `There is no ${name} in the year ${year}.` }
    if (Number.isInteger(day) && day >= 1 && day <= month.days) return undefined
    const message = `${name} ${year} has ${counted(month.days, 'day')}, so there is no day ${day}.`
    return { field: 'day', message }
  }

  private plan(month: MonthDefinition, everyYear: YearSet): MonthPlan {
    const own: YearRule[] = month.years ? [month.years] : []
    const years = month.years ? new YearSet(own) : everyYear
    this.share(years, month.days, month.outsideWeek)
    const leapDays = (month.leapDays ?? []).map((definition) => {
      const leapYears = new YearSet([...own, definition.years])
      this.share(leapYears, definition.days, month.outsideWeek || definition.outsideWeek)
      return { definition, years: leapYears }
    })
    return { definition: month, years, leapDays }
  }

  private share(years: YearSet, days: number, outsideWeek?: boolean): void {
    const count = this.shares.get(years) ?? { days: 0, weekdays: 0 }
    count.days += days
    if (!outsideWeek) count.weekdays += days
    this.shares.set(years, count)
  }

  private cutAfter(last: CalendarDate): void {
    const ordinal = this.ordinalOf(last.year)
    const { days = 0, weekdays = 0 } = this.cuts.get(ordinal) ?? {}
    const lost = { days, weekdays, last }
    for (const month of this.monthsOf(ordinal)) {
      const kept = daysKept(month, last)
      lost.days += month.days - kept
      lost.weekdays += weekdaysWithin(month, month.days) - weekdaysWithin(month, kept)
    }
    if (lost.days > days) this.cuts.set(ordinal, lost)
  }

  /** From the start of year 1 to the start of this one. */
  private before(ordinal: number, kind: keyof Count): number {
    let total = 0
    for (const [years, count] of this.shares) {
      total += count[kind] * (years.countBefore(ordinal) - years.countBefore(1))
    }
    for (const [year, lost] of this.cuts) {
      total -= lost[kind] * (Number(year < ordinal) - Number(year < 1))
    }
    return total
  }

  private monthsOf(ordinal: number): Month[] {
    const last = this.cuts.get(ordinal)?.last
    return this.plans.flatMap((plan, index) => {
      if (!plan.years.has(ordinal)) return []
      const leapDays = plan.leapDays.flatMap((leap) =>
        leap.years.has(ordinal) ? [leap.definition] : [],
      )
      const month = shapeMonth(plan.definition, index, leapDays, this.definition.week)
      if (last) month.days = daysKept(month, last)
      return month.days > 0 ? [month] : []
    })
  }

  private at(ordinal: number): Year {
    let year = this.kept.get(ordinal)
    if (!year) {
      if (this.kept.size >= KEPT_YEARS) this.kept.clear()
      this.kept.set(ordinal, (year = this.layOut(ordinal)))
    }
    return year
  }

  private layOut(ordinal: number): Year {
    const { week } = this.definition
    const firstDay = this.before(ordinal, 'days')
    const earlier = this.before(ordinal, 'weekdays')
    const months = this.monthsOf(ordinal)
    let days = 0
    let weekdays = 0
    for (const month of months) {
      const own = this.definition.months[month.index] as MonthDefinition
      const run = { never: earlier + weekdays, 'each-year': weekdays, 'each-month': 0 }
      const usual = modulo(week.first + run[week.restarts], week.days.length)
      month.firstWeekday = own.firstWeekday ?? (own.weekdays ? 0 : usual)
      month.firstDay = firstDay + days
      month.weekdaysBefore = earlier + weekdays
      days += month.days
      weekdays += weekdaysWithin(month, month.days)
    }
    return { year: this.yearOf(ordinal), days, firstDay, months }
  }
}

function daysKept(month: Month, last: CalendarDate): number {
  if (month.index === last.month) return Math.min(month.days, last.day)
  return month.index < last.month ? month.days : 0
}
