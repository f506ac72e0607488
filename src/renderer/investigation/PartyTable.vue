<script setup lang="ts" generic="Row extends { key: string }">
import PersonToken from '@renderer/ui/PersonToken.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import type { Person } from '@shared/campaign/person'
import { figure, signed } from '@shared/words'
import { shallowRef } from 'vue'

const BATCH = 40

defineProps<{ label: string; party: Person[]; rows: Row[] }>()
const limit = shallowRef(BATCH)
</script>

<template>
  <div class="frame" role="region" tabindex="0" :aria-label="label">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">Aura</th>
          <th v-for="person in party" :key="person.id" scope="col">
            <div class="row">
              <PersonToken :person :size="22" />
              <span>
                <strong>{{ person.name }}</strong>
                Spellcraft {{ signed(person.spellcraft) }}
              </span>
            </div>
          </th>
        </tr>
      </thead>
      <tbody>
        <slot name="first" />
        <tr v-for="row in rows.slice(0, limit)" :key="row.key">
          <slot :row />
        </tr>
      </tbody>
    </table>
    <UiButton v-if="rows.length > limit" look="quiet" @click="limit += BATCH">
      Show more ({{ figure(rows.length - limit) }} left)
    </UiButton>
  </div>
</template>

<style scoped>
.frame {
  min-height: 140px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
}

thead th {
  position: sticky;
  top: 0;
  background: var(--raised);
  white-space: nowrap;
}

thead th:first-child {
  min-width: 230px;
}

strong {
  display: block;
  max-width: 160px;
  overflow: hidden;
  color: var(--text);
  text-overflow: ellipsis;
}

.table :deep(:is(th, td)) {
  padding-inline: var(--space-3);
}

.table :deep(td) {
  white-space: nowrap;
}
</style>
