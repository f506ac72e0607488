import { figure } from '../words'
import { FEET_PER_UNIT, type Unit } from './map'

/** The unit for radii and ranges on a map, which are too short for its kilometres or miles. */
export function shortUnit(unit: Unit | undefined): 'ft' | 'm' {
  return unit === 'm' || unit === 'km' ? 'm' : 'ft'
}

/** In the map's system of units, and in whichever of its two suits the length. */
export function formatLength(feet: number, mapUnit: Unit | undefined): string {
  const short = shortUnit(mapUnit)
  const long = short === 'm' ? 'km' : 'mi'
  const unit = feet >= FEET_PER_UNIT[long] ? long : short
  return `${figure(Math.round((feet / FEET_PER_UNIT[unit]) * 10) / 10)} ${unit}`
}
