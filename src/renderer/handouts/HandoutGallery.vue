<script setup lang="ts">
import { Radar, Sparkles } from '@lucide/vue'
import { assetUrl } from '@renderer/bridge'
import { useCampaign } from '@renderer/stores/campaign'
import type { Id } from '@shared/campaign/fields'
import { superseded } from '@shared/handouts/from-scans'
import { cropFor, type Handout } from '@shared/handouts/handout'
import { lastSent, playerWindow } from './player-link'
import { shown } from './shown'

defineProps<{ handouts: Handout[]; current: Id | undefined }>()
const campaign = useCampaign()

function isOnShow({ id }: Handout): boolean {
  return id === lastSent.value && !!playerWindow.value?.showing && !playerWindow.value.blackout
}

/** A quarter circle fills only a corner of its crop, so the thumbnail moves in on that. */
function thumbnail({ findings: [first], picture }: Handout): Record<string, string> | undefined {
  const asset = first && cropFor(first.ground, picture)
  if (!asset) return undefined
  const { facing } = first.ground
  const backgroundImage = `url(${assetUrl(asset)})`
  if (facing === undefined) return { backgroundImage, backgroundSize: '150%' }
  const angle = (facing * Math.PI) / 180
  const backgroundPosition = `${50 + 38 * Math.sin(angle)}% ${50 - 38 * Math.cos(angle)}%`
  return { backgroundImage, backgroundSize: '400%', backgroundPosition }
}
</script>

<template>
  <ul class="list" aria-label="Kept handouts">
    <li v-for="handout in handouts" :key="handout.id">
      <button class="item" :aria-current="handout.id === current" @click="shown = handout.id">
        <span class="thumbnail" :style="thumbnail(handout)">
          <component :is="handout.card ? Sparkles : Radar" v-if="!thumbnail(handout)" />
        </span>
        <span class="grow">
          <span class="truncate">{{ handout.title || 'Handout' }}</span>
          <span class="small muted truncate">{{ handout.date }}</span>
          <span v-if="isOnShow(handout)" class="tag accent">On show</span>
          <span v-if="superseded(campaign).has(handout.id)" class="tag warning">Outdated</span>
        </span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  content-visibility: auto;
  contain-intrinsic-size: auto 46px;
}

.thumbnail {
  display: grid;
  flex: none;
  place-items: center;
  width: 36px;
  height: 36px;
  border: 2px solid #d9bb82;
  border-radius: 50%;
  background: #f5e9ca center;
  color: #7d2416;
}

.truncate {
  display: block;
}
</style>
