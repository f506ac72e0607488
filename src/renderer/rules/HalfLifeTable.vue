<script setup lang="ts">
import ChanceMeter from '@renderer/investigation/ChanceMeter.vue'
import BandChip from '@renderer/ui/BandChip.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import type { Calendar } from '@shared/calendar/calendar'
import { formatDuration } from '@shared/calendar/duration-text'
import { halvingsOf } from '@shared/rules/calculator'
import { spellcraftChance } from '@shared/rules/check'
import type { HouseRules } from '@shared/rules/house-rules'
import { halfLifeMinutes } from '@shared/rules/strength'
import { figure } from '@shared/words'

const { calendar } = defineProps<{
  power?: number
  spellcraft?: number
  rules: HouseRules
  calendar: Calendar
}>()

function duration(minutes: number): string {
  return formatDuration(Math.round(minutes * calendar.seconds.minute), calendar)
}
</script>

<template>
  <section class="card stack tight">
    <h2>How it fades</h2>
    <p v-if="power === undefined" class="muted">Enter a spell level and a caster level.</p>
    <template v-else>
      <p class="muted">
        Its <UiTerm term="power" /> is {{ figure(power) }} <UiTerm term="twinkles" />, and its
        <UiTerm term="half-life" /> is {{ duration(halfLifeMinutes(power, rules)) }}.
      </p>
      <table class="table" aria-label="Half-lives">
        <thead>
          <tr>
            <th scope="col">After</th>
            <th scope="col" class="number">Twinkles</th>
            <th scope="col"><UiTerm term="band">Band</UiTerm></th>
            <th scope="col" class="number"><UiTerm term="DC" /></th>
            <th v-if="spellcraft !== undefined" scope="col" class="number">Seeker’s chance</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ minutes, twinkles, band, dc } in halvingsOf(power, rules)" :key="minutes">
            <th scope="row">{{ minutes === 0 ? 'The casting' : duration(minutes) }}</th>
            <td class="number">{{ figure(twinkles) }}</td>
            <td><BandChip :band /></td>
            <td class="number">{{ figure(dc) }}</td>
            <td v-if="spellcraft !== undefined" class="number">
              <ChanceMeter :chance="spellcraftChance(spellcraft, dc)" />
            </td>
          </tr>
        </tbody>
      </table>
    </template>
  </section>
</template>
