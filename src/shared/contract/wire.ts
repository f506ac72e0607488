import type { Broadcast } from '.'

/** Failures travel as data, because an error loses its fields between processes. */
export interface Reply {
  value?: unknown
  refusal?: { message: string; field?: string }
  /** The last broadcast made during the call, which the window must hear before the reply. */
  after?: number
}

export interface NumberedBroadcast {
  serial: number
  broadcast: Broadcast
}

/** What a host gives the window. */
export interface Transport {
  /** `request` is `{ name, input }` as MessagePack. */
  send: (request: Uint8Array<ArrayBuffer>) => Promise<Reply>
  /** `message` is a `NumberedBroadcast` as JSON. */
  listen: (listener: (message: string) => void) => void
}

export const CALL_CHANNEL = 'call'
export const BROADCAST_CHANNEL = 'broadcasts'

/** The most characters of one error that the window sends to the log. */
export const LONGEST_PROBLEM = 10_000
