<script setup lang="ts">
import { useCampaignStore } from '@renderer/stores/campaign'
import UiField from '@renderer/ui/UiField.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import { Campaign } from '@shared/campaign/campaign'
import { casterLevelSchema, spellLevelSchema, wholeField } from '@shared/campaign/fields'
import { spellEffect } from '@shared/rules/reach'
import { spellPower } from '@shared/rules/strength'
import { allSpells, findSpell, spellLevelOf } from '@shared/spells/spell-book'
import { computed, shallowRef, toRef, useId, watch } from 'vue'
import HalfLifeTable from './HalfLifeTable.vue'
import ReachTable from './ReachTable.vue'

const effectSchema = wholeField('The effect', 0, 1e6)
const spellcraftSchema = wholeField('Spellcraft', -100, 1000)

const store = useCampaignStore()
/** With none open, an empty one supplies the default rules, clock and spells. */
const blank = new Campaign()
const campaign = toRef(() => store.campaign ?? blank)
const listId = useId()

const spell = shallowRef('Cone of Cold')
const spellLevel = shallowRef<number | undefined>(5)
const casterLevel = shallowRef<number | undefined>(9)
const spellcraft = shallowRef<number | undefined>(8)
const ownEffect = shallowRef<number>()

const levelOfSpell = computed(() => {
  const known = findSpell(campaign.value, spell.value)
  return known && spellLevelOf(known)
})
watch([spell, levelOfSpell], () => (spellLevel.value = levelOfSpell.value ?? spellLevel.value), {
  immediate: true,
})

const power = computed(() => {
  if (spellLevel.value === undefined || casterLevel.value === undefined) return undefined
  return spellPower(spellLevel.value, casterLevel.value, campaign.value.rules)
})
const usualEffect = computed(() =>
  spellLevel.value === undefined ? undefined : spellEffect(spellLevel.value, campaign.value.rules),
)
</script>

<template>
  <div class="stack">
    <div class="inputs">
      <UiField v-slot="{ control }" label="Spell (fills in its level)" class="spell">
        <input v-model="spell" class="control" v-bind="control" :list="listId" autocomplete="off" />
        <datalist :id="listId">
          <option v-for="{ id, name } in allSpells(campaign)" :key="id" :value="name" />
        </datalist>
      </UiField>
      <UiNumber
        v-model="spellLevel"
        label="Spell level"
        term="spell level"
        :schema="spellLevelSchema"
      />
      <UiNumber
        v-model="casterLevel"
        label="Caster level"
        term="caster level"
        :schema="casterLevelSchema"
      />
      <UiNumber
        v-model="spellcraft"
        label="Seeker’s Spellcraft"
        term="Spellcraft"
        :schema="spellcraftSchema"
      />
      <UiNumber
        v-model="ownEffect"
        label="Effect"
        term="effect"
        :schema="effectSchema"
        :placeholder="usualEffect"
      />
    </div>
    <div class="answers">
      <HalfLifeTable :power :spellcraft :rules="campaign.rules" :calendar="campaign.calendar" />
      <ReachTable :effect="ownEffect ?? usualEffect" :rules="campaign.rules" />
    </div>
    <p class="small muted">
      By {{ store.campaign ? 'this campaign’s house rules' : 'the default rules' }}. Nothing here is
      saved.
    </p>
  </div>
</template>

<style scoped>
.inputs {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-3);
}

.inputs > :deep(.field) {
  width: 124px;
}

.inputs > .spell {
  width: 260px;
}

.answers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
  gap: var(--space-4);
}
</style>
