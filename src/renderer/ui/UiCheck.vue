<script setup lang="ts">
defineProps<{ label: string; hint?: string }>()
const model = defineModel<boolean>()
</script>

<template>
  <label class="check">
    <input v-model="model" type="checkbox" />
    <span>
      {{ label }}
      <span v-if="hint" class="hint small muted">{{ hint }}</span>
    </span>
  </label>
</template>

<style scoped>
.check {
  display: flex;
  gap: var(--space-2);
  padding: 3px 0;
  cursor: pointer;
}

input {
  flex: none;
  width: 15px;
  height: 15px;
  margin: 2px 0 0;
}

.hint {
  display: block;
}
</style>
