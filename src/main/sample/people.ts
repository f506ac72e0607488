import type { Place } from '@shared/campaign/fields'
import { newPerson, type Person } from '@shared/campaign/person'

export const MANOR = 1
export const TOWN = 2

export const inManor = (x: number, y: number): Place => ({ map: MANOR, x, y })
export const inTown = (x: number, y: number): Place => ({ map: TOWN, x, y })

const EXARCH = 10
const SABINE = 11
export const BRAM = 12
export const WREN = 13
export const ISOLDE = 14
export const ALDOUS = 15
const HOBB = 16
const NESSA = 17
export const CORWIN = 18
export const SOOT = 19
export const ORIEL = 21

const caster = (mp: number, spellcraft: number, casterLevel: number): Partial<Person> => ({
  magician: true,
  mp,
  spellcraft,
  casterLevel,
})

export const people: Person[] = [
  newPerson(EXARCH, 'Exarch', { type: 'pc', ...caster(6, 16, 9), start: inManor(1945, 770) }),
  newPerson(SABINE, 'Sabine', { type: 'pc', ...caster(4, 12, 7), start: inManor(1760, 1090) }),
  newPerson(BRAM, 'Bram', { type: 'pc', inured: true, start: inManor(800, 1110) }),
  newPerson(WREN, 'Wren', { type: 'pc', ...caster(2, 7, 5), start: inManor(1120, 960) }),
  newPerson(ISOLDE, 'Isolde Marsh', {
    ...caster(7, 18, 11),
    alias: 'the governess',
    start: inManor(460, 200),
    note: 'The governess, and **the killer**. Nobody in the house knows that she is a sorceress.',
  }),
  newPerson(ALDOUS, 'Lord Aldous', {
    alias: 'the body',
    start: inManor(447, 570),
    note: 'Dead at his desk, with no wound. He had found the hidden room.',
  }),
  newPerson(HOBB, 'Hobb', {
    reaction: 'Fear',
    start: inManor(640, 655),
    note: 'The butler. He was outside the study door, and has not stopped shaking.',
  }),
  newPerson(NESSA, 'Nessa', {
    reaction: 'Awe',
    start: inManor(1230, 460),
    note: 'The cook. She saw a flash by the well.',
  }),
  newPerson(CORWIN, 'Corwin', {
    mp: -1,
    reaction: 'Lust',
    start: inTown(950, 720),
    note: 'A stable boy whom Isolde once took through the astral plane. He would do anything to go again.',
  }),
  newPerson(SOOT, 'Soot', { mp: 1, alias: 'a black cat', start: inManor(1420, 900) }),
  newPerson(20, 'Chapel-goers', { type: 'crowd', headCount: 14, start: inManor(670, 520) }),
  newPerson(ORIEL, 'Mother Oriel', { ...caster(3, 8, 9), senseMagic: 9, start: inTown(1026, 580) }),
]
