<script setup lang="ts">
import { FolderOpen, Plus, Sparkles } from '@lucide/vue'
import { openCampaign } from '@renderer/stores/campaign'
import { runCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import { useTheme } from '@renderer/ui/theme'
import { notify } from '@renderer/ui/toasts'
import icon from '../../../resources/icon.svg'
import RecentCampaigns from './RecentCampaigns.vue'
import { useAppInfo } from './app-info'

const info = useAppInfo()
const theme = useTheme()

const explainDrop = (): void => notify('Open or start a campaign first, then drop the file on it.')
</script>

<template>
  <main class="welcome" @dragover.prevent @drop.prevent="explainDrop">
    <div class="column">
      <header class="stack">
        <img :src="icon" alt="" width="96" height="96" />
        <h1>Afterglow</h1>
        <p class="muted">
          Every spell leaves a trace. Keep track of where it lingers, who it marked, and what your
          players can still find.
        </p>
      </header>
      <h2 class="visually-hidden">Get started</h2>
      <div class="choices">
        <button class="card choice first" @click="runCommand('help-sample')">
          <Sparkles />
          <strong>Try the sample</strong>
          <span class="small muted">A short mystery, with hints that show you around</span>
        </button>
        <button class="card choice" @click="runCommand('campaign-new')">
          <Plus />
          <strong>New campaign</strong>
          <span class="small muted">Start with your own map and people</span>
        </button>
        <button class="card choice" @click="runCommand('campaign-open')">
          <FolderOpen />
          <strong>Open a campaign</strong>
          <span class="small muted">From its folder on this computer</span>
        </button>
      </div>
      <RecentCampaigns :recent="info?.recent.slice(0, 5) ?? []" @open="openCampaign" />
      <div class="links row wrap">
        <UiButton look="quiet" @click="runCommand('portable-open')">Open a portable file</UiButton>
        <UiButton look="quiet" @click="runCommand('help-calculator')">Calculator</UiButton>
        <UiButton look="quiet" @click="runCommand('help-manual')">Manual</UiButton>
        <UiButton look="quiet" @click="runCommand('theme-switch')">
          {{ theme === 'dark' ? 'Light' : 'Dark' }} theme
        </UiButton>
      </div>
    </div>
  </main>
</template>

<style scoped>
.welcome {
  display: flex;
  height: 100%;
  padding: var(--space-5);
  overflow: auto;
  background: radial-gradient(60% 50% at 50% 12%, rgb(132 98 230 / 16%), transparent);
}

.column {
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
  width: min(640px, 100%);
  margin: auto;
}

header {
  align-items: center;
  text-align: center;
}

h1 {
  font-size: 2.25rem;
  line-height: 1.1;
}

header p {
  max-width: 440px;
  font-size: 0.9375rem;
}

.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
  gap: var(--space-3);
}

.choice {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  padding: var(--space-4);
  text-align: left;
  cursor: pointer;
}

.choice:hover {
  background: var(--raised);
}

.first {
  border-color: var(--accent);
}

.choice svg {
  width: 22px;
  height: 22px;
  margin-bottom: var(--space-2);
  color: var(--accent);
}

.links {
  justify-content: center;
}

@media (max-height: 480px) {
  img {
    display: none;
  }
}
</style>
