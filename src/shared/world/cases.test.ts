import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parseTime } from '../calendar/time-text'
import { personNamed } from '../campaign/person'
import { scanReport } from '../detection/report'
import { resolveScan } from '../detection/resolve'
import { campaignOf, caseSheet } from '../sheets/sheets.fixture'
import { auraReports, personReports } from './reports'
import { worldOf } from './world'

const inOrder = (rows, ...keys) =>
  rows.toSorted((a, b) =>
    keys.reduce((order, key) => order || `${a[key]}`.localeCompare(`${b[key]}`), 0),
  )

describe.each(['green-hill', 'manor'])('the independent answers for %s', (name) => {
  const campaign = campaignOf(caseSheet(name, 'people'), caseSheet(name, 'events'))
  const questions = readFileSync(`fixtures/cases/${name}/answers.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const asked = (ask) =>
    questions
      .filter((row) => row.ask === ask)
      .map((row) => ({ ...row, moment: parseTime(row.at, campaign.calendar) }))

  test.each(asked('auras'))('auras at $at', ({ moment, answer }) => {
    const order = ['name', 'kind', 'carrier', 'x', 'twinkles']
    expect(inOrder(auraReports(campaign, moment), ...order)).toMatchObject(
      inOrder(answer, ...order),
    )
  })

  test.each(asked('people'))('people at $at', ({ moment, answer }) => {
    expect(personReports(campaign, moment)).toEqual(answer)
  })

  test.each(asked('scan'))('$who rolls $roll at $at', ({ moment, who, roll, answer }) => {
    const { id } = personNamed(campaign.all('people'), who)
    const request = { at: moment, who: id, rounds: 3, die: roll, modifier: 0, include: {} }
    const { die, ...report } = scanReport(resolveScan(worldOf(campaign), request))
    expect({ ...report, auras: inOrder(report.auras, 'name') }).toEqual({
      ...answer,
      auras: inOrder(answer.auras, 'name'),
    })
  })
})
