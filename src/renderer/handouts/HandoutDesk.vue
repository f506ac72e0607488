<script setup lang="ts">
import { Copy, Image, MessageSquareText, MonitorUp, Trash2 } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { commitRemoval } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu, { type MenuEntry } from '@renderer/ui/UiMenu.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { reportError } from '@renderer/ui/toasts'
import { superseded } from '@shared/handouts/from-scans'
import type { Handout } from '@shared/handouts/handout'
import { layOut } from '@shared/handouts/layout'
import { sheetOf } from '@shared/handouts/sheet'
import { isCardOutdated } from '@shared/handouts/witness-card'
import { computedAsync, refDebounced } from '@vueuse/core'
import { computed } from 'vue'
import HandoutFields from './HandoutFields.vue'
import PageDesk from './PageDesk.vue'
import { linkedArt } from './art'
import { useDraft } from './draft'
import { copyImage, copyMarkdown, playerPage, saveMarkdown, savePng } from './exports'
import { showToPlayers } from './player-link'

const { handout } = defineProps<{ handout: Handout }>()

const campaign = useCampaign()
const isOutdated = computed(() => isCardOutdated(campaign.value, handout))

const draft = useDraft(() => handout)
const sheet = computed(() => sheetOf(draft.value))
/** Laying out many maps at every key would hold up the typing. */
const LONG = { scans: 10, pause: 300 }
const settled = refDebounced(sheet, () => (handout.findings.length > LONG.scans ? LONG.pause : 0))
// The words and the pictures change together, so the preview never mixes two states.
const preview = computedAsync(
  async () => {
    const current = settled.value
    const art = await linkedArt(current)
    const crops = current.sections.flatMap(({ chart }) => chart?.art ?? [])
    return { lost: crops.filter((crop) => !art.has(crop)), page: layOut(current, art) }
  },
  undefined,
  { onError: reportError },
)

const FORMATS: MenuEntry[] = [
  { label: 'Copy as image', icon: Copy, run: () => playerPage(draft.value).then(copyImage) },
  { label: 'Copy as Markdown', icon: Copy, run: () => copyMarkdown(draft.value) },
  {
    label: 'Save PNG',
    icon: Image,
    group: 'save',
    run: () => playerPage(draft.value).then(savePng),
  },
  {
    label: 'Save Markdown',
    icon: MessageSquareText,
    group: 'save',
    run: () => saveMarkdown(draft.value),
  },
]

function remove(): Promise<void> {
  const { id } = handout
  return commitRemoval(`Deleted “${sheet.value.title}”.`, 'Delete a handout', 'handouts', id)
}
</script>

<template>
  <PageDesk :preview="preview?.page" :finished="() => playerPage(draft)">
    <template #first>
      <UiButton :icon="MonitorUp" look="primary" @click="showToPlayers(draft)">
        Show to players
      </UiButton>
    </template>
    <template #last>
      <UiMenu :entries="FORMATS">
        <UiButton drops>For chat</UiButton>
      </UiMenu>
      <span class="grow" />
      <UiButton :icon="Trash2" label="Delete handout" look="quiet" @click="remove" />
    </template>
    <UiNotice v-if="isOutdated" tone="warning">
      The past has been edited, so they would now have felt something else, or nothing. This card is
      as it was made.
    </UiNotice>
    <UiNotice v-if="superseded(campaign).has(handout.id)" tone="warning">
      Its scan has been resolved again, and now tells something else. This page is as it was made.
    </UiNotice>
    <HandoutFields v-model="draft" :lost="preview?.lost ?? []" />
  </PageDesk>
</template>
