<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiSection from '@renderer/ui/UiSection.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { formatMoment } from '@shared/calendar/time-text'
import { clueAt, findersOf } from '@shared/investigation/clues'
import type { Origin } from '@shared/world/part'
import { listed } from '@shared/words'
import { computed } from 'vue'
import ChanceMeter from './ChanceMeter.vue'
import DeadlineTime from './DeadlineTime.vue'

const { origin } = defineProps<{ origin: Origin }>()
const campaign = useCampaign()
const view = useViewStore()

/** A planned origin is shown as it will be when it arises. */
const moment = computed(() => Math.max(view.moment, origin.at))
const clue = computed(() => clueAt(campaign.value, origin, moment.value))
</script>

<template>
  <UiSection v-if="clue?.prospects.length" title="Who can still find it">
    <template v-if="!clue.foundBy" #aside><span class="tag">Not found yet</span></template>
    <p v-if="clue.foundBy" class="row">
      <span class="tag accent long">Found by {{ listed(findersOf(campaign, clue.key)) }}</span>
    </p>
    <p v-if="moment > view.moment" class="small muted">
      Counted from when it arises, {{ formatMoment(moment, campaign.calendar) }}.
    </p>
    <table class="table">
      <thead>
        <tr>
          <th scope="col">Who</th>
          <th scope="col">Chance</th>
          <th scope="col" title="How much longer a 10 on the die makes it out">On a 10</th>
          <th scope="col"><UiTerm term="deadline">On a 20</UiTerm></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ person, dc, chance, tenUntil, deadline } in clue.prospects" :key="person.id">
          <th scope="row">{{ person.name }}</th>
          <td v-if="dc === undefined && deadline === undefined" colspan="3" class="muted">
            Carries all that is left of it
          </td>
          <template v-else>
            <td><ChanceMeter :chance /></td>
            <td><DeadlineTime :deadline="tenUntil" :moment /></td>
            <td><DeadlineTime :deadline :moment /></td>
          </template>
        </tr>
      </tbody>
    </table>
  </UiSection>
</template>

<style scoped>
.table :is(th, td) {
  padding-inline: 0 var(--space-2);
  vertical-align: top;
}

tbody th {
  max-width: 96px;
}
</style>
