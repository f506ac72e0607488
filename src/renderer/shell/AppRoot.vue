<script setup lang="ts">
import { onBroadcast } from '@renderer/bridge'
import { useCampaignStore } from '@renderer/stores/campaign'
import { commandFor, isAvailable, runCommand, useCommand } from '@renderer/stores/commands'
import UiToasts from '@renderer/ui/UiToasts.vue'
import { useTheme } from '@renderer/ui/theme'
import WelcomeScreen from '@renderer/welcome/WelcomeScreen.vue'
import { useEventListener, useTitle } from '@vueuse/core'
import { TooltipProvider } from 'reka-ui'
import AppWorkspace from './AppWorkspace.vue'
import { ALWAYS_ON } from './features'

const store = useCampaignStore()
const theme = useTheme()

useTitle(() => (store.campaign ? `${store.campaign.settings.name} – Afterglow` : 'Afterglow'))
useCommand('theme-switch', () => (theme.value = theme.value === 'dark' ? 'light' : 'dark'))
onBroadcast((message) => message.type === 'command' && runCommand(message.id))

const TAKES_TYPING = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select'
const TAKES_EVERY_KEY = '[role=dialog], [role=menu]'

useEventListener('keydown', (event) => {
  const id = commandFor(event)
  if (!id || !isAvailable(id) || event.defaultPrevented) return
  const target = event.target as Element
  const isText = !(event.ctrlKey || event.metaKey || /^F\d/.test(event.key))
  const editsText = isText || ((id === 'undo' || id === 'redo') && !target.matches('select'))
  if (editsText && target.closest(`${TAKES_TYPING}, ${TAKES_EVERY_KEY}`)) return
  event.preventDefault()
  void runCommand(id)
})
</script>

<template>
  <TooltipProvider :delay-duration="350" disable-hoverable-content>
    <AppWorkspace v-if="store.campaign" :key="store.loads" />
    <WelcomeScreen v-else-if="store.loads > 0" />
    <component :is="feature" v-for="(feature, index) in ALWAYS_ON" :key="index" />
    <UiToasts />
    <section id="tooltips" aria-label="Explanations" />
  </TooltipProvider>
</template>
