import { call } from '@renderer/bridge'
import { reportError } from '@renderer/ui/toasts'
import { computedAsync } from '@vueuse/core'
import type { Ref } from 'vue'

type AppInfo = Awaited<ReturnType<typeof call<'app-info'>>>

export function useAppInfo(): Readonly<Ref<AppInfo | undefined>> {
  return computedAsync(() => call('app-info', {}), undefined, { onError: reportError })
}
