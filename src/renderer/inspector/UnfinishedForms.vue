<script setup lang="ts">
import { PencilLine, X } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { type Unfinished, useUnfinishedStore } from '@renderer/stores/unfinished'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import { notify } from '@renderer/ui/toasts'
import { EVENT_NAMES } from '@shared/campaign/event-words'

const campaign = useCampaign()
const view = useViewStore()
const unfinished = useUnfinishedStore()

function titleOf({ kind, draft }: Unfinished): string {
  const words =
    kind === 'new-person'
      ? ['New person', draft.name]
      : [EVENT_NAMES[draft.kind], campaign.value.get('people', draft.who)?.name, draft.what]
  return words.filter(Boolean).join(' · ')
}

function discard(form: Unfinished): void {
  unfinished.discard(form.resumes)
  notify(`Discarded: ${titleOf(form)}`, { label: 'Undo', run: () => unfinished.keep(form) })
}
</script>

<template>
  <section v-if="unfinished.setAside.length > 0" aria-label="Unfinished">
    <div v-for="form in unfinished.setAside" :key="form.resumes" class="row">
      <button class="item grow" :title="`Finish: ${titleOf(form)}`" @click="view.select(form)">
        <PencilLine />
        <span class="truncate"><span class="muted">Finish:</span> {{ titleOf(form) }}</span>
      </button>
      <UiButton :icon="X" :label="`Discard ${titleOf(form)}`" look="quiet" @click="discard(form)" />
    </div>
  </section>
</template>

<style scoped>
section {
  max-height: 112px;
  padding: var(--space-1) var(--space-2);
  overflow: auto;
  border-top: 1px solid var(--line);
  background: var(--raised);
}

.item > svg {
  color: var(--accent);
}
</style>
