<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { formatMoment } from '@shared/calendar/time-text'
import { type Clue, cluesAt, findersOf } from '@shared/investigation/clues'
import { playerCharacters } from '@shared/investigation/findable'
import { listed } from '@shared/words'
import { computed } from 'vue'
import AuraHeading from './AuraHeading.vue'
import ChanceMeter from './ChanceMeter.vue'
import DeadlineTime from './DeadlineTime.vue'
import PartyTable from './PartyTable.vue'
import { briefTime } from './clue-words'

const campaign = useCampaign()
const view = useViewStore()

/** What the party still has to find comes first, the most urgent at the top. */
const rankOf = ({ deadline, foundBy, byParty }: Clue): number =>
  deadline === undefined ? 2 : Number(byParty || foundBy !== undefined)
const endOf = ({ deadline = 0 }: Clue): number => Math.min(deadline, Number.MAX_VALUE)

const clues = computed(() =>
  cluesAt(campaign.value, view.moment).sort((a, b) => rankOf(a) - rankOf(b) || endOf(a) - endOf(b)),
)

function isUrgent({ deadline, foundBy, byParty }: Clue): boolean {
  const soon = view.moment + campaign.value.calendar.seconds.hour
  return !foundBy && !byParty && deadline !== undefined && deadline <= soon
}
</script>

<template>
  <UiEmpty v-if="clues.length === 0" :icon="Hourglass" title="No clues at this moment">
    There is no aura to find, the party’s own aside. Look at another moment, or log a casting.
  </UiEmpty>
  <template v-else>
    <p class="muted">
      Each character’s chance to <UiTerm term="made out">make out</UiTerm> each
      <UiTerm term="aura" /> at {{ formatMoment(view.moment, campaign.calendar) }}, and how much
      longer a natural 10 or 20 will do it. Planned events are counted.
    </p>
    <PartyTable
      v-slot="{ row: clue }"
      label="Clue deadlines"
      :party="playerCharacters(campaign)"
      :rows="clues"
    >
      <AuraHeading :aura="clue.aura" :reading="clue.reading">
        <span v-if="clue.foundBy" class="tag accent long"
          >found by {{ listed(findersOf(campaign, clue.key)) }}</span
        >
        <span v-else-if="clue.byParty" class="tag">the party’s doing</span>
        <span v-else-if="clue.deadline === undefined" class="tag">out of reach</span>
        <span v-else-if="clue.deadline < Infinity" class="tag" :class="{ warning: isUrgent(clue) }">
          until {{ briefTime(clue.deadline, view.moment, campaign.calendar) }}
        </span>
      </AuraHeading>
      <td v-for="{ person, dc, chance, tenUntil, deadline } in clue.prospects" :key="person.id">
        <span v-if="deadline === undefined" class="muted">
          {{ dc === undefined ? 'carries it' : 'too faint' }}
        </span>
        <template v-else>
          <ChanceMeter :chance />
          <p v-if="tenUntil === Infinity" class="small muted">no deadline</p>
          <template v-else>
            <p class="small">
              <span class="muted">on a 10:</span>
              <DeadlineTime :deadline="tenUntil" :moment="view.moment" terse />
            </p>
            <p class="small">
              <span class="muted">on a 20:</span>
              <DeadlineTime :deadline :moment="view.moment" terse />
            </p>
          </template>
        </template>
      </td>
    </PartyTable>
  </template>
</template>

<style scoped>
p > .muted:first-child {
  margin-right: var(--space-1);
}
</style>
