<script setup lang="ts">
import { call, onBroadcast } from '@renderer/bridge'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import type { ImportAnswer } from '@shared/contract/imports'
import { messageOf } from '@shared/refusal'
import { SHEET_KINDS, type SheetKind } from '@shared/sheets/columns'
import type { SheetOptions } from '@shared/sheets/options'
import { capitalised } from '@shared/words'
import { useTimeout } from '@vueuse/core'
import { computed, onUnmounted, shallowRef, watch } from 'vue'
import ImportQuestion from './ImportQuestion.vue'
import ImportSample from './ImportSample.vue'
import { confirmImport, readImport } from './importing'

const KINDS = SHEET_KINDS.map((value) => ({ value, label: capitalised(value) }))

const { file } = defineProps<{ file: File }>()
const emit = defineEmits<{ done: [] }>()

const options = shallowRef<SheetOptions>({})
const answer = shallowRef<ImportAnswer>()
const fault = shallowRef<string>()
const busy = shallowRef<'Reading' | 'Saving'>()
const share = shallowRef<number>()
const ready = computed(() => (answer.value && 'preview' in answer.value ? answer.value : undefined))

/** A map that goes straight in should not flash a dialog. */
const isSlow = useTimeout(300)
const isShown = computed(() => isSlow.value || !busy.value || Object.keys(options.value).length > 0)
let isCancelled = false

async function during(step: 'Reading' | 'Saving', work: () => Promise<void>): Promise<void> {
  busy.value = step
  share.value = fault.value = undefined
  try {
    await work()
  } catch (error) {
    answer.value = undefined
    fault.value = messageOf(error)
  } finally {
    busy.value = undefined
  }
}

async function save(): Promise<void> {
  const ticket = ready.value?.ticket
  if (!ticket || isCancelled || busy.value === 'Saving') return
  await during('Saving', async () => {
    await confirmImport(ticket)
    emit('done')
  })
}

async function cancel(): Promise<void> {
  if (busy.value === 'Saving' || isCancelled) return
  isCancelled = true
  emit('done')
  await call('import-cancel', {})
}

function read(): Promise<void> {
  return during('Reading', async () => {
    answer.value = undefined
    answer.value = await readImport(file, options.value)
    if (ready.value?.preview.kind === 'map') await save()
  })
}

watch(options, read, { immediate: true })
onUnmounted(
  onBroadcast((message) => {
    if (message.type === 'import-progress') share.value = message.share
  }),
)

/** The preview arrives after the dialog has opened, and Enter should then import it. */
const vFocus = { mounted: (button: HTMLElement) => setTimeout(() => button.focus()) }
</script>

<template>
  <UiDialog
    v-if="isShown"
    :title="`Import “${file.name}”`"
    :width="ready?.preview.sample ? 960 : 520"
    open
    @update:open="cancel"
  >
    <template v-if="ready">
      <ul class="summary">
        <li v-for="line in ready.preview.summary" :key="line">{{ line }}</li>
      </ul>
      <ImportSample v-if="ready.preview.sample" v-bind="ready.preview.sample" />
    </template>
    <ImportQuestion v-else-if="answer && 'question' in answer" v-model="options" v-bind="answer" />
    <UiCheck
      v-if="ready?.preview.hasNewNotes || 'withoutNotes' in options"
      label="Leave out its notes"
      :model-value="options.withoutNotes"
      @update:model-value="options = { withoutNotes: $event }"
    />
    <UiNotice v-if="fault" tone="error">
      <p v-for="line in fault.split('\n')" :key="line">{{ line }}</p>
      <p class="muted">Nothing was imported.</p>
    </UiNotice>
    <label v-if="busy" class="stack tight muted">
      {{ busy }}…
      <progress :value.attr="share" />
    </label>
    <template #buttons>
      <UiButton v-if="ready" v-focus look="primary" :disabled="!!busy" @click="save">
        {{ ready.preview.label }}
      </UiButton>
      <UiButton :disabled="busy === 'Saving'" @click="cancel">Cancel</UiButton>
      <span class="grow" />
      <span v-if="ready?.preview.sample" class="small muted" aria-hidden="true"
        >Read the sheet as</span
      >
      <UiSegmented
        v-if="ready?.preview.sample"
        label="Read the sheet as"
        :choices="KINDS"
        :model-value="ready.preview.kind"
        @update:model-value="(kind) => (options = { kind: kind as SheetKind })"
      />
    </template>
  </UiDialog>
</template>

<style scoped>
.summary {
  padding-left: var(--space-4);
}

progress {
  width: 100%;
}
</style>
