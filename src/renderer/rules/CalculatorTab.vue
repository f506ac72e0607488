<script setup lang="ts">
import RulesCalculator from './RulesCalculator.vue'
</script>

<template>
  <div class="page"><RulesCalculator /></div>
</template>

<style scoped>
.page {
  padding-inline: max(var(--space-5), 50% - 660px);
}
</style>
