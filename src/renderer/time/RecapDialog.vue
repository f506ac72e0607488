<script setup lang="ts">
import { Download } from '@lucide/vue'
import TimeField from '@renderer/fields/TimeField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { pointerTool } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import { download } from '@renderer/ui/download'
import { afterShowing } from '@renderer/ui/progress'
import type { Moment } from '@shared/campaign/fields'
import { Refusal } from '@shared/refusal'
import { type Recap, recapMarkdown, recapOf } from '@shared/scheduler/recap'
import { figure } from '@shared/words'
import { computed, onMounted, shallowRef, watch } from 'vue'
import AnnouncementRow from './AnnouncementRow.vue'

const { since } = defineProps<{ since: Moment }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const typed = shallowRef(since)
const recap = shallowRef<Recap>()

const sides = computed(() =>
  [true, false].map((side) => recap.value?.sections.filter(({ isPast }) => isPast === side)),
)

async function lookBack(): Promise<void> {
  recap.value = await afterShowing('Looking back', () => recapOf(campaign.value, typed.value))
}
onMounted(lookBack)

// The palette opens over this, and what it starts must not be left behind it.
const view = useViewStore()
watch([() => view.selections, () => view.name, () => !!pointerTool.value], () => emit('close'))

function update(): Promise<void> {
  if (typed.value > campaign.value.now) throw new Refusal('Choose a time before now.', 'since')
  return lookBack()
}

function save(shown: Recap): void {
  const name = `${campaign.value.settings.name} - since last time`
  download(name, 'md', recapMarkdown(campaign.value, shown))
}
</script>

<template>
  <UiDialog v-if="recap" title="Since last time" :width="1000" @update:open="emit('close')">
    <div class="top">
      <UiForm :action="update" inline>
        <TimeField v-model="typed" label="Since" name="since" required />
      </UiForm>
      <p class="muted">{{ recap.period }}.</p>
    </div>
    <div class="sections">
      <div v-for="(sections, side) in sides" :key="side" class="stack">
        <section
          v-for="{ title, items, more, whenEmpty } in sections"
          :key="title"
          :aria-label="title"
        >
          <h3>{{ title }}</h3>
          <ul v-if="items.length > 0" class="list">
            <li v-for="(item, index) in items" :key="index">
              <AnnouncementRow :item @click="emit('close')" />
            </li>
          </ul>
          <p v-else class="muted">{{ whenEmpty }}</p>
          <p v-if="more > 0" class="muted">And {{ figure(more) }} more.</p>
        </section>
      </div>
    </div>
    <template #buttons>
      <UiButton :icon="Download" @click="save(recap)">Export as Markdown</UiButton>
      <span class="small muted">For your eyes: it names every secret.</span>
    </template>
  </UiDialog>
</template>

<style scoped>
.top {
  display: grid;
  grid-template-columns: 200px 1fr;
  align-items: end;
  gap: var(--space-3);
}

.top p {
  padding-bottom: 5px;
}

.sections {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr));
  align-items: start;
  gap: var(--space-3) var(--space-5);
}

h3 {
  margin-bottom: var(--space-1);
  padding-bottom: var(--space-1);
  border-bottom: 1px solid var(--line);
}

section p {
  padding: var(--space-1) var(--space-2);
}
</style>
