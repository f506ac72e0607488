<script setup lang="ts">
import { call } from '@renderer/bridge'
import { notify } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import type { GameMap } from '@shared/campaign/map'
import { IMAGE_LIMITS } from '@shared/contract/assets'
import { withImage } from '@shared/maps/map-edits'
import { messageOf, Refusal } from '@shared/refusal'
import { useFileDialog } from '@vueuse/core'
import { shallowRef } from 'vue'
import { editMap } from '../editing'
import { chosenImages } from '../picture/picture-layer'

const { map } = defineProps<{ map: GameMap }>()

const ROWS = [
  { role: 'image', name: 'Your image', without: 'None: a blank grid' },
  { role: 'playerImage', name: 'Players’ image', without: 'None: handouts use yours' },
] as const
type Role = (typeof ROWS)[number]['role']
/** Proportions that differ by less than this share look the same. */
const UNSEEN_STRETCH = 0.01

const problem = shallowRef<string>()
const chooser = useFileDialog({
  accept: '.png,.jpg,.jpeg,.webp,.svg',
  multiple: false,
  reset: true,
})
let choosingFor: Role = 'image'

function choose(role: Role): void {
  choosingFor = role
  chooser.open()
}

async function use(file: File, role: Role): Promise<void> {
  if (file.size > IMAGE_LIMITS.bytes) {
    throw new Refusal(`Choose an image under ${IMAGE_LIMITS.bytes / 1e6} MB.`)
  }
  const image = await call('asset-add', { bytes: new Uint8Array(await file.arrayBuffer()) })
  await editMap(map.id, 'Change the image of', (old, campaign) => {
    const next =
      role === 'image' ? withImage(campaign, old, image) : { ...old, playerImage: image.asset }
    const stretch = (next.width * image.height) / (next.height * image.width)
    if (Math.abs(stretch - 1) > UNSEEN_STRETCH) {
      notify('That image has other proportions, so it is stretched to keep everything in place.')
    }
    return next
  })
  chosenImages.value++
}

chooser.onChange(async (files) => {
  problem.value = undefined
  if (files?.[0])
    await use(files[0], choosingFor).catch((error) => (problem.value = messageOf(error)))
})

const remove = (role: Role): Promise<void> =>
  editMap(map.id, 'Remove an image of', (old) => ({ ...old, [role]: undefined }))
</script>

<template>
  <UiSection title="Images">
    <div
      v-for="{ role, name, without } in ROWS"
      :key="role"
      class="row"
      role="group"
      :aria-label="name"
    >
      <div class="grow">
        {{ name }}
        <p v-if="!map[role]" class="small muted">{{ without }}</p>
      </div>
      <UiButton v-if="map[role]" look="quiet" @click="remove(role)">Remove</UiButton>
      <UiButton @click="choose(role)">{{ map[role] ? 'Swap…' : 'Choose…' }}</UiButton>
    </div>
    <UiNotice v-if="problem" tone="error">{{ problem }}</UiNotice>
  </UiSection>
</template>
