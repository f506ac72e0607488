import { reportError } from '@renderer/ui/toasts'
import { type CommandId, type CommandInfo, COMMANDS } from '@shared/commands'
import { onScopeDispose, shallowReactive } from 'vue'

const handlers = shallowReactive(new Map<CommandId, () => unknown>())
const isMac = navigator.userAgent.includes('Macintosh')

export const commandList = Object.entries(COMMANDS).map(([id, info]) => ({
  id: id as CommandId,
  ...(info as CommandInfo),
}))

/** Makes a command work from its key, the menus and the palette, for as long as the caller lives. */
export function useCommand(id: CommandId, handler: () => unknown): void {
  handlers.set(id, handler)
  onScopeDispose(() => handlers.get(id) === handler && handlers.delete(id))
}

export function isAvailable(id: CommandId): boolean {
  return handlers.has(id)
}

export async function runCommand(id: CommandId): Promise<void> {
  try {
    await handlers.get(id)?.()
  } catch (error) {
    reportError(error)
  }
}

/** A command's keys as this system writes them. */
export function keysOf(id: CommandId): string | undefined {
  return (COMMANDS[id] as CommandInfo).keys?.replace('CmdOrCtrl', isMac ? '⌘' : 'Ctrl')
}

/** A command's name with its keys, for a tooltip. */
export function titleOf(id: CommandId): string {
  return keysOf(id) ? `${COMMANDS[id].label} (${keysOf(id)})` : COMMANDS[id].label
}

export function commandFor(event: KeyboardEvent): CommandId | undefined {
  const pressed = event.key.replace('Arrow', '').replace(' ', 'Space').toLowerCase()
  // Shift turns a digit into a sign, so only the key's place says which digit it was.
  const digit = event.shiftKey ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined
  return commandList.find(({ keys }) => {
    const parts = keys?.split('+') ?? []
    const key = parts.at(-1)?.toLowerCase()
    // Which signs and digits need Shift depends on the keyboard's layout.
    const shiftMatters = key !== undefined && /^[a-z]/.test(key)
    return (
      (key === pressed || (digit !== undefined && keys === `Shift+${digit}`)) &&
      parts.includes('CmdOrCtrl') === (isMac ? event.metaKey : event.ctrlKey) &&
      parts.includes('Alt') === event.altKey &&
      (!shiftMatters || parts.includes('Shift') === event.shiftKey)
    )
  })?.id
}
