<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { commitRemoval, commitUndoably } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiText from '@renderer/ui/UiText.vue'
import { saveSpell, spellTexts } from '@shared/spells/editing'
import { SCHOOLS, type Spell } from '@shared/spells/spell'
import { reactive, useId } from 'vue'

const { spell } = defineProps<{ spell: Partial<Spell> }>()
const emit = defineEmits<{ close: [] }>()

const texts = reactive(spellTexts(spell))
const { id = 0 } = spell
const schools = useId()

async function save(): Promise<void> {
  await commitUndoably(`Saved ${texts.name}.`, (campaign) => saveSpell(campaign, texts, id))
  emit('close')
}

async function remove(): Promise<void> {
  await commitRemoval(`Deleted ${spell.name}.`, `Delete ${spell.name}`, 'spells', id)
  emit('close')
}
</script>

<template>
  <UiDialog :title="id ? (spell.name ?? '') : 'Add a spell'" open @update:open="emit('close')">
    <UiForm :action="save">
      <p v-if="id < 0" class="muted">
        This spell is built in. Saving makes your own version, which takes its place here.
      </p>
      <div class="columns">
        <UiText v-model="texts.name" label="Name" name="name" />
        <UiText v-model="texts.school" label="School" name="school" :list="schools" />
      </div>
      <datalist :id="schools">
        <option v-for="school in SCHOOLS" :key="school" :value="school" />
      </datalist>
      <div class="columns">
        <UiText v-model="texts.level" label="Level" name="levels" hint="3, or Sor/Wiz 3, Clr 4" />
        <UiText v-model="texts.domains" label="Domains" name="domains" hint="Fire 3, Sun 4" />
      </div>
      <div class="columns">
        <UiText
          v-model="texts.duration"
          label="Duration"
          name="duration"
          hint="1 min/level, 8 hours, permanent"
        />
        <UiText v-model="texts.area" label="Area radius" name="area" hint="20 ft, or 10 ft/level" />
      </div>
      <template #buttons>
        <UiButton type="submit" look="primary">Save</UiButton>
        <UiButton @click="emit('close')">Cancel</UiButton>
        <span class="grow" />
        <UiButton v-if="id > 0" :icon="Trash2" look="danger" @click="remove">Delete</UiButton>
      </template>
    </UiForm>
  </UiDialog>
</template>
