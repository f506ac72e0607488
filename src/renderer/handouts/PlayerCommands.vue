<script setup lang="ts">
import { useCommand } from '@renderer/stores/commands'
import { notify } from '@renderer/ui/toasts'
import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { clearPlayerWindow, openPlayerWindow, playerWindow, toggleBlackout } from './player-link'
import { shown } from './shown'

useCommand('player-open', openPlayerWindow)
useCommand('player-clear', clearPlayerWindow)
useCommand('player-blackout', () => {
  toggleBlackout()
  if (!playerWindow.value) notify('The player window is not open.')
  else
    notify(playerWindow.value.blackout ? 'The blackout is lifted.' : 'The player window is black.')
})

// This lives as long as one campaign is open, and what players were shown goes with it.
shown.value = undefined
clearPlayerWindow()
onScopeDispose(clearPlayerWindow)
useEventListener('pagehide', clearPlayerWindow)
</script>

<template><slot /></template>
