import type { EventFields } from '@shared/campaign/event'
import type { Id, Moment } from '@shared/campaign/fields'
import type { Person } from '@shared/campaign/person'

export type EventDraft = Partial<EventFields> & Pick<EventFields, 'kind'>

/** What an event's form holds that is no part of the event. */
export interface FormExtras {
  makesMagician?: boolean
  /** The object that a new item was made from, whose token goes unless it is kept. */
  object?: Id
  replacesObject?: boolean
  /** These are for absorbing by rolls. */
  goalName?: string
  goalDc?: number
  dice?: number[]
}

/** A form for something new. `resumes` is the unfinished one that it takes up again. */
export type NewForm =
  /** `neededBy` is the event for which this item is being added, whose form comes back next. */
  | {
      kind: 'new-event'
      draft: EventDraft
      extras?: FormExtras
      neededBy?: EventDraft
      resumes?: number
    }
  | { kind: 'new-person'; draft: Partial<Person>; resumes?: number }

/** What the inspector shows. */
export type Selection =
  | { kind: 'person'; id: Id }
  | { kind: 'people'; ids: Id[] }
  /** `at` tells the occurrences of a recurring event apart. An aura is selected by its event. */
  | { kind: 'event'; id: Id; at?: Moment }
  /** By any one person's move in it. */
  | { kind: 'party-move'; id: Id }
  | { kind: 'scan'; id: Id }
  | { kind: 'map'; id: Id }
  | NewForm
  /** `redo` is a recorded scan that this one will replace, and `subject` someone to aim it at. */
  | { kind: 'new-scan'; who?: Id; redo?: Id; subject?: Id; die?: number }
