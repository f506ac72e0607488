export interface Choice<Value> {
  value: Value
  label: string
}

export function choicesOf<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ value, label: value }))
}

/** Each name stands for its position in the list. */
export function positionsOf(names: readonly (string | { name: string })[]): Choice<number>[] {
  return names.map((item, value) => ({ value, label: typeof item === 'string' ? item : item.name }))
}
