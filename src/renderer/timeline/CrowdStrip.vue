<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { figure } from '@shared/words'
import { computed } from 'vue'
import { type Crowd, overlap, type Sheet, type Stretch, xOf } from './layout'
import { useTimelineStore } from './store'

const { crowds, sheet, height } = defineProps<{
  crowds: Crowd[]
  sheet: Sheet
  near: Stretch
  height: number
}>()
const campaign = useCampaign()
const timeline = useTimelineStore()

const bars = computed(() => {
  const most = Math.max(10, ...crowds.map(({ count }) => count))
  return crowds.map((crowd) => {
    const left = Math.round(xOf(crowd.from, sheet))
    const width = Math.max(1, Math.round(xOf(crowd.to + 1, sheet)) - left - 1)
    const tall = Math.round(height * Math.max(0.2, Math.sqrt(crowd.count / most)))
    const title = `${figure(crowd.count)} here. Click to zoom in.`
    return { ...crowd, title, style: `left: ${left}px; width: ${width}px; height: ${tall}px` }
  })
})
</script>

<template>
  <i
    v-for="{ from, to, title, style } in bars.filter((bar) => overlap(bar, near))"
    :key="from"
    class="crowd"
    :class="{ planned: from > campaign.now }"
    :style
    :title
    @click="timeline.fit(from, to)"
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
