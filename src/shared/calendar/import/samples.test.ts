import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { dateReport } from '../date-report'
import { parseDuration } from '../duration-text'
import { formatMoment, parseTime } from '../time-text'
import { imported } from './exports.fixture'
import { importCalendar } from './import-calendar'

const folder = process.env.AFTERGLOW_SAMPLES
const read = (file: string) => readFileSync(join(folder ?? '', 'calendars', file), 'utf8')
const sample = (file: string) => imported(JSON.parse(read(file)))

function answer(file: string, question: string) {
  const { campaign } = sample(file)
  const { calendar } = campaign
  const year = /^How many days are in year (\d+)/.exec(question)?.[1]
  if (year) return dateReport(campaign, parseTime(`${year}-1-1`, calendar)).daysInYear
  const [, day, month, inYear, plus = 0] =
    /day (\d+) of (.+), year (\d+)(?: plus (\d+))?/.exec(question) ?? []
  const moment = parseTime(`${day} ${month} ${inYear}`, calendar)
  const report = dateReport(campaign, moment + parseDuration(`${plus}d`, calendar))
  if (question.startsWith('Which weekday')) return report.weekday ?? 'none (intercalary)'
  if (plus) return `day ${report.day} of ${report.month}, year ${report.year}`
  const [moon] = report.moons
  if (file.startsWith('simple')) return moon?.name
  return `step ${moon?.step} of ${moon?.steps} (0 = new, 12 = full)`
}

describe.skipIf(!folder)('real exports', () => {
  it('give the answers of the tools that wrote them', () => {
    const rows = read('answers.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(rows.length).toBeGreaterThan(0)
    expect(rows.map((row) => ({ ...row, answer: answer(row.file, row.question) }))).toEqual(rows)
  })

  it.each([
    ['fantasy-calendar-gregorian.json', '1 February 2022 08:48', 7],
    ['fantasy-calendar-harptos.json', '2 Marpenoth 1498 00:00', 71],
    ['simple-calendar-export-earthdawn.json', '1 Borrum 1517 TH 00:02:07', 0],
    ['simple-calendar-preset-golarianpf1e.json', '1 Abadius 4710 AR 00:02:07', 0],
    ['simple-calendar-preset-gregorian.json', '29 March 2022 00:02:07', 0],
    ['simple-calendar-preset-harptos.json', '1 Hammer 1495 DR 00:02:07', 10],
    ['calendarium-preset-gregorian.json', '1 January 1 00:00', 5],
    ['calendarium-preset-harptos.json', '1 Hammer 1491 00:00', 6],
    ['donjon-small.json', '1 Thaw 412 00:00', 1],
  ])('%s sets now to %s and adds %i notes, once', (file, now, notes) => {
    const { campaign } = sample(file)
    expect(formatMoment(campaign.now, campaign.calendar)).toBe(now)
    expect(campaign.all('events')).toHaveLength(notes)
    expect(importCalendar(campaign, JSON.parse(read(file))).change.patch.put?.events).toEqual([])
  })

  it('count days as Fantasy-Calendar’s epoch does', () => {
    for (const file of ['fantasy-calendar-gregorian.json', 'fantasy-calendar-harptos.json']) {
      const { calendar, now } = sample(file).campaign
      expect(calendar.dayNumberAt(now)).toBe(JSON.parse(read(file)).dynamic_data.epoch)
    }
  })
})
