import { Menu, type MenuItemConstructorOptions, webContents } from 'electron'
import { type CommandId, type CommandInfo, COMMANDS } from '@shared/commands'

type Item = MenuItemConstructorOptions
type Run = (id: CommandId) => void

const LINE: Item = { type: 'separator' }
const IS_MAC = process.platform === 'darwin'

const STANDARD_ITEMS: Record<CommandInfo['menu'], Item[]> = {
  File: IS_MAC ? [] : [LINE, { role: 'quit' }],
  Edit: [LINE, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  Table: [],
  Time: [],
  Map: [],
  View: [
    LINE,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ],
  Help: [],
}

export function buildMenu(run: Run): Menu {
  const menus = Object.entries(STANDARD_ITEMS)
    .map(([label, standard]) => ({ label, submenu: [...commandItems(label, run), ...standard] }))
    .filter(({ submenu }) => submenu.length > 0)
  return Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...menus] : menus)
}

function commandItems(menu: string, run: Run): Item[] {
  const all = Object.entries(COMMANDS) as [CommandId, CommandInfo][]
  const commands = all.filter(([, command]) => command.menu === menu)
  return commands.flatMap(([id, command], index) => {
    const startsGroup = index > 0 && commands[index - 1]?.[1].group !== command.group
    return [...(startsGroup ? [LINE] : []), commandItem(id, command, run)]
  })
}

/** The window handles the keys, since only it knows when the GM is typing. The menu shows them. */
function commandItem(id: CommandId, { label, keys }: CommandInfo, run: Run): Item {
  return {
    id,
    label,
    accelerator: keys,
    registerAccelerator: false,
    click(_item, _window, event) {
      if (!event.triggeredByAccelerator) run(id)
      // macOS passes on any key that the window left alone, and its text fields undo only by menu.
      else if (id === 'undo' || id === 'redo') webContents.getFocusedWebContents()?.[id]()
    },
  }
}
