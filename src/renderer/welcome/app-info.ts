import { call } from '@renderer/bridge'
import { reportError } from '@renderer/ui/toasts'
import type { Output } from '@shared/contract'
import { computedAsync } from '@vueuse/core'
import type { Ref } from 'vue'

export function useAppInfo(): Readonly<Ref<Output<'app-info'> | undefined>> {
  return computedAsync(() => call('app-info', {}), undefined, { onError: reportError })
}
