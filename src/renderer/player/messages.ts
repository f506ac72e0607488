/** The only link between the two windows. Neither holds a handle on the other. */
export const PLAYER_CHANNEL = 'player-window'

export type ToPlayer =
  | { type: 'show'; body: string; fontCss: string }
  | { type: 'clear' }
  | { type: 'blackout' }
  | { type: 'scroll'; screens: number }
  /** Asks for a `PlayerState`. */
  | { type: 'report' }

export interface PlayerState {
  type: 'state'
  open: boolean
  showing: boolean
  blackout: boolean
  /** There is more than fits on the screen. */
  scrolls: boolean
}
