export interface CommandInfo {
  label: string
  menu: 'File' | 'Edit' | 'Table' | 'Time' | 'Map' | 'View' | 'Help'
  /** In Electron's accelerator spelling. */
  keys?: string
  /** Commands of one menu are parted by a line where this changes. */
  group?: string
}

/** Everything that a menu, a key or the palette can ask for. The window does the work. */
export const COMMANDS = {
  'campaign-new': { label: 'New campaign…', menu: 'File', keys: 'CmdOrCtrl+N' },
  'campaign-open': { label: 'Open campaign…', menu: 'File', keys: 'CmdOrCtrl+O' },
  'campaign-rename': { label: 'Rename campaign…', menu: 'File' },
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
  'backups-show': { label: 'Backups…', menu: 'File', group: 'keep' },
  'portable-export': { label: 'Export as a portable file…', menu: 'File', group: 'keep' },
  'portable-open': { label: 'Open a portable file…', menu: 'File', group: 'keep' },

  undo: { label: 'Undo', menu: 'Edit', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', menu: 'Edit', keys: 'CmdOrCtrl+Shift+Z' },
  'selection-delete': { label: 'Delete selection', menu: 'Edit', keys: 'Delete', group: 'select' },

  palette: { label: 'Log, find or do anything', menu: 'Table', keys: 'CmdOrCtrl+K' },
  'cast-log': { label: 'Log a casting', menu: 'Table', keys: 'C' },
  'cast-repeat': { label: 'Repeat the last casting', menu: 'Table', keys: 'R' },
  'event-log': { label: 'Log another event', menu: 'Table', keys: 'E' },
  'scan-start': { label: 'Detect Magic', menu: 'Table', keys: 'D' },
  'person-add': { label: 'Add a person', menu: 'Table', keys: 'P' },

  'time-round': { label: 'Advance a round', menu: 'Time', keys: '1' },
  'time-minute': { label: 'Advance a minute', menu: 'Time', keys: '2' },
  'time-ten-minutes': { label: 'Advance 10 minutes', menu: 'Time', keys: '3' },
  'time-hour': { label: 'Advance an hour', menu: 'Time', keys: '4' },
  'time-rest': { label: 'Advance a night’s rest', menu: 'Time', keys: '5' },
  'time-day': { label: 'Advance a day', menu: 'Time', keys: '6' },
  'time-next': { label: 'Advance to the next event', menu: 'Time', keys: 'N' },
  'time-type': { label: 'Go to a duration or time…', menu: 'Time', keys: 'T' },
  'time-back-round': { label: 'Back a round', menu: 'Time', keys: 'Shift+1', group: 'back' },
  'time-back-minute': { label: 'Back a minute', menu: 'Time', keys: 'Shift+2', group: 'back' },
  'time-back-ten-minutes': {
    label: 'Back 10 minutes',
    menu: 'Time',
    keys: 'Shift+3',
    group: 'back',
  },
  'time-back-hour': { label: 'Back an hour', menu: 'Time', keys: 'Shift+4', group: 'back' },
  'time-back-rest': { label: 'Back a night’s rest', menu: 'Time', keys: 'Shift+5', group: 'back' },
  'time-back-day': { label: 'Back a day', menu: 'Time', keys: 'Shift+6', group: 'back' },
  'look-now': { label: 'Back to now', menu: 'Time', keys: '0', group: 'look' },
  'look-keep': { label: 'Make this now', menu: 'Time', group: 'look' },
  'clock-toggle': { label: 'Run or pause the live clock', menu: 'Time', keys: 'L' },
  'session-toggle': { label: 'Start or end a game session', menu: 'Time' },
  'session-tie': { label: 'Time between sessions…', menu: 'Time' },
  'session-recap': { label: 'Since last time', menu: 'Time' },
  'calendar-edit': { label: 'Calendar', menu: 'Time' },

  'player-open': { label: 'Open player window', menu: 'Table', group: 'players' },
  'player-blackout': {
    label: 'Black out player window',
    menu: 'Table',
    keys: 'B',
    group: 'players',
  },
  'player-clear': { label: 'Clear player window', menu: 'Table', group: 'players' },

  'map-new': { label: 'New blank grid…', menu: 'Map' },
  'map-settings': { label: 'Map settings', menu: 'Map', keys: 'Shift+M' },
  'map-scale': { label: 'Set the scale', menu: 'Map' },
  'map-ruler': { label: 'Ruler', menu: 'Map', keys: 'M', group: 'tools' },
  'map-snap': { label: 'Snap to the grid', menu: 'Map', keys: 'G', group: 'tools' },
  'map-actions': { label: 'Do something here…', menu: 'Map', keys: 'A', group: 'tools' },
  'map-token-next': { label: 'Next token', menu: 'Map', keys: 'K', group: 'tokens' },
  'map-token-previous': { label: 'Previous token', menu: 'Map', keys: 'Shift+K', group: 'tokens' },
  'map-move': { label: 'Move the selected people', menu: 'Map', keys: 'V', group: 'tokens' },
  'map-journey': { label: 'Draw a journey', menu: 'Map', keys: 'J', group: 'tokens' },
  'map-route': { label: 'Show routes', menu: 'Map', keys: 'Shift+J', group: 'tokens' },
  'map-overlay': { label: 'Next overlay mode', menu: 'Map', keys: 'O', group: 'look' },
  'map-zoom-in': { label: 'Zoom in', menu: 'Map', keys: 'Z', group: 'look' },
  'map-zoom-out': { label: 'Zoom out', menu: 'Map', keys: 'X', group: 'look' },
  'map-fit': { label: 'Fit the map', menu: 'Map', keys: 'F', group: 'look' },
  'map-up': { label: 'Out to the map around this', menu: 'Map', keys: 'U', group: 'look' },

  'view-map': { label: 'Map', menu: 'View', keys: 'CmdOrCtrl+1' },
  'view-people': { label: 'People', menu: 'View', keys: 'CmdOrCtrl+2' },
  'view-timeline': { label: 'Timeline', menu: 'View', keys: 'CmdOrCtrl+3' },
  'view-handouts': { label: 'Handouts', menu: 'View', keys: 'CmdOrCtrl+4' },
  'view-rules': { label: 'Rules', menu: 'View', keys: 'CmdOrCtrl+5' },
  'theme-switch': { label: 'Switch light or dark', menu: 'View', group: 'look' },

  'help-keys': { label: 'Keyboard shortcuts', menu: 'Help', keys: '?' },
  'help-manual': { label: 'Manual', menu: 'Help', keys: 'F1' },
  'help-terms': { label: 'Rule terms', menu: 'Help' },
  'help-calculator': { label: 'Residue and reach calculator', menu: 'Help' },
  'help-sample': { label: 'Start a fresh sample campaign', menu: 'Help' },
  'help-log': { label: 'Error log', menu: 'Help' },
} as const satisfies Record<string, CommandInfo>

export type CommandId = keyof typeof COMMANDS
