import { encode } from '@msgpack/msgpack'
import type { Broadcast, Input, OperationName, Output } from '@shared/contract'
import { ASSET_PATH } from '@shared/contract/assets'
import { LONGEST_PROBLEM, type NumberedBroadcast, type Transport } from '@shared/contract/wire'
import { messageOf, Refusal } from '@shared/refusal'
import { httpTransport } from './http-transport'

declare global {
  interface Window {
    /** Set by the desktop's preload. */
    afterglow?: Transport
  }
}

const transport = window.afterglow ?? httpTransport()
const broadcasts = new EventTarget()
let lastHeard = 0

transport.listen((message) => {
  const { serial, broadcast } = JSON.parse(message) as NumberedBroadcast
  lastHeard = serial
  broadcasts.dispatchEvent(new CustomEvent('broadcast', { detail: broadcast }))
})

/** Resolves only once every broadcast that the operation caused has reached the listeners. */
export async function call<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  // Unlike a structured clone, MessagePack reads through Vue's proxies.
  const reply = await transport.send(encode({ name, input }, { ignoreUndefined: true }))
  while (lastHeard < (reply.after ?? 0)) {
    await new Promise((heard) => broadcasts.addEventListener('broadcast', heard, { once: true }))
  }
  if (reply.refusal) throw new Refusal(reply.refusal.message, reply.refusal.field)
  return reply.value as Output<Name>
}

/** Returns the function that stops listening. */
export function onBroadcast(listener: (broadcast: Broadcast) => void): () => void {
  const hear = (event: Event): void => listener((event as CustomEvent<Broadcast>).detail)
  broadcasts.addEventListener('broadcast', hear)
  return () => broadcasts.removeEventListener('broadcast', hear)
}

export function assetUrl(asset: string): string {
  return new URL(ASSET_PATH + asset, location.href).href
}

/** Writes to the log that Help opens. Errors that nothing catches go there by themselves. */
export function logProblem(error: unknown): void {
  console.error(error)
  const problem = (error instanceof Error && error.stack) || messageOf(error)
  call('log-add', { problem: problem.slice(0, LONGEST_PROBLEM) }).catch(() => undefined)
}

window.addEventListener('error', (event) => logProblem(event.error ?? event.message))
window.addEventListener('unhandledrejection', (event) => logProblem(event.reason))
