import type { z } from 'zod'

export interface Operation<Schema extends z.ZodType, Output> {
  input: Schema
  /** Never set: it only carries the type. */
  output?: () => Output
}

/** Declares an operation, as in `takes(schema).gives<Output>()`. */
export function takes<Schema extends z.ZodType>(
  input: Schema,
): { gives: <Output = void>() => Operation<Schema, Output> } {
  return { gives: () => ({ input }) }
}
