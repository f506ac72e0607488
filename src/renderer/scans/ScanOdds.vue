<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import type { ScanRequest } from '@shared/campaign/scan'
import { type Candidate, secretsOf, type Survey } from '@shared/detection/survey'
import { namesApart } from '@shared/entry/references'
import { spellcraftChance } from '@shared/rules/check'
import { counted, figure, percent, listedBriefly } from '@shared/words'
import { type Aura, carrierName, outranks } from '@shared/world/aura'
import { computed, shallowRef } from 'vue'

const { survey, bonus, rounds } = defineProps<{ survey: Survey; bonus: number; rounds: number }>()
const include = defineModel<ScanRequest['include']>({ required: true })
const campaign = useCampaign()
const most = shallowRef(30)

// One order for both kinds, so that a row stays put when it is ticked.
const rows = computed((): (Candidate & { reason?: string })[] =>
  [...survey.candidates, ...survey.leftOut].sort((a, b) => b.reading.twinkles - a.reading.twinkles),
)

const names = computed(() =>
  namesApart(
    campaign.value,
    rows.value.map(({ aura }) => aura),
  ),
)

const chance = (dc: number | undefined, round: number): string =>
  dc === undefined || rounds < round ? '–' : percent(spellcraftChance(bonus, dc))

function chances(candidate: Candidate): string[] {
  const secrets = secretsOf(candidate, campaign.value.rules)
  return [
    chance(candidate.reading.dc, 2),
    chance(secrets.get('age'), 3),
    chance(secrets.get('spell'), 3),
  ]
}

function bearersOf({ aura, alsoBorne }: Candidate): string {
  const named = (auras: Aura[]): string =>
    listedBriefly([...new Set(auras.flatMap((one) => carrierName(one) ?? []))])
  const hidden = alsoBorne.filter((other) => outranks(aura, other))
  return hidden.length > 0
    ? `Hides what clings to ${named(hidden)}`
    : `On ${named([aura, ...alsoBorne])}`
}

function toggle(key: string, isCounted: boolean): void {
  const { [key]: ruled, ...others } = include.value
  include.value =
    ruled === undefined || ruled === isCounted ? { ...others, [key]: !isCounted } : others
}
</script>

<template>
  <UiSection title="Chances">
    <p v-if="survey.sum">
      <strong>{{ chance(survey.sum.dc, 1) }}</strong> to sense magic at all:
      {{ counted(survey.sum.twinkles, 'twinkle') }}, <UiTerm term="DC" />
      {{ figure(survey.sum.dc) }}.
    </p>
    <p v-else class="muted">There is nothing to find in that area.</p>
    <table v-if="rows.length > 0" class="table small">
      <thead>
        <tr>
          <th>In the scan</th>
          <th class="number"><UiTerm term="made out">Seen</UiTerm></th>
          <th class="number"><UiTerm term="details">Details</UiTerm></th>
          <th class="number">Spell</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows.slice(0, most)" :key="row.key">
          <th scope="row">
            <label class="row" title="Untick what a wall or a lead box hides">
              <input
                type="checkbox"
                :checked="!row.reason"
                @change="toggle(row.key, !row.reason)"
              />
              <span
                >{{ names.get(row.aura.part.origin) }}
                <span class="muted dc">DC {{ figure(row.reading.dc) }}</span></span
              >
            </label>
            <p v-if="row.alsoBorne.length > 0 && !row.reason" class="muted bearers">
              {{ bearersOf(row) }}
            </p>
          </th>
          <td v-if="row.reason" colspan="3" class="muted reason">{{ row.reason }}</td>
          <template v-else>
            <td v-for="(cell, column) in chances(row)" :key="column" class="number">{{ cell }}</td>
          </template>
        </tr>
      </tbody>
    </table>
    <UiButton v-if="rows.length > most" look="quiet" @click="most += 100"
      >{{ rows.length - most }} more</UiButton
    >
  </UiSection>
</template>

<style scoped>
.table :is(th, td) {
  padding-inline: var(--space-1);
}

input {
  flex: none;
  margin: 0;
}

.bearers {
  padding-left: calc(var(--space-4) + var(--space-1));
  font-weight: normal;
}

.dc {
  white-space: nowrap;
}

.table .reason {
  text-align: right;
}
</style>
