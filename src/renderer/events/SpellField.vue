<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import UiSuggest from '@renderer/ui/UiSuggest.vue'
import { announceChange } from '@renderer/ui/focus'
import type { Id } from '@shared/campaign/fields'
import { spellNamesFor } from '@shared/entry/typed-line'
import { findSpell, spellLevelOf } from '@shared/spells/spell-book'
import { useCurrentElement } from '@vueuse/core'

const { caster } = defineProps<{ caster?: Id }>()
const model = defineModel<string | undefined>()
const campaign = useCampaign()
const root = useCurrentElement<HTMLElement>()

function suggest(text: string): { name: string; detail?: string }[] {
  return spellNamesFor(campaign.value, caster, text).map((name) => {
    const spell = findSpell(campaign.value, name)
    return { name, detail: spell && `${spell.school ?? 'Level'} ${spellLevelOf(spell)}` }
  })
}
</script>

<template>
  <UiSuggest v-model="model" label="Spell" name="what" :suggest @chosen="announceChange(root)" />
</template>
