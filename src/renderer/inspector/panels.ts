import EventPanel from '@renderer/events/EventPanel.vue'
import NewEventPanel from '@renderer/events/NewEventPanel.vue'
import PartyMovePanel from '@renderer/events/PartyMovePanel.vue'
import MapPanel from '@renderer/map/panels/MapPanel.vue'
import PartyPanel from '@renderer/map/panels/PartyPanel.vue'
import NewPersonPanel from '@renderer/people/NewPersonPanel.vue'
import PersonPanel from '@renderer/people/PersonPanel.vue'
import NewScanPanel from '@renderer/scans/NewScanPanel.vue'
import ScanPanel from '@renderer/scans/ScanPanel.vue'
import type { Selection } from '@renderer/stores/selection'
import type { Component } from 'vue'

/** Each panel gets its selection's fields as props, and emits `close`. */
export const PANELS: Record<Selection['kind'], Component> = {
  person: PersonPanel,
  'new-person': NewPersonPanel,
  people: PartyPanel,
  map: MapPanel,
  event: EventPanel,
  'party-move': PartyMovePanel,
  'new-event': NewEventPanel,
  scan: ScanPanel,
  'new-scan': NewScanPanel,
}
