<script setup lang="ts">
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import type { Choice } from '@renderer/ui/choice'
import { cropFor, type Handout, imageFor, type Picture } from '@shared/handouts/handout'
import { computed, shallowRef } from 'vue'
import { withCrops } from './crop'

const { lost } = defineProps<{
  /** Crops that were kept but are gone from the campaign's folder. */
  lost: string[]
}>()
const handout = defineModel<Handout>({ required: true })

const cutting = shallowRef<Picture>()
const grounds = computed(() => handout.value.findings.map(({ ground }) => ground))

const choices = computed((): Choice<Picture>[] => {
  const has = (image: 'image' | 'playerImage'): boolean =>
    grounds.value.some(({ map }) => map?.[image])
  const none: Choice<Picture> = { value: 'none', label: 'No map' }
  const diagram = 'Diagram only'
  if (!has('image') && !has('playerImage')) return [{ value: 'players', label: diagram }, none]
  return [
    { value: 'players', label: has('playerImage') ? 'The players’ picture' : 'Your own picture' },
    ...(has('playerImage') && has('image')
      ? [{ value: 'gm', label: 'Your own picture' } as const]
      : []),
    { value: 'diagram', label: diagram },
    none,
  ]
})

const notice = computed((): { tone: 'info' | 'warning'; text: string } | undefined => {
  const { picture } = handout.value
  const pictured = grounds.value.filter((ground) => imageFor(ground, picture))
  const going = pictured.filter((ground) => {
    const crop = cropFor(ground, picture)
    return crop && !lost.includes(crop)
  })
  if (cutting.value) return undefined
  if (going.some(({ crop, map }) => crop?.from !== map?.playerImage)) {
    const text = 'Your own map picture goes out, cut to the scanned area. Check it for secrets.'
    return { tone: 'warning', text }
  }
  if (going.length < pictured.length) {
    const text = 'A map picture is missing or cannot be read, so the diagram goes out in its place.'
    return { tone: 'warning', text }
  }
  const text = going[0] ? 'The players’ picture goes out, cut to the scanned area.' : undefined
  return { tone: 'info', text: text ?? 'No map picture goes out.' }
})

async function choose(picture: Picture = 'players'): Promise<void> {
  cutting.value = picture
  try {
    const cut = await withCrops({ ...handout.value, picture })
    if (cutting.value !== picture) return
    // The lines may have been edited while the picture was being cut.
    const findings = handout.value.findings.map((finding, index) => ({
      ...finding,
      ground: cut.findings[index]?.ground ?? finding.ground,
    }))
    handout.value = { ...handout.value, picture, findings }
  } finally {
    if (cutting.value === picture) cutting.value = undefined
  }
}
</script>

<template>
  <UiSelect
    label="Map"
    :choices
    :hint="cutting && 'Cutting out the picture…'"
    :model-value="cutting ?? handout.picture"
    @update:model-value="choose"
  />
  <UiNotice v-if="notice" :tone="notice.tone" class="small">{{ notice.text }}</UiNotice>
</template>
