import type { Input, OperationName, Output } from '@shared/contract'
import type { Authority } from '../authority'

/** Gets input that has passed the operation's schema. */
export type Handler<Name extends OperationName> = (
  input: Input<Name>,
  authority: Authority,
) => Output<Name> | Promise<Output<Name>>

/** One handler for each operation of an area of the contract. */
export type Handlers<Area> = { [Name in keyof Area & OperationName]: Handler<Name> }
