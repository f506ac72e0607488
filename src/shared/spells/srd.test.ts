import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readDurationFormula, readRadiusFormula } from './formula'
import { SELF_CAST } from './self-cast'
import { spellSchema } from './spell'
import { spellKey } from './spell-book'
import { builtInSpells } from './srd'

const samples = process.env.AFTERGLOW_SAMPLES

test('every built-in spell is a valid spell', () => {
  expect(builtInSpells()).toHaveLength(605)
  for (const spell of builtInSpells()) {
    expect(spellSchema.safeParse({ ...spell, id: 1 }).error).toBeUndefined()
  }
})

test('each spell that rests on its caster is a built-in one that lasts', () => {
  const lasting = builtInSpells().filter(({ duration }) => typeof duration === 'object')
  const keys = lasting.map(({ name }) => spellKey(name))
  expect(SELF_CAST.filter((name) => !keys.includes(spellKey(name)))).toEqual([])
})

test.skipIf(!samples)('the table agrees with the SRD’s stat lines', () => {
  const lines = readFileSync(`${samples}/spells/srd35-facts.jsonl`, 'utf8').trim().split('\n')
  expect(lines).toHaveLength(builtInSpells().length)
  for (const line of lines) {
    const { name, school, levels = {}, domains, duration, area = '' } = JSON.parse(line)
    expect(builtInSpells().find((spell) => spell.name === name)).toEqual({
      id: expect.any(Number),
      name,
      school,
      levels,
      domains,
      duration: readDurationFormula(duration),
      area: readRadiusFormula(area),
    })
  }
})
