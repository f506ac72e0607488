<script setup lang="ts" generic="Item extends object">
import { ArrowDown, ArrowUp, Plus, SlidersHorizontal, Trash2 } from '@lucide/vue'
import UiButton from '@renderer/ui/UiButton.vue'
import { answersFor, formKey } from '@renderer/ui/form'
import { inject, nextTick, shallowReactive, useTemplateRef, watchEffect } from 'vue'
import { useCalendarDraft } from './draft'

const { noun, path, create } = defineProps<{
  noun: string
  /** Where the list is in the calendar, as refusals name it. */
  path: string
  create: () => Item
  /** Whether the order of its items matters. */
  ordered?: boolean
  /** Always shows each item's details. */
  unfolded?: boolean
  /** Whether an item has details set, which would otherwise go unseen. */
  hasDetails?: (item: Item) => boolean
}>()
/** An empty list is `undefined`. */
const items = defineModel<Item[] | undefined>()
defineSlots<
  Record<'default' | 'details', (props: { item: Item; path: string; index: number }) => unknown>
>()

const editor = useCalendarDraft()
const form = inject(formKey)
const list = useTemplateRef('list')
const opened = shallowReactive(new Set<Item>())
const keys = new WeakMap<Item, symbol>()

function keyOf(item: Item): symbol {
  if (!keys.has(item)) keys.set(item, Symbol())
  return keys.get(item) as symbol
}

const nameOf = (item: Item, index: number): string =>
  ('name' in item && (item.name as string)) || `${noun} ${index + 1}`

// A fault must be seen beside its field, even where that is folded away.
watchEffect(() => {
  const field = editor.fault?.field ?? ''
  const faulty = items.value?.find((_, index) => answersFor(`${path}.${index}`, field))
  const isOnShow = [...(form?.fields ?? [])].some((name) => answersFor(name, field))
  if (faulty && !isOnShow) opened.add(faulty)
})

async function rearrange(next: Item[], focus: () => Element | null | undefined): Promise<void> {
  items.value = next.length > 0 ? next : undefined
  await nextTick()
  ;(focus() as HTMLElement | undefined)?.focus()
}

function add(): Promise<void> {
  const next = [...(items.value ?? []), create()]
  return rearrange(next, () => list.value?.children[next.length - 1]?.querySelector('input'))
}

function remove(index: number): Promise<void> {
  const next = items.value?.toSpliced(index, 1) ?? []
  return rearrange(next, () => list.value?.querySelector(':scope > .add'))
}

function move(item: Item, index: number, by: number): Promise<void> {
  const next = items.value?.toSpliced(index, 1).toSpliced(Math.max(0, index + by), 0, item) ?? []
  const pressed = document.activeElement
  return rearrange(next, () => pressed)
}
</script>

<template>
  <div ref="list" class="stack tight">
    <div
      v-for="(item, index) in items"
      :key="keyOf(item)"
      role="group"
      :aria-label="nameOf(item, index)"
    >
      <div class="line">
        <div class="fields"><slot :item :index :path="`${path}.${index}`" /></div>
        <div class="buttons" :class="{ labelled: unfolded || index === 0 }">
          <UiButton
            v-if="$slots.details && !unfolded"
            look="quiet"
            :class="{ marked: hasDetails?.(item) }"
            :icon="SlidersHorizontal"
            :label="`More about ${nameOf(item, index)}`"
            :aria-expanded="opened.has(item)"
            @click="opened.delete(item) || opened.add(item)"
          />
          <template v-if="ordered">
            <UiButton look="quiet" :icon="ArrowUp" label="Move up" @click="move(item, index, -1)" />
            <UiButton
              look="quiet"
              :icon="ArrowDown"
              label="Move down"
              @click="move(item, index, 1)"
            />
          </template>
          <UiButton
            look="quiet"
            :icon="Trash2"
            :label="`Remove ${nameOf(item, index)}`"
            @click="remove(index)"
          />
        </div>
      </div>
      <div v-if="unfolded || opened.has(item)" class="details stack">
        <slot name="details" :item :index :path="`${path}.${index}`" />
      </div>
    </div>
    <p v-if="editor.fault?.field === `calendar.${path}`" class="small error" role="alert">
      {{ editor.fault.message }}
    </p>
    <UiButton class="add" look="quiet" :icon="Plus" @click="add">Add {{ noun }}</UiButton>
  </div>
</template>

<style scoped>
.line,
.fields,
.buttons {
  display: flex;
  align-items: start;
}

.line,
.fields {
  gap: var(--space-1);
}

.fields,
.fields > :deep(*) {
  flex: 1;
  min-width: 0;
}

.fields > :deep(:has([inputmode='decimal'])) {
  flex: 0 1 100px;
}

/* Only the first row shows its labels. */
.labelled {
  margin-top: calc(var(--text-small) * 1.45 + 3px);
}

.buttons .marked {
  background: var(--accent-soft);
  color: var(--accent);
}

.details {
  margin: var(--space-2) 0 var(--space-3) var(--space-1);
  padding-left: var(--space-3);
  border-left: 2px solid var(--line-strong);
}

.add {
  align-self: start;
}
</style>
