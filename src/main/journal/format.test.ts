import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Change } from '@shared/campaign/patch'
import { newPerson } from '@shared/campaign/person'
import { type Direction, type Entry, Ledger, UNDO_ROWS, UNDO_STEPS } from '@shared/ledger/ledger'
import { Refusal } from '@shared/refusal'
import { addPerson, namesOf } from '../campaigns.fixture'
import { decodeJournal, encodeEntry, encodeJournal } from './format'
import { sealLine } from './lines'

function journal(base: Entry[], appended: Entry[] = []): Buffer {
  const tail = appended.map((entry, index) => encodeEntry(base.length + index + 1, entry))
  return Buffer.from([...encodeJournal(base), ...tail].join(''))
}

const NAMES = ['Mira', 'Odo', 'Åsa 蛍']
const changes = NAMES.map((name, index): Entry => ({
  kind: 'change',
  ...addPerson(index + 1, name),
}))
const base = new Ledger().baseEntries()
const whole = journal(base, changes)

const stateOf = ({ campaign }: Ledger) => ({
  now: campaign.now,
  people: new Map(campaign.tables.people),
})

describe('undo history', () => {
  const id = fc.integer({ min: 1, max: 4 })
  const change: fc.Arbitrary<Change> = fc.record({
    label: fc.string(),
    joins: fc.constantFrom(undefined, 'clock', 'drag'),
    patch: fc.oneof(
      fc.tuple(id, fc.string()).map(([who, name]) => ({ put: { people: [newPerson(who, name)] } })),
      id.map((who) => ({ remove: { people: [who] } })),
      fc.nat().map((now) => ({ set: { clock: { now } } })),
    ),
  })
  const action = fc.oneof(
    change,
    fc.constantFrom<Direction | 'compact' | 'reopen'>('undo', 'redo', 'compact', 'reopen'),
  )

  it('walks a plain list of states, however often the journal is rewritten or reread', () => {
    fc.assert(
      fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
        let ledger = new Ledger()
        let written = { base, appended: [] as Entry[] }
        const states = [{ state: stateOf(ledger), joins: undefined as string | undefined }]
        let at = 0
        const enter = (entry: Entry) => {
          ledger.enter(entry)
          written.appended.push(entry)
        }
        for (const act of actions) {
          if (act === 'compact') written = { base: ledger.entries(), appended: [] }
          else if (act === 'reopen')
            ledger = decodeJournal(journal(written.base, written.appended)).ledger
          else if (typeof act === 'string') {
            const to = at + (act === 'undo' ? -1 : 1)
            const [entry, target] = [ledger.step(act), states[to]]
            expect(entry !== undefined).toBe(target !== undefined)
            if (!entry || !target) continue
            enter(entry)
            at = to
            if (act === 'redo') target.joins = undefined
          } else {
            enter({ kind: 'change', ...act })
            if (!act.joins || act.joins !== states[at]?.joins || at < states.length - 1) at++
            states.splice(at, Infinity, { state: stateOf(ledger), joins: act.joins })
          }
          expect(stateOf(ledger)).toEqual(states[at]?.state)
        }
      }),
    )
  })

  it('keeps fewer steps when each is huge', () => {
    const ledger = new Ledger()
    const people = Array.from({ length: UNDO_ROWS / 5 }, (_, index) => newPerson(index + 1, 'P'))
    for (const label of 'abcdefgh')
      ledger.enter({ kind: 'change', label, patch: { put: { people } } })
    const kept = ledger.entries().flatMap((entry) => (entry.kind === 'undoable' ? entry.label : []))
    expect(kept.join('')).toBe('defgh')
  })

  it('keeps the stated number of steps', () => {
    const ledger = new Ledger()
    for (let id = 1; id <= UNDO_STEPS + 3; id++)
      ledger.enter({ kind: 'change', ...addPerson(id, `P${id}`) })
    const read = decodeJournal(journal(ledger.entries())).ledger
    for (let entry; (entry = read.step('undo'));) read.enter(entry)
    expect(namesOf(read.campaign)).toEqual(['P1', 'P2', 'P3'])
  })
})

describe('a journal', () => {
  it('is lines of JSON, with its format first', () => {
    const lines = whole
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(lines[0]).toEqual({ afterglow: 2, base: base.length })
    expect(lines.at(-1)).toMatchObject({ n: lines.length - 1, kind: 'change', label: 'Add Åsa 蛍' })
  })

  it('reads the same with Windows line breaks, a byte order mark and empty lines', () => {
    const read = decodeJournal(
      Buffer.from(`\uFEFF${whole.toString().replaceAll('\n', '\r\n\r\n')}`),
    )
    expect(read).toMatchObject({ damaged: false, torn: false })
    expect(namesOf(read.ledger.campaign)).toEqual(NAMES)
  })

  it('never loses anything unnoticed, whichever byte is changed', () => {
    for (let at = whole.indexOf('\n'); at < whole.length; at++) {
      const file = Buffer.from(whole)
      file.writeUInt8(file.readUInt8(at) ^ 0x10, at)
      const { damaged, torn, ledger } = decodeJournal(file)
      expect(damaged || torn, `byte ${at}`).toBe(true)
      expect(NAMES).toEqual(expect.arrayContaining(namesOf(ledger.campaign)))
    }
  })

  it('is damaged when a line is gone or doubled, or when it stops within its base', () => {
    const lines = whole.toString().split(/(?<=\n)/)
    const damaged = (parts: string[]) => decodeJournal(Buffer.from(parts.join(''))).damaged
    expect(damaged(lines.toSpliced(-2, 1))).toBe(true)
    expect(damaged([...lines, ...lines.slice(-1)])).toBe(true)
    expect(damaged(lines.slice(0, 3))).toBe(true)
  })

  it('gives a result or a refusal for any bytes, even under a right checksum', () => {
    const spliced = fc
      .tuple(fc.nat(whole.length), fc.nat(200), fc.uint8Array())
      .map(([at, cut, put]) =>
        Buffer.concat([whole.subarray(0, at), put, whole.subarray(at + cut)]),
      )
    const junk = fc.jsonValue()
    const table = fc.oneof(junk, fc.record({ people: junk, events: junk }))
    const entry = fc.record({
      n: fc.oneof(fc.nat(20), junk),
      kind: fc.constantFrom('base', 'change', 'undo', 'undoable', '__proto__', 'x'),
      patch: fc.oneof(junk, fc.record({ put: table, remove: table, set: junk })),
    })
    const forged = entry.map((value) => Buffer.concat([whole, Buffer.from(sealLine(value))]))
    fc.assert(
      fc.property(
        fc.oneof(
          spliced,
          forged,
          fc.uint8Array().map((bytes) => Buffer.from(bytes)),
        ),
        (file) => {
          let outcome: unknown
          try {
            outcome = decodeJournal(file).ledger
          } catch (error) {
            outcome = error
          }
          expect(outcome instanceof Ledger || outcome instanceof Refusal).toBe(true)
        },
      ),
      { numRuns: 2000 },
    )
  })
})
