<script setup lang="ts">
import type { Table } from '@shared/sheets/csv'
import { figure } from '@shared/words'

defineProps<{ table: Table; count: number }>()
</script>

<template>
  <div class="sample" role="region" aria-label="Preview" tabindex="0">
    <table class="table">
      <thead>
        <tr>
          <th v-for="column in table.columns" :key="column" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in table.rows" :key="index">
          <td v-for="(cell, position) in row" :key="position" class="truncate">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </div>
  <p v-if="count > table.rows.length" class="small muted">
    The first {{ table.rows.length }} of {{ figure(count) }}.
  </p>
</template>

<style scoped>
.sample {
  min-height: 64px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

th {
  position: sticky;
  top: 0;
  background: var(--raised);
  white-space: nowrap;
}

td {
  max-width: 240px;
}
</style>
