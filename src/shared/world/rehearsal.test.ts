import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { campaignOf, caseSheet, finished, importSheet } from '../sheets/sheets.fixture'
import { rehearse } from './rehearsal'
import { worldOf } from './world'

const [header = '', ...rows] = caseSheet('manor', 'events').trim().split(/\r?\n/)

test('a rehearsal flags what the real change would, and changes nothing', () => {
  let flagsSeen = 0
  const some = fc.subarray(rows, { minLength: 1 })
  fc.assert(
    fc.property(some, some, fc.boolean(), (before, added, hasStranger) => {
      const campaign = campaignOf(caseSheet('manor', 'people'), [header, ...before].join('\n'))
      const sheet = [header, ...added].join('\n')
      const { change } = importSheet(campaign, hasStranger ? sheet.replaceAll('Odo', 'Wen') : sheet)
      const { flagged } = finished(rehearse(campaign, change.patch))

      const real = new Campaign(campaign.snapshot())
      const end = 1e7
      expect(worldOf(campaign).at(end).auras).toEqual(worldOf(real).at(end).auras)
      real.apply(change.patch)
      const events = change.patch.put?.events ?? []
      const last = Math.max(...events.filter(({ kind }) => kind !== 'note').map(({ at }) => at))
      const expected = [...worldOf(real).flags(end)].filter(
        ([id, { at }]) => at <= last && events.some((event) => event.id === id),
      )
      const found = flagged.map(({ event, flag }) => [event.id, flag] as const)
      expect(new Map(found)).toEqual(new Map(expected))
      flagsSeen += found.length
    }),
  )
  expect(flagsSeen).toBeGreaterThan(0)
})
