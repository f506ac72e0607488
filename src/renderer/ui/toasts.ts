import { logProblem } from '@renderer/bridge'
import { messageOf, Refusal } from '@shared/refusal'
import { shallowRef } from 'vue'

export interface Toast {
  id: number
  message: string
  tone: 'plain' | 'error'
  action?: { label: string; run: () => unknown }
}

const MOST_SHOWN = 3
let lastId = 0

export const toasts = shallowRef<Toast[]>([])

export function notify(
  message: string,
  action?: Toast['action'],
  tone: Toast['tone'] = 'plain',
): void {
  const others = toasts.value.filter((toast) => toast.message !== message)
  toasts.value = [...others, { id: ++lastId, message, tone, action }].slice(-MOST_SHOWN)
}

export function dismiss(id: number): void {
  toasts.value = toasts.value.filter((toast) => toast.id !== id)
}

/** For a failure that has no field to stand beside. Vue sends every uncaught one here. */
export function reportError(error: unknown): void {
  if (!(error instanceof Refusal)) logProblem(error)
  notify(messageOf(error), undefined, 'error')
}
