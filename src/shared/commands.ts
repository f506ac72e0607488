export interface CommandInfo {
  label: string
  menu: 'File' | 'Edit' | 'Table' | 'Time' | 'View' | 'Help'
  /** In Electron's accelerator spelling. */
  keys?: string
  /** Commands of one menu are parted by a line where this changes. */
  group?: string
}

/** Everything that a menu, a key or the palette can ask for. The window does the work. */
export const COMMANDS = {
  'campaign-new': { label: 'New campaign…', menu: 'File', keys: 'CmdOrCtrl+N' },
  'campaign-open': { label: 'Open campaign…', menu: 'File', keys: 'CmdOrCtrl+O' },
  'campaign-close': { label: 'Close campaign', menu: 'File' },
  'file-import': {
    label: 'Import a map, sheet or calendar…',
    menu: 'File',
    keys: 'CmdOrCtrl+I',
    group: 'sheets',
  },
  'people-export': { label: 'Export people as CSV…', menu: 'File', group: 'sheets' },
  'events-export': { label: 'Export events as CSV…', menu: 'File', group: 'sheets' },
  'spells-export': { label: 'Export your own spells as CSV…', menu: 'File', group: 'sheets' },

  undo: { label: 'Undo', menu: 'Edit', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', menu: 'Edit', keys: 'CmdOrCtrl+Shift+Z' },
  'selection-delete': { label: 'Delete selection', menu: 'Edit', keys: 'Delete', group: 'select' },

  palette: { label: 'Log, find or do anything', menu: 'Table', keys: 'CmdOrCtrl+K' },
  'cast-log': { label: 'Log a casting', menu: 'Table', keys: 'C' },
  'event-log': { label: 'Log another event', menu: 'Table', keys: 'E' },
  'scan-start': { label: 'Detect Magic', menu: 'Table', keys: 'D' },
  'person-add': { label: 'Add a person', menu: 'Table', keys: 'P' },

  'view-map': { label: 'Map', menu: 'View', keys: 'CmdOrCtrl+1' },
  'view-people': { label: 'People', menu: 'View', keys: 'CmdOrCtrl+2' },
  'view-timeline': { label: 'Timeline', menu: 'View', keys: 'CmdOrCtrl+3' },
  'view-handouts': { label: 'Handouts', menu: 'View', keys: 'CmdOrCtrl+4' },
  'view-rules': { label: 'Rules', menu: 'View', keys: 'CmdOrCtrl+5' },
  'theme-switch': { label: 'Switch light or dark', menu: 'View', group: 'look' },

  'help-keys': { label: 'Keyboard shortcuts', menu: 'Help', keys: '?' },
  'help-manual': { label: 'Manual', menu: 'Help', keys: 'F1' },
  'help-sample': { label: 'Start a fresh sample campaign', menu: 'Help' },
} as const satisfies Record<string, CommandInfo>

export type CommandId = keyof typeof COMMANDS
