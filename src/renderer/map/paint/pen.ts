import type { Point } from '@shared/maps/grid'
import type { Box } from '../lens'

export type Pen = CanvasRenderingContext2D

/** These lie over the GM's art, which is the same in both themes, so they are too. */
export const INK = { dark: '#0c0d12', casing: '#0c0d12a0', light: '#ffffff', accent: '#7fe9d8' }

export function fontOf(size: number): string {
  return `600 ${size}px 'Inter Variable', system-ui, sans-serif`
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
}

export function polyline(pen: Pen, points: readonly Point[]): void {
  pen.beginPath()
  for (const { x, y } of points) pen.lineTo(x, y)
}

/** The four-pointed sign of active magic. */
export function star(pen: Pen, { x, y }: Point, radius: number): void {
  const corners = Array.from({ length: 8 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 4, corner % 2 ? radius * 0.36 : radius]
    return { x: x + Math.sin(angle) * reach, y: y - Math.cos(angle) * reach }
  })
  polyline(pen, corners)
  pen.closePath()
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour
  pen.lineWidth = width
  pen.setLineDash(dashes)
  pen.stroke()
}

/** With a dark line beneath, so that it shows on any art. */
export function casedStroke(pen: Pen, colour: string, width: number, dashes?: number[]): void {
  stroke(pen, INK.casing, width + 2, dashes)
  stroke(pen, colour, width, dashes)
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour
  pen.fill()
}

export function write(pen: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  pen.font = fontOf(size)
  pen.textAlign = 'center'
  pen.textBaseline = 'middle'
  pen.fillStyle = colour
  pen.fillText(text, x, y + 0.5)
}

const LABEL = { size: 11, height: 17, padding: 5, longest: 28 }

export interface Label extends Box {
  text: string
}

/** Measures a label that is centred on a point. */
export function labelAt(pen: Pen, whole: string, { x, y }: Point): Label {
  const letters = [...whole]
  const text =
    letters.length > LABEL.longest ? `${letters.slice(0, LABEL.longest).join('')}…` : whole
  pen.font = fontOf(LABEL.size)
  const width = Math.max(LABEL.height, pen.measureText(text).width + 2 * LABEL.padding)
  return { text, x: x - width / 2, y: y - LABEL.height / 2, width, height: LABEL.height }
}

export function paintLabel(pen: Pen, label: Label, isAccented = false): void {
  const { text, x, y, width, height } = label
  pen.beginPath()
  pen.roundRect(x, y, width, height, height / 2)
  fill(pen, isAccented ? INK.accent : `${INK.dark}d8`)
  const middle = { x: x + width / 2, y: y + height / 2 }
  write(pen, text, middle, LABEL.size, isAccented ? INK.dark : INK.light)
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}
