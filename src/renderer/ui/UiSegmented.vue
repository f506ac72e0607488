<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import type { Choice } from './choice'

defineProps<{ label: string; choices: readonly Choice<Value>[] }>()
const model = defineModel<Value>()
const group = useId()
</script>

<template>
  <div class="segmented" role="radiogroup" :aria-label="label">
    <label
      v-for="choice in choices"
      :key="choice.label"
      :class="{ chosen: choice.value === model }"
    >
      <input
        type="radio"
        :name="group"
        :checked="choice.value === model"
        @change="model = choice.value"
      />
      {{ choice.label }}
    </label>
  </div>
</template>

<style scoped>
.segmented {
  display: flex;
  min-height: var(--control);
  padding: 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
}

label {
  position: relative;
  display: grid;
  flex: auto;
  place-items: center;
  padding: 0 var(--space-2);
  border-radius: 4px;
  color: var(--muted);
  white-space: nowrap;
}

.chosen {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
</style>
