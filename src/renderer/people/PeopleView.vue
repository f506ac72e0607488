<script setup lang="ts">
import { SearchX, UserPlus, Users } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { runCommand, titleOf } from '@renderer/stores/commands'
import { useScene, useViewStore } from '@renderer/stores/view'
import BandChip from '@renderer/ui/BandChip.vue'
import PersonToken from '@renderer/ui/PersonToken.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import UiText from '@renderer/ui/UiText.vue'
import { formatMoment } from '@shared/calendar/time-text'
import type { Id } from '@shared/campaign/fields'
import { byTypeThenName } from '@shared/campaign/person'
import { matching } from '@shared/entry/name-match'
import { CONDITIONS } from '@shared/rules/conditions'
import type { Band } from '@shared/rules/house-rules'
import { signed } from '@shared/words'
import { readingOf, standing } from '@shared/world/aura'
import type { Presence } from '@shared/world/scene'
import { computed, shallowRef } from 'vue'
import ConditionChip from './ConditionChip.vue'
import { describeEnd, describePool, describeType } from './person-words'

const campaign = useCampaign()
const view = useViewStore()
const scene = useScene()

const FILTERS = [
  { label: 'Everyone', value: () => true },
  { label: 'Party', value: ({ person }: Presence) => person.type === 'pc' },
  { label: 'With a condition', value: ({ conditions }: Presence) => conditions.length > 0 },
]
const filter = shallowRef(FILTERS[0]?.value)
const search = shallowRef<string>()
const most = shallowRef(100)

const people = computed(() => {
  const all = scene.value.people.filter((presence) => filter.value?.(presence))
  all.sort((a, b) => byTypeThenName(a.person, b.person))
  return search.value ? matching(all, ({ person }) => person.name, search.value) : all
})

const carried = computed(() => scene.value.auras.filter(({ carrier }) => carrier))

function bandOn(id: Id): Band | undefined {
  const auras = standing(carried.value.filter(({ carrier }) => carrier?.id === id))
  return auras.length > 0 ? readingOf(auras, scene.value.rules).band : undefined
}

const rows = computed(() =>
  people.value.slice(0, most.value).map((row) => ({ ...row, band: bandOn(row.person.id) })),
)
const isSelected = (id: Id): boolean =>
  view.selection?.kind === 'person' && view.selection.id === id
</script>

<template>
  <div class="people">
    <header class="view-header">
      <h1>People</h1>
      <template v-if="scene.people.length > 0">
        <UiText v-model="search" label="Find a person" placeholder="Find…" hide-label />
        <UiSegmented v-model="filter" label="Show" :choices="FILTERS" />
        <UiButton
          :icon="UserPlus"
          look="primary"
          :title="titleOf('person-add')"
          @click="runCommand('person-add')"
          >Add a person</UiButton
        >
      </template>
    </header>
    <div class="page">
      <UiEmpty v-if="scene.people.length === 0" :icon="Users" title="Nobody is here yet">
        Add the party, the villain and a few bystanders, or paste them in from a spreadsheet.
        <template #buttons>
          <UiButton :icon="UserPlus" look="primary" @click="runCommand('person-add')"
            >Add a person</UiButton
          >
          <UiButton @click="runCommand('file-import')">Import a sheet…</UiButton>
        </template>
      </UiEmpty>
      <UiEmpty v-else-if="rows.length === 0" :icon="SearchX" title="Nobody matches"
        >Change the search or the filter.</UiEmpty
      >
      <table v-else class="table">
        <thead>
          <tr>
            <th>Name</th>
            <th>Where</th>
            <th class="number"><UiTerm term="Spellcraft" /></th>
            <th>Magic on them</th>
            <th><UiTerm term="pool">Pool</UiTerm></th>
            <th><UiTerm term="condition">Conditions</UiTerm></th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ person, spot, pool, conditions, death, band } in rows"
            :key="person.id"
            :class="{ selected: isSelected(person.id) }"
            @click="view.select({ kind: 'person', id: person.id })"
          >
            <th scope="row">
              <button class="name row">
                <PersonToken :person :size="28" :dead="!!death" />
                <span>
                  <strong>{{ person.name }}</strong>
                  <br /><span class="small muted">{{ describeType(person) }}</span>
                </span>
              </button>
            </th>
            <td class="where muted truncate">
              {{ campaign.get('maps', spot?.map)?.name ?? 'On no map' }}
            </td>
            <td class="number">
              {{ person.magician || person.spellcraft ? signed(person.spellcraft) : '' }}
            </td>
            <td><BandChip v-if="band" :band /></td>
            <td>{{ describePool(pool) }}</td>
            <td>
              <span v-if="death" class="muted"
                >Dead since {{ formatMoment(death.at, campaign.calendar) }}</span
              >
              <div
                v-for="(condition, index) in conditions"
                :key="index"
                class="condition-line row wrap"
              >
                <ConditionChip
                  :reaction="condition.reaction"
                  :hp="condition.hp"
                  :heads="condition.heads"
                />
                <span class="small">{{ CONDITIONS[condition.reaction].meaning }}</span>
                <span class="small muted">{{ describeEnd(condition, campaign.calendar) }}</span>
              </div>
            </td>
          </tr>
        </tbody>
      </table>
      <UiButton v-if="people.length > most" @click="most += 200"
        >Show more ({{ people.length - most }})</UiButton
      >
    </div>
  </div>
</template>

<style scoped>
.people {
  display: flex;
  flex-direction: column;
  height: 100%;
}

header {
  row-gap: var(--space-1);
  padding-block: var(--space-1);
}

.page {
  padding-top: var(--space-2);
}

thead {
  white-space: nowrap;
}

.where {
  max-width: 160px;
}

h1 {
  margin-right: auto;
}

header > * {
  max-width: 100%;
}

tbody tr {
  cursor: pointer;
}

tbody tr:hover {
  background: var(--surface);
}

tbody tr.selected {
  background: var(--accent-soft);
}

.name {
  min-width: 170px;
  padding: 0;
  border: 0;
  background: none;
  text-align: left;
  cursor: pointer;
}

.condition-line {
  row-gap: 0;
  padding: 2px 0;
}
</style>
