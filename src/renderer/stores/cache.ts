import Dexie, { type EntityTable } from 'dexie'

/** Only what can be lost without loss: the campaign's folder holds the truth. */
export const cache = new Dexie('afterglow') as Dexie & {
  remembered: EntityTable<{ key: string; json: string }, 'key'>
  /** Large pictures and drawings, and the tiles that they are cut into. */
  pictures: EntityTable<{ asset: string; pixels: number; shownAt: number }, 'asset'>
  tiles: EntityTable<{ key: string; blob: Blob }, 'key'>
}
cache.version(2).stores({ remembered: 'key', pictures: 'asset, shownAt', tiles: 'key' })
