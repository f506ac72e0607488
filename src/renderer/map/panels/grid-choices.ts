import type { Choice } from '@renderer/ui/choice'
import type { Grid } from '@shared/maps/grid'

export const GRID_CHOICES: Choice<Grid['kind']>[] = [
  { value: 'square', label: 'Squares' },
  { value: 'hex-rows', label: 'Hexes in rows' },
  { value: 'hex-columns', label: 'Hexes in columns' },
]
