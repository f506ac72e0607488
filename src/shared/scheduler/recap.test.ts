import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { resolveScan } from '../detection/resolve'
import { worldOf } from '../world/world'
import { recapMarkdown, recapOf } from './recap'
import { DAY, hill, HOUR, linesOf } from './scheduler.fixture'

test('the page tells what happened, faded and ended, and what is coming', () => {
  const campaign = hill(
    'Day 1 1:00,cast,Exarch,Ward,1,2h',
    'Day 2 9:00,note,,Bell,,,,,1d,Day 5',
    'Day 30 9:00,note,,Coronation',
  )
  campaign.apply({ set: { clock: { now: 7 * DAY } } })
  expect(recapMarkdown(campaign, recapOf(campaign, 0))).toMatchInlineSnapshot(`
    "# Untitled campaign: since last time

    From Day 1 00:00 to Day 8 00:00 (7d).

    ## What happened

    - **Day 1 01:00** Exarch casts Ward
    - **Day 2 09:00** Bell (3 times)

    ## Clues that faded unfound

    - **Day 1 03:26** Ward (Exarch)

    ## Conditions that ended

    - **Day 5 01:00** Fear of Magic ends for Tam

    ## Magic that ran out

    - **Day 1 03:00** Ward expires

    ## Clues still to be found

    None.

    ## Who has a condition

    Nobody.

    ## What the party found lately

    Nothing yet.

    ## What is coming, up to Day 30

    - **Day 30 09:00** Coronation
    "
  `)
})

test('the page tells which clues are left, and who still suffers', () => {
  const campaign = hill('Day 1 1:00,cast,Exarch,Rite,5,,,,1d')
  campaign.apply({ set: { clock: { now: 2 * DAY + 1.75 * HOUR } } })
  const [clues, sufferers] = recapOf(campaign, 0).sections.slice(4)
  expect(linesOf(campaign, clues)).toEqual([
    expect.stringMatching(/^Day 3 01:00 \| Rite \(Exarch\): DC 3, 3h \d+m left$/),
  ])
  expect(linesOf(campaign, sufferers)).toEqual(['Day 3 01:00 | Tam: Fear of Magic, severity 20'])
  const page = recapMarkdown(campaign, recapOf(campaign, 0))
  expect(page).toContain('**Since Day 3 01:00** Tam')
  expect(page).not.toContain('Clue fades')
})

test('a recurring rite is one clue, lost only with the last of its times', () => {
  const fadedBy = (now, change = {}, ...others) => {
    const campaign = hill('Day 1 1:00,cast,Exarch,Rite,5,,,,1d', ...others)
    const [rite] = campaign.all('events')
    const events = [{ ...rite, repeat: { ...rite.repeat, ...change } }]
    campaign.apply({ put: { events }, set: { clock: { now } } })
    return linesOf(campaign, recapOf(campaign, 0).sections[1])
  }
  const lostOn = (day) => [
    expect.stringMatching(
      `^Day ${day} 0[45]:[\\d:]+ \\| Rite \\(Exarch\\), each time up to Day ${day}$`,
    ),
  ]
  expect(fadedBy(5 * DAY + 2 * HOUR)).toEqual([])
  expect(fadedBy(5 * DAY + 12 * HOUR)).toEqual(lostOn(6))
  expect(fadedBy(9 * DAY, { until: 3 * DAY })).toEqual(lostOn(3))
  expect(fadedBy(9 * DAY, {}, 'Day 4 12:00,death,Exarch')).toEqual(lostOn(4))
})

test('the page recalls what the party found before its period began, once', () => {
  const campaign = hill('Day 1 1:00,cast,Exarch,Rite,5')
  const [ada, , exarch] = campaign.all('people')
  campaign.apply({ put: { people: [{ ...ada, start: exarch.start }] } })
  for (const at of [1.5 * HOUR, 2 * HOUR]) {
    const request = { at, who: ada.id, die: 20, rounds: 3, modifier: 0, include: {} }
    const scan = { ...resolveScan(worldOf(campaign), request), id: campaign.nextId() }
    campaign.apply({ put: { scans: [scan] } })
  }
  campaign.apply({ set: { clock: { now: 7 * DAY } } })
  const found = recapOf(campaign, DAY).sections.find(({ title }) => title.includes('party found'))
  expect(linesOf(campaign, found)).toEqual(['Day 1 01:30 | Rite: found by Ada'])
})

test('a clue is credited to all who have found it so far, in the order that they did', () => {
  const campaign = hill('Day 1 1:00,cast,Exarch,Rite,5')
  const [ada, tam, exarch] = campaign.all('people')
  const people = [ada, tam].map((one) => ({ ...one, type: 'pc' as const, start: exarch.start }))
  campaign.apply({ put: { people } })
  for (const [index, { id: who }] of [tam, ada, tam].entries()) {
    const request = {
      at: HOUR + 60 * (index + 1),
      who,
      die: 20,
      rounds: 3,
      modifier: 0,
      include: {},
    }
    const scan = { ...resolveScan(worldOf(campaign), request), id: campaign.nextId() }
    campaign.apply({ put: { scans: [scan] } })
  }
  const foundAt = (now: number) => {
    campaign.apply({ set: { clock: { now } } })
    const { sections } = recapOf(campaign, 0)
    return linesOf(
      campaign,
      sections.find(({ title }) => title.includes('party found')),
    )
  }
  expect(foundAt(HOUR + 60)).toEqual(['Day 1 01:01 | Rite: found by Tam'])
  expect(foundAt(DAY)).toEqual(['Day 1 01:01 | Rite: found by Tam and Ada'])
})

test('the page says how far it counts a rite, and leaves a figure as it is', () => {
  const campaign = hill('Day 1 1:00,note,,68.29 bells,,,,,1d')
  expect(recapMarkdown(campaign, recapOf(campaign, 0))).toContain(
    '## What is coming, up to Day 8\n\n- **Day 1 01:00** 68.29 bells (7 times)',
  )
})

test('whatever a reminder is called, it reads as that text', () => {
  const pieces = [
    '*',
    '_',
    '`',
    '[a](b)',
    '<b>',
    '&amp;',
    '\\',
    '\n# ',
    '~~',
    '![',
    'x',
    ' ',
    '1',
    '.',
    ')',
    '-',
    '+',
    '=',
  ]
  const words = fc
    .array(fc.constantFrom(...pieces))
    .map((parts) => `${parts.join('').trimStart()}x`)
  const markdown = new MarkdownIt({ html: true })
  fc.assert(
    fc.property(words, (what) => {
      const campaign = hill('Day 1 1:00,note,,Bell')
      const events = campaign.all('events').map((event) => ({ ...event, what }))
      campaign.apply({ set: { clock: { now: DAY } }, put: { events } })
      const text = markdown.utils.escapeHtml(what.replace(/\s+/g, ' '))
      expect(markdown.render(recapMarkdown(campaign, recapOf(campaign, 0)))).toContain(
        `<li><strong>Day 1 01:00</strong> ${text}</li>`,
      )
    }),
  )
})
