import { type Component, shallowRef } from 'vue'

/** Each tab is a `.page` of its own, loaded when first shown. */
export const TABS: Record<string, Component> = {}

export const rulesTab = shallowRef('House rules')
