import type { InjectionKey, Ref } from 'vue'

export interface FormContext {
  /** The last refusal, until the GM next types. */
  failure: Readonly<Ref<{ message: string; field?: string } | undefined>>
  /** The names of the fields that are on screen, and so can show a refusal themselves. */
  fields: Set<string>
}

export const formKey: InjectionKey<FormContext> = Symbol('form')

/** A field named `spells` answers for `spells.0.casterLevel`, and for `events.0.spells` too. */
export function answersFor(name: string, path: string | undefined): boolean {
  return `.${path}.`.includes(`.${name}.`)
}
