<script setup lang="ts">
import {
  ListPlus,
  LogIn,
  MapPin,
  Radar,
  Route,
  Send,
  StickyNote,
  UserPlus,
  Users,
  WandSparkles,
} from '@lucide/vue'
import { useCampaign, useRows } from '@renderer/stores/campaign'
import { runCommand, useCommand } from '@renderer/stores/commands'
import { useViewStore } from '@renderer/stores/view'
import UiMenu, { type MenuEntry } from '@renderer/ui/UiMenu.vue'
import { deadAt } from '@shared/campaign/deaths'
import type { Id, Place } from '@shared/campaign/fields'
import type { GameMap } from '@shared/campaign/map'
import type { Person } from '@shared/campaign/person'
import type { Point } from '@shared/maps/grid'
import { playerCharacters } from '@shared/investigation/findable'
import { mapTree } from '@shared/maps/map-edits'
import { partyName } from '@shared/maps/moves'
import { placeOf } from '@shared/world/atlas'
import { shallowRef } from 'vue'
import { gatherAt, landing } from '../moving'
import type { Pick } from '../sights'
import { useMapStore } from '../store'

const { map } = defineProps<{ map: GameMap }>()
const emit = defineEmits<{ ask: []; closed: [] }>()

const campaign = useCampaign()
const view = useViewStore()
const maps = useMapStore()
const allMaps = useRows('maps')
const isOpen = shallowRef(false)
const anchor = shallowRef<Point>({ x: 0, y: 0 })
const entries = shallowRef<MenuEntry[]>([])

function canAct({ id, type }: Person): boolean {
  return (type === 'pc' || type === 'npc') && !deadAt(campaign.value, view.moment).has(id)
}

const canScan = (person: Person): boolean =>
  canAct(person) && (person.type === 'pc' || !!person.magician || !!person.casterLevel)

/** The one clicked acts if they can. If not, it is done to them, by the one selected. */
function rolesOf(
  { token }: Pick,
  can: (person: Person) => boolean,
): { who?: Id; subject?: Person } {
  const clicked = token?.presence?.person
  if (clicked && can(clicked)) return { who: clicked.id }
  const [first, second] = maps.selectedPeople
  return { who: first && !second && can(first) ? first.id : undefined, subject: clicked }
}

function castEntry(pick: Pick, place: Place): MenuEntry {
  const { who, subject } = rolesOf(pick, canAct)
  // A casting with no place of its own is wherever its caster is, even after the past is edited.
  const isAtCaster = pick.token?.presence && !subject
  const aim = isAtCaster ? {} : { place, ...(subject && { target: subject.id }) }
  return {
    label: subject ? `Cast on ${subject.name}` : 'Cast here',
    icon: WandSparkles,
    run: () => view.select({ kind: 'new-event', draft: { kind: 'cast', who, ...aim } }),
  }
}

function scanEntry(pick: Pick): MenuEntry {
  const { who, subject } = rolesOf(pick, canScan)
  return {
    label: subject ? `Detect Magic on ${subject.name}` : 'Detect Magic',
    icon: Radar,
    run: () => view.select({ kind: 'new-scan', who, subject: subject?.id }),
  }
}

function otherEventEntry({ id, name }: Person): MenuEntry {
  function run(): unknown {
    maps.selectPeople([id])
    return runCommand('event-log')
  }
  return { label: `Log for ${name}…`, icon: ListPlus, run }
}

function loggingEntries(pick: Pick): MenuEntry[] {
  const { token, spot } = pick
  const place = placeOf(token ? token.spot : landing(spot))
  const note = { kind: 'note', place } as const
  return [
    castEntry(pick, place),
    scanEntry(pick),
    ...(token?.presence ? [otherEventEntry(token.presence.person)] : []),
    {
      label: 'Add a person here',
      icon: UserPlus,
      run: () => view.select({ kind: 'new-person', draft: { start: place } }),
    },
    {
      label: 'Note here',
      icon: StickyNote,
      run: () => view.select({ kind: 'new-event', draft: note }),
    },
  ]
}

function travelEntries(people: Person[], { token, spot }: Pick): MenuEntry[] {
  if (people.length === 0) return []
  const name = partyName(people)
  const journey = (): unknown => (maps.tool = { kind: 'journey', people })
  const move = (): unknown => gatherAt(landing(spot), people)
  const elsewhere = mapTree(allMaps.value).filter(([{ id }]) => token && id !== map.id)
  return [
    ...(token ? [] : [{ label: `Move ${name} here`, icon: MapPin, group: 'go', run: move }]),
    { label: `Journey of ${name}…`, icon: Route, group: 'go', run: journey },
    ...elsewhere.map(([{ id, name: there }]) => ({
      label: `Send to ${there}…`,
      icon: Send,
      group: 'go',
      run: () => maps.sendTo(id, people),
    })),
  ]
}

/** The party is moved more than anyone, so it needs no selecting first. */
function partyEntries({ token, spot }: Pick): MenuEntry[] {
  const party = playerCharacters(campaign.value)
  const run = (): unknown => gatherAt(landing(spot), party)
  return token || party.length < 2
    ? []
    : [{ label: 'Bring the party here', icon: Users, group: 'go', run }]
}

function open(pixel: Point, pick: Pick): void {
  const person = pick.token?.presence?.person
  const isOutsider = person && !maps.selectedPeople.some(({ id }) => id === person.id)
  const inner = pick.inset?.map
  entries.value = [
    ...loggingEntries(pick),
    ...travelEntries(isOutsider ? [person] : maps.selectedPeople, pick),
    ...partyEntries(pick),
    ...(inner
      ? [{ label: `Open ${inner.name}`, icon: LogIn, run: () => view.showMap(inner.id) }]
      : []),
  ]
  anchor.value = pixel
  isOpen.value = true
}

useCommand('map-actions', () => emit('ask'))
defineExpose({ open })
</script>

<template>
  <UiMenu v-model:open="isOpen" :entries>
    <button
      class="anchor"
      tabindex="-1"
      aria-label="What can be done here"
      :style="{ left: `${anchor.x}px`, top: `${anchor.y}px` }"
      @focus="emit('closed')"
    />
  </UiMenu>
</template>

<style scoped>
.anchor {
  position: absolute;
  width: 0;
  height: 0;
  padding: 0;
  border: 0;
  outline: none;
}
</style>
