<script setup lang="ts">
import { Sparkle } from '@lucide/vue'
import { useScene } from '@renderer/stores/view'
import BandChip from '@renderer/ui/BandChip.vue'
import type { Point } from '@shared/maps/grid'
import { spellcraftChance } from '@shared/rules/check'
import { schoolOf } from '@shared/detection/survey'
import { counted, figure, percent } from '@shared/words'
import { type Aura, carrierName, readingOf } from '@shared/world/aura'
import { computed } from 'vue'
import type { Lens } from '../lens'
import type { Pick } from '../sights'
import { useMapStore } from '../store'

const { pixel, pick, lens } = defineProps<{
  pixel?: Point
  pick?: Pick
  lens: Lens
  /** For the keyboard's crosshair, what it is on is read out. */
  isSpoken: boolean
}>()

const MOST_LISTED = 6
const GAP = 22
/** The most room that the card can need. */
const ROOM = { x: 320, y: 260 }

const scene = useScene()
const maps = useMapStore()

const reading = computed(() => pick?.auras[0] && readingOf(pick.auras, scene.value.rules))
const finder = computed(() => (maps.mode === 'chance' ? maps.finder : undefined))

const position = computed(() => {
  const { x = 0, y = 0 } = pixel ?? {}
  const across =
    x > Math.max(lens.width - ROOM.x, lens.width / 2) ? ['right', lens.width - x] : ['left', x]
  const down =
    y > Math.max(lens.height - ROOM.y, lens.height / 2) ? ['bottom', lens.height - y] : ['top', y]
  return Object.fromEntries([across, down].map(([side, at]) => [side, `${Number(at) + GAP}px`]))
})

function detailOf(aura: Aura): string {
  const carrier = carrierName(aura)
  const school = maps.mode === 'school' && schoolOf(aura.part.origin)
  return [carrier ? `${aura.kind} on ${carrier}` : aura.kind, school].filter(Boolean).join(', ')
}
</script>

<template>
  <div :aria-live="isSpoken ? 'polite' : 'off'">
    <div
      v-if="pick && (reading || pick.token || pick.inset)"
      class="hover floating stack tight"
      data-testid="map-hover"
      :style="position"
    >
      <template v-if="pick.token">
        <strong class="truncate">{{ pick.token.name }}</strong>
        <p v-if="pick.token.presence?.death" class="small">Dead</p>
        <p v-for="(condition, index) in pick.token.presence?.conditions" :key="index" class="small">
          {{ condition.heads ? `${figure(condition.heads)} with ` : '' }}{{ condition.name }},
          severity {{ condition.hp }}
        </p>
      </template>
      <template v-if="reading">
        <p class="row total">
          <BandChip :band="reading.band" />
          <span class="grow">{{ counted(reading.twinkles, 'twinkle') }}</span>
          <strong>DC {{ figure(reading.dc) }}</strong>
        </p>
        <p v-if="finder">
          {{ finder.name }} notices it:
          <strong>{{ percent(spellcraftChance(finder.spellcraft, reading.dc)) }}</strong>
        </p>
        <ul class="list small">
          <li v-for="(aura, index) in pick.auras.slice(0, MOST_LISTED)" :key="index" class="row">
            <span class="grow truncate">
              {{ aura.part.origin.name }} <span class="muted">{{ detailOf(aura) }}</span>
            </span>
            <Sparkle v-if="aura.kind === 'active'" />
            {{ figure(aura.twinkles) }}
          </li>
          <li v-if="pick.auras.length > MOST_LISTED" class="muted">
            and {{ figure(pick.auras.length - MOST_LISTED) }} weaker
          </li>
        </ul>
      </template>
      <p v-if="pick.inset && !pick.token" class="small muted">
        Double-click to open {{ pick.inset.map.name }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.hover {
  position: absolute;
  z-index: 51;
  width: max-content;
  max-width: 290px;
  padding: var(--space-2) var(--space-3);
  pointer-events: none;
}

.total {
  gap: var(--space-3);
  white-space: nowrap;
}

.list {
  padding-top: var(--space-1);
  border-top: 1px solid var(--line);
}

.list svg {
  width: 12px;
  height: 12px;
}
</style>
