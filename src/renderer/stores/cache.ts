import Dexie, { type EntityTable } from 'dexie'

/** Only what can be lost without loss: the campaign's folder holds the truth. */
export const cache = new Dexie('afterglow') as Dexie & {
  remembered: EntityTable<{ key: string; json: string }, 'key'>
}
cache.version(1).stores({ remembered: 'key' })
