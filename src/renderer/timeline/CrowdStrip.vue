<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { figure } from '@shared/words'
import { computed } from 'vue'
import { type Crowd, type Sheet, xOf } from './layout'
import { useTimelineStore } from './store'

const { crowds, sheet, height } = defineProps<{ crowds: Crowd[]; sheet: Sheet; height: number }>()
const campaign = useCampaign()
const timeline = useTimelineStore()
const most = computed(() => Math.max(10, ...crowds.map(({ count }) => count)))

function styleOf({ from, to, count }: Crowd): Record<string, string> {
  const left = Math.round(xOf(from, sheet))
  return {
    left: `${left}px`,
    width: `${Math.max(1, Math.round(xOf(to + 1, sheet)) - left - 1)}px`,
    height: `${Math.round(height * Math.max(0.2, Math.sqrt(count / most.value)))}px`,
  }
}
</script>

<template>
  <i
    v-for="(crowd, index) in crowds"
    :key="index"
    class="crowd"
    :class="{ planned: crowd.from > campaign.now }"
    :style="styleOf(crowd)"
    :title="`${figure(crowd.count)} here. Click to zoom in.`"
    @click="timeline.fit(crowd.from, crowd.to)"
  />
</template>

<style scoped>
.crowd {
  position: absolute;
  bottom: 0;
  border: 1px solid var(--line-strong);
  border-radius: 2px 2px 0 0;
  background: var(--line-strong);
  cursor: zoom-in;
}

.planned {
  background: var(--backdrop);
}

.crowd:hover {
  background: var(--accent);
}
</style>
