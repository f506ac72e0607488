import { logProblem } from '@renderer/bridge'
import { messageOf, Refusal } from '@shared/refusal'
import { shallowRef } from 'vue'

export interface Toast {
  id: number
  message: string
  tone: 'plain' | 'error'
  action?: { label: string; run: () => unknown }
  /** It tells of the latest change, so the next change makes it untrue. */
  isOfChange?: boolean
}

const MOST_SHOWN = 3
let lastId = 0

export const toasts = shallowRef<Toast[]>([])

export function notify(
  message: string,
  action?: Toast['action'],
  tone: Toast['tone'] = 'plain',
): void {
  show({ message, tone, action })
}

export function notifyOfChange(message: string, action?: Toast['action']): void {
  dismissChange()
  show({ message, tone: 'plain', action, isOfChange: true })
}

export function dismissChange(): void {
  toasts.value = toasts.value.filter((toast) => !toast.isOfChange)
}

/** Their buttons would otherwise act on whichever campaign is opened next. */
export function dismissCampaignNews(): void {
  toasts.value = toasts.value.filter((toast) => !toast.isOfChange && !toast.action)
}

function show(toast: Omit<Toast, 'id'>): void {
  const others = toasts.value.filter(({ message }) => message !== toast.message)
  toasts.value = [...others, { ...toast, id: ++lastId }].slice(-MOST_SHOWN)
}

export function dismiss(id: number): void {
  toasts.value = toasts.value.filter((toast) => toast.id !== id)
}

/** For a failure that has no field to stand beside. Vue sends every uncaught one here. */
export function reportError(error: unknown): void {
  if (!(error instanceof Refusal)) logProblem(error)
  notify(messageOf(error), undefined, 'error')
}
