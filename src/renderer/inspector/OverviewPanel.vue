<script setup lang="ts">
import { Radar, Sparkles, UserPlus } from '@lucide/vue'
import AuraList from '@renderer/auras/AuraList.vue'
import RecentEvents from '@renderer/events/RecentEvents.vue'
import { eventMenu } from '@renderer/events/event-menu'
import { useCampaign } from '@renderer/stores/campaign'
import { keysOf, runCommand, titleOf } from '@renderer/stores/commands'
import { useScene, useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiExplained from '@renderer/ui/UiExplained.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import { type Aura, standing, strongestFirst } from '@shared/world/aura'
import { computed } from 'vue'

const campaign = useCampaign()
const view = useViewStore()
const scene = useScene()

const auras = computed(() => {
  const { map } = view
  const { atlas, auras: all } = scene.value
  const top = map && atlas.frameOf(map.id)?.top
  // A top map holds what lies past its edge too, since no other map would list that.
  const isHere = ({ spot, part }: Aura): boolean =>
    !!map &&
    !!spot &&
    (top === map.id
      ? spot.top === top
      : spot.map === map.id || atlas.touches(map, spot, part.radius))
  return standing(all.filter(isHere)).sort(strongestFirst)
})
</script>

<template>
  <UiPanel :title="campaign.settings.name">
    <div class="actions">
      <UiButton
        :icon="Sparkles"
        look="primary"
        :title="titleOf('cast-log')"
        @click="runCommand('cast-log')"
        >Log a casting</UiButton
      >
      <UiButton :icon="Radar" :title="titleOf('scan-start')" @click="runCommand('scan-start')"
        >Detect Magic</UiButton
      >
      <UiMenu :entries="eventMenu()">
        <UiButton drops :title="titleOf('event-log')">Other event</UiButton>
      </UiMenu>
      <UiButton :icon="UserPlus" :title="titleOf('person-add')" @click="runCommand('person-add')"
        >Add a person</UiButton
      >
    </div>
    <UiSection v-if="campaign.rules.residue" title="Magic here">
      <template v-if="auras.length > 0" #aside
        ><span class="small muted"><UiExplained text="Band, twinkles and DC" /></span
      ></template>
      <AuraList v-if="auras.length > 0" :auras />
      <p v-else class="muted">
        None at this time. Log a casting, or press <kbd>{{ keysOf('palette') }}</kbd> and type who
        casts what.
      </p>
    </UiSection>
    <RecentEvents />
  </UiPanel>
</template>

<style scoped>
.actions {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
  gap: var(--space-2);
}
</style>
