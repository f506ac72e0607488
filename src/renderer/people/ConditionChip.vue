<script setup lang="ts">
import { GLOSSARY } from '@renderer/ui/glossary'
import { CONDITION_COLOURS } from '@renderer/ui/token-look'
import type { Reaction } from '@shared/campaign/person'
import { CONDITIONS } from '@shared/rules/conditions'
import { figure } from '@shared/words'

/** With no reaction, it stands for a crowd that splits among all four. */
defineProps<{ reaction?: Reaction; hp: number; heads?: number }>()
</script>

<template>
  <span
    class="condition small"
    :style="{ background: reaction ? CONDITION_COLOURS[reaction] : '#d5d8e2' }"
    :title="
      reaction
        ? `${CONDITIONS[reaction].meaning}\nHP: ${GLOSSARY.HP}`
        : 'They split evenly among the four conditions.'
    "
  >
    {{ heads ? `${figure(heads)} × ` : ''
    }}{{ reaction ? CONDITIONS[reaction].name : 'Mixed conditions' }} · severity {{ figure(hp) }}
  </span>
</template>

<style scoped>
.condition {
  width: fit-content;
  padding: 1px 8px;
  border-radius: 10px;
  color: #16181f;
  font-weight: 600;
}
</style>
