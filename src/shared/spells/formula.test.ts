import { expect, test } from 'vitest'
import {
  formatDurationFormula,
  formatRadiusFormula,
  readDurationFormula,
  readRadiusFormula,
} from './formula'

test.each([
  ['Instantaneous (1 round); see text', 'instantaneous'],
  ['Permanent until discharged (D)', 'permanent'],
  ['Concentration', 'concentration'],
  ['Concentration, up to 10 min./ level (D)', '10 minutes/level'],
  ['1 round + 1 round per three levels', '1 round + 1 round/3 levels'],
  ['1 round/level or 1 hour/level; see text', '1 round/level'],
  ['One day/level', '1 day/level'],
  ['2d4 rounds (D)', '5 rounds'],
  ['2d 4h', '2 days + 4 hours'],
  ['1,5 hours', '1.5 hours'],
  ['One usage per two levels', ''],
  ['See text', ''],
])('the duration “%s” is “%s”', (line, formula) => {
  expect(formatDurationFormula(readDurationFormula(line))).toBe(formula)
  expect(readDurationFormula(formula)).toEqual(readDurationFormula(line))
})

test.each([
  ['20-ft.-radius spread', '20 ft'],
  ['20', '20 ft'],
  ['Cylinder (10-ft. radius, 40 ft. high)', '10 ft'],
  ['Circle, centered on you, with a radius of 400 ft. + 40 ft./level', '400 ft + 40 ft/level'],
  ['Up to 10-ft.-radius/level emanation', '10 ft/level'],
  ['2-mile-radius circle', '10560 ft'],
  ['All enemies within 50 ft.', '50 ft'],
  ['30-ft. cone-shaped burst', ''],
  ['120-ft. line', ''],
  ['30-ft. cube/level (S)', ''],
])('the area “%s” has the radius “%s”', (line, formula) => {
  expect(formatRadiusFormula(readRadiusFormula(line))).toBe(formula)
  expect(readRadiusFormula(formula)).toEqual(readRadiusFormula(line))
})
