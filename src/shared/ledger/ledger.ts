import { Campaign } from '../campaign/campaign'
import type { Change, Patch } from '../campaign/patch'
import type { HistoryLabels } from '../contract'
import { sum } from '../numbers'
import { mergePatches, rowsIn, splitSnapshot } from './patches'

export const UNDO_STEPS = 200
/** Steps that each replace a whole campaign would otherwise make the journal 200 times its size. */
export const UNDO_ROWS = 500_000
const HEAVY_STEP = UNDO_ROWS / UNDO_STEPS

export type Direction = 'undo' | 'redo'

/**
 * One line of a journal. An undo or a redo carries its own patch, so that every line still means
 * the same when one before it is lost.
 */
export type Entry =
  | { kind: 'base'; patch: Patch }
  | ({ kind: 'change' | Direction | 'undoable' | 'redoable' } & Change)

/** A campaign with its undo history: what a journal's entries add up to. */
export class Ledger {
  private steps: Record<Direction, Change[]> = { undo: [], redo: [] }

  constructor(readonly campaign = new Campaign()) {}

  get labels(): HistoryLabels {
    return { undo: this.steps.undo.at(-1)?.label, redo: this.steps.redo.at(-1)?.label }
  }

  /** The entry that would undo or redo one step, if there is one. */
  step(direction: Direction): Entry | undefined {
    const step = this.steps[direction].at(-1)
    return step && { kind: direction, label: step.label, patch: step.patch }
  }

  enter(entry: Entry): void {
    if (entry.kind === 'base') {
      this.campaign.apply(entry.patch)
      return
    }
    const { kind, label, patch, joins } = entry
    if (kind === 'undoable') this.steps.undo.push({ label, patch, joins })
    else if (kind === 'redoable') this.steps.redo.push({ label, patch })
    else if (kind === 'change') this.record({ label, joins, patch: this.campaign.apply(patch) })
    else {
      this.steps[kind].pop()
      this.steps[kind === 'undo' ? 'redo' : 'undo'].push({
        label,
        patch: this.campaign.apply(patch),
      })
    }
  }

  /** Whether an entry would make the campaign half as large again, as a long sheet does. */
  isSwollenBy({ patch }: Entry): boolean {
    const rows = sum(Object.values(this.campaign.tables).map(({ size }) => size))
    return rowsIn(patch) > Math.max(HEAVY_STEP, rows / 2)
  }

  copy(): Ledger {
    const copy = new Ledger(new Campaign(this.campaign.snapshot()))
    copy.steps = { undo: [...this.steps.undo], redo: [...this.steps.redo] }
    return copy
  }

  forgetHistory(): void {
    this.steps = { undo: [], redo: [] }
  }

  /** The fewest entries that make this campaign, without its history. */
  baseEntries(): Entry[] {
    return splitSnapshot(this.campaign.snapshot()).map((patch) => ({ kind: 'base', patch }))
  }

  entries(): Entry[] {
    return [
      ...this.baseEntries(),
      ...this.steps.undo.map((step): Entry => ({ kind: 'undoable', ...step })),
      ...this.steps.redo.map((step): Entry => ({ kind: 'redoable', ...step })),
    ]
  }

  private record(step: Change): void {
    const { undo, redo } = this.steps
    const last = undo.at(-1)
    if (step.joins !== undefined && step.joins === last?.joins && redo.length === 0) {
      undo[undo.length - 1] = { ...step, patch: mergePatches(step.patch, last.patch) }
    } else if (undo.push(step) > UNDO_STEPS) undo.shift()
    this.steps.redo = []
    if (rowsIn(step.patch) > HEAVY_STEP) this.dropHeavyPast()
  }

  private dropHeavyPast(): void {
    const { undo } = this.steps
    let rows = 0
    const tooOld = undo.findLastIndex(({ patch }) => (rows += rowsIn(patch)) > UNDO_ROWS)
    undo.splice(0, Math.min(tooOld + 1, undo.length - 1))
  }
}
