import type { Selection } from '@renderer/stores/selection'
import type { Component } from 'vue'

/** Each panel gets its selection's fields as props, and emits `close`. */
export const PANELS: Partial<Record<Selection['kind'], Component>> = {}
