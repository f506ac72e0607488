import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { blankMap } from '../campaign/map'
import { patchSchema } from '../campaign/patch'
import { at, commoner, cone, HOUR, MAP, mage, TROUPE, worldWith } from '../world/campaigns.fixture'
import { fontCssFor } from './fonts'
import { foundBy, handoutOfScans } from './from-scans'
import { handoutOf, outputsOf, scanOf } from './handouts.fixture'
import { BADGE_RADIUS } from './marks'
import { placeBadges } from './placing'
import { prepSheet } from './prep-sheet'
import { sheetOf } from './sheet'
import { isCardOutdated, witnessCard } from './witness-card'

const scene = (more = {}) => worldWith({ people: TROUPE, events: [cone({ who: 11 })], ...more })

describe('a handout of scans', () => {
  it('reads as the character learned it', () => {
    expect(outputsOf(handoutOf(scene(), { at: 1.5 * HOUR + 6 })).markdown).toBe(
      [
        '# What Exarch sensed',
        '*Day 1, at 01:30*',
        'You make out one aura, and it is residue. It is Faint.',
        '1. Faint residue, 10–20 twinkles strong, hangs in the air about 20 feet to the east. ' +
          'Its school is Evocation, and it is 1 to 3 hours old; at its height it held 20–50 twinkles. ' +
          'You recognise Cone of Cold.\n',
      ].join('\n\n'),
    )
  })

  it('puts several scans in order, and numbers their auras on from each other', () => {
    const world = scene()
    const scans = [scanOf(world, { at: HOUR }), scanOf(world, { who: 11 })]
    const handout = handoutOfScans(world.campaign, scans)
    const { title, date, sections } = sheetOf(handout)
    expect([title, date]).toEqual(['What Vasha and Exarch sensed', 'Day 1'])
    expect(sections.map(({ auras }) => auras.map(({ number }) => number))).toEqual([[1], [2]])
    expect(
      patchSchema.safeParse({ put: { handouts: [{ ...handout, id: 1 }] } }).error,
    ).toBeUndefined()
  })

  it('gathers what a character or the party has found, but no plan, failure or stranger’s scan', () => {
    const world = scene()
    const requests = [{}, { who: 11 }, { die: 1 }, { at: HOUR }]
    const scans = requests.map((request, index) => ({ ...scanOf(world, request), id: 200 + index }))
    world.campaign.apply({ put: { scans } })
    expect(foundBy(world.campaign, 'party').map(({ id }) => id)).toEqual([200])
    expect(foundBy(world.campaign, 11).map(({ id }) => id)).toEqual([201])
  })

  it('refuses none, and too many', () => {
    const world = scene()
    expect(() => handoutOfScans(world.campaign, [])).toThrow('at least one')
    expect(() => handoutOfScans(world.campaign, Array(201).fill(scanOf(world)))).toThrow(
      'up to 200',
    )
  })

  it('never shows a crop of another image than the one chosen', () => {
    const maps = [{ ...blankMap(MAP, 'Field'), image: 'gm', playerImage: 'players' }]
    const handout = handoutOf(scene({ maps }))
    handout.findings[0].ground.crop = { asset: 'cut', from: 'gm' }
    const art = (picture) => sheetOf({ ...handout, picture }).sections[0].chart?.art
    expect(handout.picture).toBe('players')
    expect(['players', 'gm', 'diagram', 'none'].map(art)).toEqual([
      undefined,
      'cut',
      undefined,
      undefined,
    ])
  })

  it('draws a blank map’s squares where the map has them', () => {
    const grid = { kind: 'square', size: 5, offset: { x: 2, y: 6 } }
    const maps = [{ ...blankMap(MAP, 'Field'), scale: 2, grid }]
    const [{ chart }] = sheetOf(handoutOf(scene({ maps }))).sections
    expect(chart.grid).toEqual({ east: 4, south: 2, side: 10 })
  })

  it('keeps badges apart, however many auras share a spot', () => {
    const spot = fc.record({ x: fc.integer({ min: -30, max: 30 }), y: fc.nat(3) })
    fc.assert(
      fc.property(fc.array(spot, { maxLength: 20 }), (spots) =>
        placeBadges(spots).every((one, index, all) =>
          all
            .slice(0, index)
            .every(({ x, y }) => Math.hypot(one.x - x, one.y - y) > 2 * BADGE_RADIUS),
        ),
      ),
    )
  })
})

