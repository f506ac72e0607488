<script setup lang="ts">
import { Dices, Radar } from '@lucide/vue'
import PersonField from '@renderer/fields/PersonField.vue'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useAnnotations, usePointerTool } from '@renderer/stores/map-link'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { useFirstFocus } from '@renderer/ui/focus'
import { formatMoment } from '@shared/calendar/time-text'
import { deadAt } from '@shared/campaign/deaths'
import type { Id } from '@shared/campaign/fields'
import { type ScanRequest, scanRequestSchema } from '@shared/campaign/scan'
import { bearing } from '@shared/detection/area'
import { sceneOfScan } from '@shared/detection/resolve'
import { survey } from '@shared/detection/survey'
import { playerCharacters } from '@shared/investigation/findable'
import { accept, Refusal } from '@shared/refusal'
import { DIE_SIDES } from '@shared/rules/check'
import { rollDie } from '@shared/rules/dice'
import { counted, signed } from '@shared/words'
import type { Spot } from '@shared/world/atlas'
import { worldOf } from '@shared/world/world'
import { useCurrentElement, useLocalStorage } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import ScanOdds from './ScanOdds.vue'
import { facingChoices } from './facing'
import { recordScan } from './recording'

const props = defineProps<{ who?: Id; redo?: Id; subject?: Id; die?: number }>()
const store = useCampaignStore()
const campaign = useCampaign()
const view = useViewStore()
const root = useCurrentElement<HTMLElement>()

function likeliestScanner(): Id | undefined {
  const last = campaign.value.get('people', campaign.value.all('scans').at(-1)?.who)
  const party = playerCharacters(campaign.value, view.moment).sort(
    (a, b) => b.spellcraft - a.spellcraft,
  )
  return (last && !deadAt(campaign.value, view.moment).has(last.id) ? last : party[0])?.id
}

const earlier = campaign.value.get('scans', props.redo)
const who = shallowRef(earlier?.who ?? props.who ?? likeliestScanner())
const facing = shallowRef(earlier?.facing)
const rounds = shallowRef<number | undefined>(earlier?.rounds ?? 3)
const modifier = shallowRef(earlier?.modifier)
const face = shallowRef(earlier?.die ?? props.die)
const include = shallowRef<ScanRequest['include']>(earlier?.include ?? {})
const logsCasting = useLocalStorage('log-detect-magic', false)
/** Where the pointer would aim it, until a click settles that. */
const tryingFacing = shallowRef<number>()

const ROUNDS = [1, 2, 3].map((value) => ({ value, label: counted(value, 'round') }))
const at = computed(() => earlier?.at ?? view.moment)
const scene = computed(() =>
  sceneOfScan(worldOf(campaign.value), { at: at.value, id: earlier?.id }),
)
const scanner = computed(() => scene.value.presence(who.value))
const canLogCasting = computed(() => !earlier && !!scanner.value?.person.casterLevel)
const seen = computed(
  () =>
    scanner.value?.spot &&
    survey(scene.value, {
      who: scanner.value.person.id,
      facing: facing.value,
      include: include.value,
    }),
)
const bonus = computed(() => (scanner.value?.person.spellcraft ?? 0) + (modifier.value ?? 0))

watch(who, () => scanner.value?.spot && view.showPlace(scanner.value.spot), { immediate: true })
useFirstFocus(() => (who.value ? '[data-die]' : 'select'))

function towards(spot: Spot | undefined): number | undefined {
  const from = scanner.value?.spot
  return from && spot && Math.round(bearing(spot.east - from.east, spot.south - from.south)) % 360
}

watch(
  who,
  () => {
    const subject = scene.value.presence(props.subject)
    if (subject) facing.value = towards(subject.spot)
  },
  { immediate: true },
)

usePointerTool(() => ({
  hint: seen.value ? 'Click the map to aim, or the scanner to turn all round' : 'Click who scans',
  hover: (spot) => (tryingFacing.value = towards(spot)),
  click(spot, person) {
    if (seen.value) facing.value = person === who.value ? undefined : towards(spot)
    else if (!scene.value.presence(person)?.death) who.value = person
    tryingFacing.value = undefined
    root.value.querySelector<HTMLElement>('[data-die]')?.focus()
  },
}))
useAnnotations(() => {
  if (!seen.value) return []
  const { centre, range: radius } = seen.value.area
  const facings = new Set([facing.value, tryingFacing.value ?? facing.value])
  return [...facings].map((each) => ({ kind: 'scan', centre, radius, facing: each }))
})

/** Players call out totals. One of 20 or less cannot be told from a die, so none is taken as such. */
const isTotal = computed(() => (face.value ?? 0) > DIE_SIDES)

async function resolve(): Promise<void> {
  const alone = (face.value ?? 0) - bonus.value
  if (isTotal.value && alone >= 1 && alone <= DIE_SIDES) {
    throw new Refusal(`For a total of ${face.value}, type ${alone}.`, 'die')
  }
  const request = accept(scanRequestSchema, {
    at: at.value,
    who: who.value,
    facing: facing.value,
    rounds: rounds.value,
    die: face.value ?? rollDie(DIE_SIDES),
    modifier: modifier.value ?? 0,
    include: include.value,
  })
  let id = 0
  await store.commit((latest) => {
    id = earlier?.id ?? latest.nextId()
    return recordScan(latest, id, request, logsCasting.value && canLogCasting.value)
  })
  view.select({ kind: 'scan', id })
}
</script>

<template>
  <UiPanel title="Detect Magic" :subtitle="formatMoment(at, campaign.calendar)">
    <template #picture><Radar class="muted" /></template>
    <UiNotice v-if="!campaign.rules.residue"
      >Residue is switched off in this campaign’s house rules, so there is nothing to
      detect.</UiNotice
    >
    <template v-if="scene.people.length === 0">
      <UiNotice>Nobody is here yet to cast it.</UiNotice>
      <UiButton @click="view.select({ kind: 'new-person', draft: { type: 'pc' } })"
        >Add a player character</UiButton
      >
    </template>
    <UiForm v-else :action="resolve">
      <div class="columns">
        <PersonField
          v-model="who"
          label="Who"
          name="who"
          :alive-at="at"
          :only="({ type }) => type === 'pc' || type === 'npc'"
        />
        <UiSelect
          v-model="facing"
          label="Facing"
          none="All round"
          :choices="facingChoices(facing)"
        />
      </div>
      <div class="columns">
        <UiSelect v-model="rounds" label="Studies for" :choices="ROUNDS" />
        <UiNumber v-model="modifier" label="Modifier" name="modifier" placeholder="0" />
        <UiNumber v-model="face" label="Their d20" name="die" placeholder="Roll it" data-die />
      </div>
      <UiCheck
        v-if="canLogCasting"
        v-model="logsCasting"
        label="Log the casting too, with its own residue"
      />
      <UiNotice v-if="scanner && !scanner.spot" tone="warning"
        >{{ scanner.person.name }} is on no map at this time.</UiNotice
      >
      <UiNotice v-else-if="scanner?.death" tone="warning"
        >{{ scanner.person.name }} is dead at this time.</UiNotice
      >
      <template #buttons>
        <UiButton type="submit" look="primary" class="grow" :icon="Dices">
          {{
            face === undefined
              ? `Roll d20 ${signed(bonus)}`
              : isTotal
                ? 'Resolve'
                : `Resolve ${face} ${signed(bonus)} = ${face + bonus}`
          }}
        </UiButton>
      </template>
    </UiForm>
    <ScanOdds v-if="seen" v-model="include" :survey="seen" :bonus :rounds="rounds ?? 3" />
  </UiPanel>
</template>
