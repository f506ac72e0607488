import { type Component, defineAsyncComponent, shallowRef } from 'vue'

/** Each tab is a `.page` of its own, loaded when first shown. */
export const TABS: Record<string, Component> = {
  'House rules': defineAsyncComponent(() => import('./HouseRulesTab.vue')),
  Calculator: defineAsyncComponent(() => import('./CalculatorTab.vue')),
  Spells: defineAsyncComponent(() => import('@renderer/spells/SpellList.vue')),
  Calendar: defineAsyncComponent(() => import('@renderer/calendar/CalendarTab.vue')),
}

export const rulesTab = shallowRef('House rules')
