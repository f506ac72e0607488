<script setup lang="ts">
import {
  AutocompleteAnchor,
  AutocompleteContent,
  AutocompleteInput,
  AutocompleteItem,
  AutocompleteRoot,
} from 'reka-ui'
import { computed, shallowRef, watch } from 'vue'
import UiField, { type FieldProps } from './UiField.vue'

defineOptions({ inheritAttrs: false })
const { suggest, ...field } = defineProps<
  FieldProps & { suggest: (text: string) => readonly { name: string; detail?: string }[] }
>()
const emit = defineEmits<{ chosen: [] }>()
const model = defineModel<string | undefined>()

const MOST_SUGGESTIONS = 8
const open = shallowRef(false)
const text = shallowRef('')
const suggestions = computed(() => suggest(text.value).slice(0, MOST_SUGGESTIONS))

watch(model, (value = '') => value !== text.value.trim() && (text.value = value), {
  immediate: true,
})
watch(text, (typed) => (model.value = typed.trim() || undefined), { flush: 'sync' })

/** With more than one, the text may as well be a new name that begins like them. */
function complete(): void {
  const [only, other] = suggestions.value
  const typed = text.value.trim().toLowerCase()
  if (open.value && typed && !other && only?.name.toLowerCase().startsWith(typed))
    text.value = only.name
}
</script>

<template>
  <UiField v-slot="{ control }" v-bind="{ ...field }">
    <AutocompleteRoot
      v-model="text"
      :open="open && suggestions.length > 0"
      ignore-filter
      open-on-click
      @update:open="open = $event"
    >
      <AutocompleteAnchor>
        <AutocompleteInput
          class="control"
          v-bind="{ ...control, ...$attrs }"
          @keydown.tab.exact="complete"
        />
      </AutocompleteAnchor>
      <AutocompleteContent
        class="suggestions floating"
        position="popper"
        :side-offset="4"
        aria-label="Suggestions"
      >
        <AutocompleteItem
          v-for="{ name: suggestion, detail } in suggestions"
          :key="suggestion"
          :value="suggestion"
          class="item"
          @select="$nextTick(() => emit('chosen'))"
        >
          <span class="grow truncate">{{ suggestion }}</span>
          <span class="small muted">{{ detail }}</span>
        </AutocompleteItem>
      </AutocompleteContent>
    </AutocompleteRoot>
  </UiField>
</template>

<style>
.suggestions {
  width: var(--reka-popper-anchor-width);
  min-width: 200px;
  padding: var(--space-1);
}
</style>