describe('the GM’s text stays text', () => {
  const pieces = [
    '<b>',
    '</title>',
    '"',
    '&lt;',
    '*',
    '_',
    '`',
    '[a](b)',
    '# ',
    '1. ',
    '- ',
    '---',
    '~~',
    '\\',
    ' ',
    '\n',
    'a',
    '\0',
  ]
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(''))
  const tags = (html) => html.match(/<\/?\w+/g)
  const worded = (words) => {
    const handout = {
      ...handoutOf(scene()),
      title: words,
      date: words,
      note: words.replaceAll('\n', ''),
    }
    handout.findings[0].reworded = handout.findings[0].entries[0].reworded = words
    return outputsOf(handout)
  }

  it('in HTML and in Markdown', () => {
    const render = (markdown) => new MarkdownIt({ html: true }).render(markdown)
    const plain = worded('a')
    fc.assert(
      fc.property(text, (words) => {
        const { html, markdown } = worded(`${words}z`)
        expect(tags(html)).toEqual(tags(plain.html))
        expect(tags(render(markdown))).toEqual(tags(render(plain.markdown)))
      }),
    )
    expect(worded('@everyone').markdown).not.toContain('@everyone')
  })
})

describe('a witness’s card', () => {
  const people = [
    ...TROUPE,
    commoner(20, 'Tam', at(5), { alias: 'the boy' }),
    commoner(21, 'Far', at(9000)),
  ]
  const leaving = (moment) => ({ id: 200, kind: 'move', at: moment, who: 20, place: at(9000) })
  const card = (who, event = cone()) =>
    sheetOf(witnessCard(worldWith({ people, events: [event] }).campaign, { id: 100, at: 0 }, who))

  it('names the condition gained, and the witness as players know them', () => {
    expect(card(20)).toMatchObject({
      title: 'What the boy felt',
      card: { conditions: [{ name: 'Fear of Magic', text: expect.stringContaining('will fade') }] },
    })
  })

  it('has no condition for a magician who only felt it', () => {
    expect(card(11).card).toEqual({ account: expect.stringContaining('magic'), conditions: [] })
  })

  it('tells of the lasting mark of magical travel', () => {
    const [condition] = card(20, { kind: 'magical travel', at: 0, who: 20 }).card.conditions
    expect(condition.text).toContain('Time alone will not lift it')
  })

  it('is refused for someone who felt nothing', () => {
    expect(() => card(21)).toThrow('Far felt nothing')
  })

  it.each([
    ['nothing is changed', {}, false],
    ['they leave afterwards', { put: { events: [leaving(HOUR + 31)] } }, false],
    ['they had left', { put: { events: [leaving(0)] } }, true],
    ['the spell is deleted', { remove: { events: [100] } }, true],
    ['they react otherwise', { put: { people: [{ ...people.at(-2), reaction: 'Awe' }] } }, true],
  ])('knows whether it is outdated when %s', (_, patch, expected) => {
    const { campaign } = worldWith({ people, events: [cone({ at: HOUR + 30 })] })
    campaign.apply({ set: { clock: { ...campaign.clock, now: 2 * HOUR } } })
    const made = witnessCard(campaign, { id: 100, at: HOUR + 30 }, 20)
    made.card.account.reworded = 'A chill.'
    campaign.apply(patch)
    expect(isCardOutdated(campaign, made)).toBe(expected)
    expect(isCardOutdated(campaign, { ...made, date: 'That night' })).toBe(false)
  })
})

it('marks the prep sheet as the GM’s, and gives DCs and deadlines', () => {
  const people = [
    mage(10, 'Exarch', at(900), { type: 'pc', spellcraft: 13 }),
    mage(11, 'Vasha', at(0)),
  ]
  const { title, body } = prepSheet(scene({ people }).campaign, 1.5 * HOUR)
  expect(title).toMatch(/^GM ONLY/)
  expect(body).toContain('GM only: not for players')
  expect(body).toContain('DC 12 <small>(age 17, school 17, spell 22)')
  // DC 33 at 04:30 lasts until it rounds to 34.
  expect(body).toMatch(/<td>12<\/td><td>90%<\/td><td>03:18<\/td><td>04:33<\/td>/)
})

it('embeds only the scripts that a text uses', async () => {
  const faces = async (text) => (await fontCssFor(text)).match(/url\(data:font\/woff2/g).length
  expect(await faces('Mira')).toBe(3)
  expect(await faces('Mira Ζωή Вера 明')).toBe(9)
})
