import type { z } from 'zod'
import { type Input, type OperationName, OPERATIONS, type Output } from '@shared/contract'
import { accept, Refusal } from '@shared/refusal'
import { schedulerHandlers } from '../scheduler/handlers'
import type { Authority } from './authority'
import { appHandlers } from './handlers/app'
import { assetHandlers } from './handlers/assets'
import { campaignHandlers } from './handlers/campaign'
import type { Handler } from './handlers/handler'
import { importHandlers } from './handlers/imports'
import { printingHandlers } from './handlers/printing'
import { safekeepingHandlers } from './handlers/safekeeping'

const HANDLERS: { [Name in OperationName]: Handler<Name> } = {
  ...appHandlers,
  ...campaignHandlers,
  ...assetHandlers,
  ...importHandlers,
  ...printingHandlers,
  ...safekeepingHandlers,
  ...schedulerHandlers,
}

/** Checks the input, which may be anything whatever its type says, and runs the operation. */
export async function perform<Name extends OperationName>(
  authority: Authority,
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  if (!Object.hasOwn(OPERATIONS, name)) throw new Refusal('Afterglow has no such operation.')
  const schema: z.ZodType = OPERATIONS[name].input
  return HANDLERS[name](accept(schema, input) as Input<Name>, authority)
}
