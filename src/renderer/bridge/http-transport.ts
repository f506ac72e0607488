import { decode } from '@msgpack/msgpack'
import { BROADCAST_CHANNEL, CALL_CHANNEL, type Reply, type Transport } from '@shared/contract/wire'

const UNREACHABLE =
  'Afterglow has stopped, so this was not saved. Start it again and open the address that it prints.'

/** Addresses are relative to the page, whose own path holds the token. */
export function httpTransport(): Transport {
  const events = new EventSource(BROADCAST_CHANNEL)
  const settled = new Promise((resolve) => {
    events.addEventListener('hello', resolve)
    events.addEventListener('error', resolve)
  })
  return {
    async send(body) {
      await settled
      const response = await fetch(CALL_CHANNEL, { method: 'POST', body }).catch(() => undefined)
      if (!response?.ok) return { refusal: { message: UNREACHABLE } }
      return decode(await response.arrayBuffer()) as Reply
    },
    listen(listener) {
      const hear = (event: MessageEvent<string>): void => listener(event.data)
      events.addEventListener('message', hear)
      // A later greeting follows a lost connection, and tells the window to fetch its state again.
      void settled.then(() => events.addEventListener('hello', hear))
    },
  }
}
