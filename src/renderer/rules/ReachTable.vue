<script setup lang="ts">
import UiExplained from '@renderer/ui/UiExplained.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { type ReachRow, reachesOf } from '@shared/rules/calculator'
import type { HouseRules } from '@shared/rules/house-rules'
import { capitalised, figure } from '@shared/words'

const { rules } = defineProps<{ effect?: number; rules: HouseRules }>()

function whoFeels({ leastMp, needed }: ReachRow): string {
  if (leastMp === -Infinity) return 'Everyone and everything'
  if (leastMp < Infinity) return `MP ${figure(leastMp)} and up, with no roll`
  if (needed === undefined) return 'Nobody'
  return `MP 1 and up, on d${rules.senseDie} + skill ≥ ${figure(needed)}`
}
</script>

<template>
  <section class="card stack tight">
    <h2>How far it is felt</h2>
    <p v-if="effect === undefined" class="muted">Enter a spell level or an effect.</p>
    <template v-else>
      <p class="muted">
        Its <UiTerm term="effect" /> of {{ figure(effect) }} is divided by each distance’s
        <UiTerm term="cost" />, and rounded down.
      </p>
      <table class="table" aria-label="Reach">
        <thead>
          <tr>
            <th scope="col">Up to</th>
            <th scope="col" class="number">Cost</th>
            <th scope="col" class="number"><UiTerm term="felt effect">Felt</UiTerm></th>
            <th scope="col">Who feels it</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in reachesOf(effect, rules)" :key="row.distance">
            <th scope="row">{{ capitalised(row.distance) }}</th>
            <td class="number">{{ figure(row.cost) }}</td>
            <td class="number">{{ figure(row.felt) }}</td>
            <td :class="{ muted: row.leastMp === Infinity }">
              <UiExplained :text="whoFeels(row)" />
            </td>
          </tr>
        </tbody>
      </table>
    </template>
  </section>
</template>
