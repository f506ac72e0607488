import { BookOpenText, ChartNoAxesGantt, Map, ScrollText, Users } from '@lucide/vue'
import PlayerCommands from '@renderer/handouts/PlayerCommands.vue'
import EventCommands from '@renderer/events/EventCommands.vue'
import HelpCommands from '@renderer/help/HelpCommands.vue'
import ImportCommands from '@renderer/imports/ImportCommands.vue'
import MapView from '@renderer/map/MapView.vue'
import CalculatorDialog from '@renderer/rules/CalculatorDialog.vue'
import CampaignSafekeeping from '@renderer/safekeeping/CampaignSafekeeping.vue'
import SafekeepingCommands from '@renderer/safekeeping/SafekeepingCommands.vue'
import CommandPalette from '@renderer/palette/CommandPalette.vue'
import type { ViewName } from '@renderer/stores/view'
import CampaignDialogs from '@renderer/welcome/CampaignDialogs.vue'
import RenameCampaign from '@renderer/welcome/RenameCampaign.vue'
import { type Component, defineAsyncComponent } from 'vue'

/** The rail's views. All but the map load when first shown, which keeps the launch quick. */
export const VIEWS: Record<ViewName, { icon: Component; component: Component }> = {
  map: {
    icon: Map,
    component: MapView,
  },
  people: {
    icon: Users,
    component: defineAsyncComponent(() => import('@renderer/people/PeopleView.vue')),
  },
  timeline: {
    icon: ChartNoAxesGantt,
    component: defineAsyncComponent(() => import('@renderer/timeline/TimelineView.vue')),
  },
  handouts: {
    icon: ScrollText,
    component: defineAsyncComponent(() => import('@renderer/handouts/HandoutsView.vue')),
  },
  rules: {
    icon: BookOpenText,
    component: defineAsyncComponent(() => import('@renderer/rules/RulesView.vue')),
  },
}

/** Components that own commands and dialogs, mounted whether or not a campaign is open. */
export const ALWAYS_ON: Component[] = [
  CalculatorDialog,
  SafekeepingCommands,
  CampaignDialogs,
  HelpCommands,
]

/** The same, mounted while a campaign is open. */
export const WITH_CAMPAIGN: Component[] = [
  EventCommands,
  CommandPalette,
  RenameCampaign,
  PlayerCommands,
  ImportCommands,
  CampaignSafekeeping,
]
