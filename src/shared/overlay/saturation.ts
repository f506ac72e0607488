import { clamp } from '../numbers'
import { FAMILY, FIELDS, RADIUS, TWINKLES, X, Y } from './packed-discs'
import { add } from './strip'

/** A cell's side, in pixels. */
export const CELL = 4

/**
 * The cells of a picture that are certain to be in the top shade, judged by the square inside each
 * origin's strongest disc. A disc that lies wholly among them can change nothing.
 */
export class Saturation {
  readonly columns: number
  private readonly rows: number
  /** For each corner of a cell, how many cells above it and to its left are not certain. */
  private readonly doubts: Int32Array

  constructor(
    private readonly discs: Float64Array,
    width: number,
    height: number,
    topStep: number,
  ) {
    const columns = (this.columns = Math.ceil(width / CELL))
    const rows = (this.rows = Math.ceil(height / CELL))
    const stride = columns + 1
    const changes = this.markSquares()
    const doubts = (this.doubts = new Int32Array(changes.length))
    const least = new Float64Array(columns)
    for (let row = 0; row < rows; row++) {
      for (let column = 0, change = 0, inRow = 0; column < columns; column++) {
        const cell = row * stride + column
        change += changes[cell] as number
        least[column] = (least[column] as number) + change
        if ((least[column] as number) < topStep) inRow++
        doubts[cell + stride + 1] = (doubts[cell + 1] as number) + inRow
      }
    }
  }

  /** Of the cells from `left` and `top` up to, but without, `right` and `bottom`. */
  holds(left: number, top: number, right: number, bottom: number): boolean {
    const { doubts } = this
    const [above, below] = [top * (this.columns + 1), bottom * (this.columns + 1)]
    const toRight = (doubts[below + right] as number) - (doubts[above + right] as number)
    return toRight === (doubts[below + left] as number) - (doubts[above + left] as number)
  }

  hides(disc: number): boolean {
    const { discs, columns, rows } = this
    const x = (discs[disc + X] as number) / CELL
    const y = (discs[disc + Y] as number) / CELL
    // One whose edge borders on a doubtful cell is still needed for its outline.
    const reach = ((discs[disc + RADIUS] as number) + 1) / CELL
    return this.holds(
      clamp(x - reach, 0, columns) | 0,
      clamp(y - reach, 0, rows) | 0,
      clamp(x + reach + 1, 0, columns) | 0,
      clamp(y + reach + 1, 0, rows) | 0,
    )
  }

  /** Each square is four marks, at its corners, of which a running total both ways makes it whole. */
  private markSquares(): Float64Array {
    const { discs, columns, rows } = this
    const changes = new Float64Array((columns + 1) * (rows + 1))
    for (let disc = 0; disc < discs.length; disc += FIELDS) {
      if (discs[disc + FAMILY] !== disc) continue
      const x = (discs[disc + X] as number) / CELL
      const y = (discs[disc + Y] as number) / CELL
      const half = ((discs[disc + RADIUS] as number) * Math.SQRT1_2) / CELL
      const left = clamp(x - half + 1, 0, columns) | 0
      const right = clamp(x + half, 0, columns) | 0
      const top = (clamp(y - half + 1, 0, rows) | 0) * (columns + 1)
      const bottom = (clamp(y + half, 0, rows) | 0) * (columns + 1)
      if (left >= right || top >= bottom) continue
      const twinkles = discs[disc + TWINKLES] as number
      add(changes, top + left, twinkles)
      add(changes, top + right, -twinkles)
      add(changes, bottom + left, -twinkles)
      add(changes, bottom + right, twinkles)
    }
    return changes
  }
}
