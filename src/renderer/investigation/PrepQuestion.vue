<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import TimeField from '@renderer/fields/TimeField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useReached } from '@renderer/stores/replay'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { clueAuras } from '@shared/investigation/clues'
import { sceneIfReachable } from '@shared/investigation/horizon'
import { ifPartyArrives } from '@shared/investigation/prep'
import { Refusal } from '@shared/refusal'
import { percent } from '@shared/words'
import { placeOf } from '@shared/world/atlas'
import { originLabel } from '@shared/world/part'
import { computed, watchEffect } from 'vue'
import AuraHeading from './AuraHeading.vue'
import ChanceMeter from './ChanceMeter.vue'
import PartyTable from './PartyTable.vue'
import { whereItIs } from './clue-words'
import { usePrepStore } from './prep-store'

const MOST_SITES = 100

const campaign = useCampaign()
const view = useViewStore()
const prep = usePrepStore()

const moment = computed({
  get: () => prep.moment ?? view.moment,
  set: (chosen?: number) => (prep.moment = chosen),
})

const isReached = useReached(campaign, () => moment.value)

const delays = computed(() => {
  const { minute, hour } = campaign.value.calendar.seconds
  return { '−1h': -hour, '+10m': 10 * minute, '+1h': hour, '+8h': 8 * hour }
})

/** Where the clues are then and where they are now, each place once. The chosen one stays listed. */
const sites = computed(() => {
  const auras = [...(isReached.value ? [moment.value] : []), view.moment].flatMap((at) =>
    clueAuras(campaign.value, sceneIfReachable(campaign.value, at)?.auras ?? [], at),
  )
  const all = auras.flatMap((aura) => {
    const label = `${originLabel(aura.part.origin)} (${whereItIs(campaign.value, aura)})`
    return aura.spot ? { place: placeOf(aura.spot), label } : []
  })
  const byPlace = new Map<string, (typeof all)[number]>()
  for (const site of [prep.site ?? [], all].flat()) {
    const key = JSON.stringify(site.place)
    if (byPlace.size < MOST_SITES && !byPlace.has(key)) byPlace.set(key, site)
  }
  return [...byPlace.values()]
})
const choices = computed(() =>
  sites.value
    .map((site) => ({ value: site, label: site.label }))
    .sort((a, b) => a.label.localeCompare(b.label)),
)
watchEffect(() => isReached.value && (prep.site ??= sites.value[0]))

const answer = computed(() => {
  if (!isReached.value) return undefined
  try {
    return prep.site && ifPartyArrives(campaign.value, prep.site.place, moment.value)
  } catch (error) {
    if (error instanceof Refusal) return error.message
    throw error
  }
})
</script>

<template>
  <div class="question row wrap">
    <div class="where">
      <UiSelect v-model="prep.site" label="Where they stand" :choices />
    </div>
    <UiButton class="beside" :icon="MapPin" @click="prep.pickOnMap">Pick on the map</UiButton>
    <TimeField v-model="moment" label="When they get there" required />
    <div class="beside row delays">
      <UiButton v-for="(delay, name) in delays" :key="name" look="quiet" @click="moment += delay">
        {{ name }}
      </UiButton>
    </div>
  </div>
  <p v-if="!isReached" class="muted">Working out what is left by then…</p>
  <UiNotice v-else-if="typeof answer === 'string'" tone="error">{{ answer }}</UiNotice>
  <UiNotice v-else-if="!answer">There are no clues then. Pick a place, or another time.</UiNotice>
  <UiNotice v-else-if="answer.finds.length === 0">
    They would find nothing there then: no aura is within reach of Detect Magic.
  </UiNotice>
  <template v-else>
    <p class="muted">
      Each one’s chance with a full turn about and three rounds of Detect Magic. Asking changes
      nothing in the campaign.
    </p>
    <PartyTable
      label="What they could find"
      :party="answer.party.map(({ person }) => person)"
      :rows="answer.finds"
    >
      <template #first>
        <tr>
          <th scope="row"><strong>That there is any magic</strong></th>
          <td v-for="{ person, senses } in answer.party" :key="person.id">
            <ChanceMeter :chance="senses" />
          </td>
        </tr>
      </template>
      <template #default="{ row: { aura, reading, odds } }">
        <AuraHeading :aura :reading />
        <td v-for="(one, seat) in odds" :key="seat">
          <span v-if="!one" class="muted">carries it</span>
          <template v-else>
            <ChanceMeter :chance="one.madeOut" />
            <template v-for="[secret, chance] in one.secrets" :key="secret">
              <p v-if="chance > 0 && secret !== 'school'" class="small">
                <span class="muted">
                  {{ secret === 'age' && one.secrets.has('school') ? 'age, school' : secret }}
                </span>
                {{ percent(chance) }}
              </p>
            </template>
          </template>
        </td>
      </template>
    </PartyTable>
  </template>
</template>

<style scoped>
.question {
  align-items: start;
}

.where {
  flex: 0 1 380px;
}

.question > :deep(.field) {
  width: 200px;
}

/* Level with the fields' boxes, below their labels. */
.beside {
  margin-top: 20px;
}

.delays {
  gap: 0;
}
</style>
