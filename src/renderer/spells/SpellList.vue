<script setup lang="ts">
import { Download, Plus, SearchX, Upload } from '@lucide/vue'
import { useCampaign, useRows } from '@renderer/stores/campaign'
import { runCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { formatDurationFormula, formatRadiusFormula } from '@shared/spells/formula'
import { formatLevels } from '@shared/spells/levels'
import { searchSpells } from '@shared/spells/search'
import { isOwnSpell, type Spell } from '@shared/spells/spell'
import { allSpells } from '@shared/spells/spell-book'
import { counted } from '@shared/words'
import { useVirtualList } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import SpellEditor from './SpellEditor.vue'

const ROW_HEIGHT = 32

const campaign = useCampaign()
const own = useRows('spells')
const query = shallowRef('')
const ownOnly = shallowRef(false)
/** A spell, or the start of a new one. */
const editing = shallowRef<Partial<Spell>>()

const spells = computed(() => allSpells(campaign.value))
const shown = computed(() =>
  searchSpells(ownOnly.value ? spells.value.filter(isOwnSpell) : spells.value, query.value),
)
const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(shown, {
  itemHeight: ROW_HEIGHT,
})
watch([query, ownOnly], () => scrollTo(0))

function add(): void {
  editing.value = { name: shown.value.length === 0 ? query.value.trim() : undefined }
}
</script>

<template>
  <div class="page">
    <div class="row wrap">
      <input
        v-model="query"
        type="search"
        class="control search"
        aria-label="Search spells"
        placeholder="Name, school, class or level: wiz 3"
      />
      <UiCheck v-model="ownOnly" label="Only my own" />
      <span class="grow muted small" role="status">{{ counted(shown.length, 'spell') }}</span>
      <UiButton :icon="Upload" @click="runCommand('file-import')">Import CSV…</UiButton>
      <UiButton v-if="own.length > 0" :icon="Download" @click="runCommand('spells-export')">
        Export my own
      </UiButton>
      <UiButton :icon="Plus" look="primary" @click="add">Add a spell</UiButton>
    </div>
    <div class="spells">
      <div class="item line heading small muted" aria-hidden="true">
        <span>Name</span><span>School</span><span>Level</span><span>Duration</span>
        <span>Area radius</span>
      </div>
      <UiEmpty v-if="shown.length === 0" :icon="SearchX" title="No such spell">
        Add it as your own, or import a list.
      </UiEmpty>
      <div v-show="shown.length > 0" v-bind="containerProps" class="grow">
        <ul v-bind="wrapperProps" aria-label="Spells">
          <li v-for="{ data: spell } in list" :key="spell.id">
            <button
              class="item line"
              :style="{ height: `${ROW_HEIGHT}px` }"
              @click="editing = spell"
            >
              <span class="row">
                <strong class="truncate">{{ spell.name }}</strong>
                <span v-if="isOwnSpell(spell)" class="tag accent">yours</span>
              </span>
              <span class="truncate">{{ spell.school }}</span>
              <span class="truncate">
                {{ formatLevels(spell.levels) }}
                <span class="muted">{{ formatLevels(spell.domains) }}</span>
              </span>
              <span class="truncate">{{ formatDurationFormula(spell.duration) }}</span>
              <span class="truncate">{{ formatRadiusFormula(spell.area) }}</span>
            </button>
          </li>
        </ul>
      </div>
    </div>
    <p class="small muted">
      The built-in spells are Open Game Content from the System Reference Document. The manual has
      the licence.
    </p>
    <SpellEditor v-if="editing" :spell="editing" @close="editing = undefined" />
  </div>
</template>

<style scoped>
.search {
  width: 280px;
}

.spells {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 160px;
}

ul {
  padding: 0;
  list-style: none;
}

.line {
  display: grid;
  grid-template-columns: 4fr 2fr 5fr 3fr 2fr;
}

.line > * {
  min-width: 0;
}

.heading {
  border-bottom: 1px solid var(--line);
  border-radius: 0;
  pointer-events: none;
}
</style>
