import { Radar, Users } from '@lucide/vue'
import type { Selection } from '@renderer/stores/selection'
import type { Campaign } from '@shared/campaign/campaign'
import type { GameEvent } from '@shared/campaign/event'
import { describeEvent } from '@shared/campaign/event-words'
import type { Moment } from '@shared/campaign/fields'
import type { Scan } from '@shared/campaign/scan'
import { castingMapName } from '@shared/investigation/timeline/filter'
import {
  describePartyMove,
  foldedWith,
  isPartyMove,
} from '@shared/investigation/timeline/party-moves'
import type { Component } from 'vue'
import { EVENT_FORMS } from './event-forms'

export type Subject = GameEvent | Scan

/** A scan, or one occurrence of an event. */
export interface Entry {
  subject: Subject
  at: Moment
}

export function isEvent(subject: Subject): subject is GameEvent {
  return 'kind' in subject
}

export function repeats(subject: Subject): boolean {
  return isEvent(subject) && subject.repeat !== undefined
}

export function iconOf(subject: Subject): Component {
  if (isPartyMove(subject)) return Users
  return isEvent(subject) ? EVENT_FORMS[subject.kind].icon : Radar
}

export function titleOf(campaign: Campaign, subject: Subject): string {
  if (isPartyMove(subject)) return describePartyMove(campaign, subject)
  if (isEvent(subject)) return describeEvent(campaign, subject)
  return `${campaign.get('people', subject.who)?.name ?? subject.scanner} detects magic`
}

/** With the map of a casting, which its title leaves out. */
export function rowTitleOf(campaign: Campaign, subject: Subject, at = subject.at): string {
  const map = isEvent(subject) && castingMapName(campaign, subject, at)
  return `${titleOf(campaign, subject)}${map ? ` in ${map}` : ''}`
}

export function selectionOf({ subject, at }: Entry): Selection {
  const { id } = subject
  if (!isEvent(subject)) return { kind: 'scan', id }
  if (isPartyMove(subject)) return { kind: 'party-move', id }
  return subject.repeat ? { kind: 'event', id, at } : { kind: 'event', id }
}

export function entryOf(campaign: Campaign, selection: Selection | undefined): Entry | undefined {
  if (selection?.kind === 'party-move') {
    const subject = foldedWith(campaign, selection.id)
    return subject && { subject, at: subject.at }
  }
  if (selection?.kind !== 'event' && selection?.kind !== 'scan') return undefined
  const subject = campaign.get(`${selection.kind}s`, selection.id)
  const chosen =
    selection.kind === 'event' && subject && repeats(subject) ? selection.at : undefined
  return subject && { subject, at: chosen ?? subject.at }
}

export function isSameEntry(entry: Entry, other: Entry | undefined): boolean {
  return entry.subject.id === other?.subject.id && entry.at === other.at
}
