export interface Choice<Value> {
  value: Value
  label: string
}

export function choicesOf<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ value, label: value }))
}
