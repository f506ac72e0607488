import { CONDITION_COLOURS, DEAD_COLOUR, initialsOf, TOKEN_COLOURS } from '@renderer/ui/token-look'
import type { Reaction } from '@shared/campaign/person'
import type { Point } from '@shared/maps/grid'
import { BAND_COLOURS } from '@shared/rules/band-colours'
import type { HouseRules } from '@shared/rules/house-rules'
import { counted, figure } from '@shared/words'
import { readingOf, standing } from '@shared/world/aura'
import { type Box, pixelsBetween } from '../lens'
import type { Inset } from '../sights'
import type { Token } from '../tokens'
import {
  casedStroke,
  circle,
  fill,
  INK,
  type Label,
  labelAt,
  overlap,
  paintLabel,
  type Pen,
  polyline,
  star,
  stroke,
  write,
} from './pen'

const ITEM_COLOUR = '#8a6a2c'
const BADGE_RADIUS = 6.5
/** From a token's edge to the middle of its name. */
const NAME_GAP = 14

/** Gives their labels, to be painted once no line can cross them. */
export function paintInsets(pen: Pen, insets: readonly Inset[]): Label[] {
  const labels = []
  for (const { map, box, hidden } of insets) {
    pen.beginPath()
    pen.roundRect(box.x, box.y, box.width, box.height, 3)
    casedStroke(pen, `${INK.light}d0`, 1.5, [8, 4])
    const middle = box.x + box.width / 2
    labels.push(labelAt(pen, map.name, { x: middle, y: box.y - 12 }))
    const people = hidden.filter(({ presence }) => presence).length
    if (people === 0) continue
    const below = { x: middle, y: box.y + box.height + 12 }
    labels.push(labelAt(pen, `${counted(people, 'token')} inside`, below))
  }
  return labels
}

export function paintTokens(
  pen: Pen,
  tokens: readonly Token[],
  isSelected: (token: Token) => boolean,
  rules: HouseRules,
): void {
  for (const token of tokens) {
    if (pixelsBetween(token, token.pin) === 0) continue
    polyline(pen, [token.pin, token])
    casedStroke(pen, INK.light, 1)
    circle(pen, token.pin, 2)
    fill(pen, INK.light)
  }
  for (const token of tokens) paintToken(pen, token, isSelected(token), rules)
  paintNames(pen, tokens, isSelected)
}

function outline(pen: Pen, token: Token, extra: number): void {
  const { x, y, presence } = token
  const radius = token.radius + extra
  if (presence && presence.person.type !== 'object') return circle(pen, token, radius)
  pen.beginPath()
  if (presence) return pen.roundRect(x - radius, y - radius, radius * 2, radius * 2, radius * 0.4)
  const reach = radius * 1.25
  pen.moveTo(x, y - reach)
  pen.lineTo(x + reach, y)
  pen.lineTo(x, y + reach)
  pen.lineTo(x - reach, y)
  pen.closePath()
}

function paintToken(pen: Pen, token: Token, isSelected: boolean, rules: HouseRules): void {
  const { presence, radius, auras } = token
  const clinging = standing(auras.filter(({ kind }) => kind !== 'active'))
  const rim = clinging.length > 0 ? 4 : 0
  if (isSelected) {
    outline(pen, token, rim + 4)
    casedStroke(pen, INK.accent, 2.5)
  }
  outline(pen, token, rim + 1.5)
  fill(pen, INK.casing)
  if (rim > 0) {
    outline(pen, token, 2.75)
    stroke(pen, BAND_COLOURS[readingOf(clinging, rules).band], 3)
  }
  outline(pen, token, -0.5)
  const colour = presence ? TOKEN_COLOURS[presence.person.type] : ITEM_COLOUR
  fill(pen, presence?.death ? DEAD_COLOUR : colour)
  stroke(pen, `${INK.light}d0`, 1.25)

  if (!presence) return paintStar(pen, token, radius * 0.75)
  if (presence.death) write(pen, '†', token, Math.round(radius * 1.4), INK.light)
  else write(pen, initialsOf(token.name), token, Math.round(radius * 0.85), INK.light)
  if (auras.some(({ kind }) => kind === 'active')) {
    circle(pen, onRim(token, -45), BADGE_RADIUS)
    fill(pen, INK.dark)
    paintStar(pen, onRim(token, -45), BADGE_RADIUS - 0.5)
  }
  for (const { reaction, centre } of badgesOf(token)) {
    circle(pen, centre, BADGE_RADIUS - 0.5)
    stroke(pen, INK.dark, 2)
    fill(pen, CONDITION_COLOURS[reaction])
    write(pen, reaction.charAt(0), centre, 9, INK.dark)
  }
}

function onRim({ x, y, radius }: Token, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180
  return { x: x + Math.sin(angle) * (radius + 3), y: y - Math.cos(angle) * (radius + 3) }
}

/** Side by side, clockwise from the top. */
function badgesOf(token: Token): { reaction: Reaction; centre: Point }[] {
  const reactions = [...new Set(token.presence?.conditions.map(({ reaction }) => reaction))]
  const apart = (2 * BADGE_RADIUS * 180) / Math.PI / (token.radius + 4)
  const first = reactions.length > 2 ? 0 : 35
  return reactions.map((reaction, index) => ({
    reaction,
    centre: onRim(token, first + index * apart),
  }))
}

function squareAbout({ x, y }: Point, radius: number): Box {
  return { x: x - radius, y: y - radius, width: radius * 2, height: radius * 2 }
}

function paintStar(pen: Pen, centre: Point, radius: number): void {
  star(pen, centre, radius)
  fill(pen, INK.light)
}

/**
 * Each name takes the first free side of its token, and in a huddle the outermost, where it cannot
 * be taken for a neighbour's. One with no room shows on hover.
 */
function paintNames(
  pen: Pen,
  tokens: readonly Token[],
  isSelected: (token: Token) => boolean,
): void {
  const taken = tokens.flatMap((token) => [
    squareAbout(token, token.radius),
    ...badgesOf(token).map(({ centre }) => squareAbout(centre, BADGE_RADIUS - 2)),
  ])
  for (const token of tokens.toSorted((a, b) => Number(isSelected(b)) - Number(isSelected(a)))) {
    const { type, headCount } = token.presence?.person ?? {}
    const heads = type === 'crowd' && headCount ? `${figure(headCount)} × ` : ''
    const centred = labelAt(pen, heads + token.name, token)
    const down = token.radius + NAME_GAP
    const across = token.radius + centred.width / 2 + 10
    const outwards = ({ x, y }: Point): number =>
      Math.sign(x) * Math.round(token.x - token.pin.x) +
      Math.sign(y) * Math.round(token.y - token.pin.y)
    const sides = [
      { x: 0, y: down },
      { x: 0, y: -down - 3 },
      { x: across, y: 0 },
      { x: -across, y: 0 },
    ]
      .sort((a, b) => outwards(b) - outwards(a))
      .map(({ x, y }) => ({ ...centred, x: centred.x + x, y: centred.y + y }))
    const free = sides.find((side) => !taken.some((box) => overlap(box, side)))
    const label = free ?? (isSelected(token) ? sides[0] : undefined)
    if (!label) continue
    taken.push(label)
    paintLabel(pen, label, isSelected(token))
  }
}
