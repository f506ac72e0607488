import { decode } from '@msgpack/msgpack'
import type { Broadcast, Input, OperationName } from '@shared/contract'
import type { NumberedBroadcast, Reply } from '@shared/contract/wire'
import { messageOf, Refusal } from '@shared/refusal'
import type { Authority } from '../authority/authority'
import { perform } from '../authority/perform'

interface Call {
  name: OperationName
  input: Input<OperationName>
}

/** Main's end of the window's transport, the same in both hosts. */
export class WindowLink {
  private serial = 0

  constructor(
    private readonly authority: Authority,
    deliver: (message: string) => void,
  ) {
    authority.subscribe((broadcast) => {
      this.serial++
      deliver(this.message(broadcast))
    })
  }

  message(broadcast: Broadcast): string {
    return JSON.stringify({ serial: this.serial, broadcast } satisfies NumberedBroadcast)
  }

  async answer(request: Uint8Array): Promise<Reply> {
    const before = this.serial
    const reply = await this.attempt(request)
    return this.serial > before ? { ...reply, after: this.serial } : reply
  }

  private async attempt(request: Uint8Array): Promise<Reply> {
    try {
      const { name, input } = decode(request) as Call
      return { value: await perform(this.authority, name, input) }
    } catch (error) {
      if (error instanceof Refusal)
        return { refusal: { message: error.message, field: error.field } }
      this.authority.host.profile.log(error)
      return {
        refusal: {
          message: `That did not work: ${messageOf(error)}. The log, under Help, has the details.`,
        },
      }
    }
  }
}
