import { PLAYER_CHANNEL, type PlayerState, type ToPlayer } from '@renderer/player/messages'
import type { Id } from '@shared/campaign/fields'
import { Refusal } from '@shared/refusal'
import { fontCssFor } from '@shared/handouts/fonts'
import type { Handout } from '@shared/handouts/handout'
import { until } from '@vueuse/core'
import { shallowRef } from 'vue'
import { playerPage } from './exports'

const OPENING_PATIENCE = 10_000

const channel = new BroadcastChannel(PLAYER_CHANNEL)
const send = (message: ToPlayer): void => channel.postMessage(message)
/** Counts what was asked for, so that a slow handout cannot arrive after a later wish. */
let wishes = 0
let opening: Promise<unknown> | undefined

/** What the player window last said of itself, while it is open. */
export const playerWindow = shallowRef<PlayerState>()

/** The handout that was last sent to it. */
export const lastSent = shallowRef<Id>()

channel.onmessage = ({ data }: MessageEvent<PlayerState | ToPlayer>) => {
  if (data.type !== 'state') return
  playerWindow.value = data.open ? data : undefined
  // Another may still be open.
  if (!data.open) send({ type: 'report' })
}

export async function openPlayerWindow(): Promise<void> {
  if (playerWindow.value) return
  if (!opening) window.open('player.html', '_blank', 'noopener,popup,width=1120,height=700')
  await (opening ??= until(playerWindow).toBeTruthy({ timeout: OPENING_PATIENCE }))
  opening = undefined
  if (!playerWindow.value) {
    throw new Refusal('The player window did not open. Allow pop-ups for this page and try again.')
  }
}

/** It takes a handout and lays it out itself, so no page of the GM's can be passed to it. */
export async function showToPlayers(handout: Handout): Promise<void> {
  const wish = ++wishes
  const [{ body }] = await Promise.all([playerPage(handout), openPlayerWindow()])
  const fontCss = await fontCssFor(body)
  if (wish !== wishes) return
  send({ type: 'show', body, fontCss })
  lastSent.value = handout.id
}

export function clearPlayerWindow(): void {
  wishes++
  send({ type: 'clear' })
}

export function toggleBlackout(): void {
  wishes++
  send({ type: 'blackout' })
}

export function scrollPlayerWindow(screens: number): void {
  send({ type: 'scroll', screens })
}
