<script setup lang="ts">
import type { Person } from '@shared/campaign/person'
import { DEAD_COLOUR, initialsOf, TOKEN_COLOURS } from './token-look'

const { size = 24 } = defineProps<{ person: Person; size?: number; dead?: boolean }>()
</script>

<template>
  <span
    class="token"
    :class="[person.type, { dead }]"
    :style="{ background: dead ? DEAD_COLOUR : TOKEN_COLOURS[person.type], '--size': `${size}px` }"
    :data-initials="dead ? '†' : initialsOf(person.name)"
    aria-hidden="true"
  />
</template>

<style scoped>
.token {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: var(--size);
  border-radius: 50%;
  color: #fff;
  font-size: calc(var(--size) * 0.42);
  font-weight: 600;
}

.token::before {
  content: attr(data-initials);
}

.dead {
  font-size: calc(var(--size) * 0.7);
  line-height: 1;
}

.object {
  border-radius: 20%;
}
</style>
