import type { z } from 'zod'

/** Input that Afterglow turns down, with words that tell the GM what to do about it. */
export class Refusal extends Error {
  /** `field` is the dotted path of the input at fault, so that a form can show it in place. */
  constructor(
    message: string,
    readonly field?: string,
  ) {
    super(message)
  }
}

/** Checks a value against a schema, and refuses it with the first fault found. */
export function accept<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new Refusal(issue?.message ?? 'That input is not valid.', issue?.path.join('.'))
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
