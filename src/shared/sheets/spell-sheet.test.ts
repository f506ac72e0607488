import { expect, test } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { campaignOf, importInto } from './sheets.fixture'

test('a community sheet, with levels as text or in a column for each class', () => {
  const campaign = campaignOf(
    `name,school,spell_level,area,duration,dismissible,description_formated,spell_resistence,wiz,cleric,witch
Rime Veil,evocation [cold],"bard 6, sorcerer/wizard 5",20-ft.-radius burst,1 round/level,1,"<p>Cold,
""very""</p>",yes,5,NULL,NULL
Hex Knot,necromancy,,,see text,0,,no,NULL,3,2`,
  )
  expect(campaign.all('spells')).toEqual([
    {
      id: 1,
      name: 'Rime Veil',
      school: 'Evocation',
      levels: { Brd: 6, Sor: 5, Wiz: 5 },
      duration: [{ amount: 1, unit: 'round', perLevels: 1 }],
      area: [{ amount: 20 }],
    },
    { id: 2, name: 'Hex Knot', school: 'Necromancy', levels: { Clr: 3, Witch: 2 } },
  ])
})

test('a player’s list, imported twice', () => {
  const list = 'Spell;Level;Range;Duration\nZap;1;close;1 minute/level\n#Zop;?;;\nLight;cantrip;;'
  const campaign = new Campaign()
  expect(importInto(campaign, list)).toEqual([
    '2 spells.',
    'Switched off with #, and left out: “#Zop”.',
    'In place of the built-in spell: “Light”.',
    '1 unknown column left out: “Range”.',
  ])
  importInto(campaign, list)
  expect(campaign.all('spells').map((spell) => spell.levels)).toEqual([{ Any: 1 }, { Any: 0 }])
})

test('a column that cannot be identified is asked for', () => {
  const list = 'Name,Circle,School\nZap,2,Evocation'
  const campaign = new Campaign()
  const question = {
    asks: 'column',
    kind: 'spells',
    column: 'level',
    headers: ['Circle'],
  }
  expect(() => importInto(campaign, list)).toThrow(expect.objectContaining({ question }))
  importInto(campaign, list, { columns: { level: 'circle' } })
  expect(campaign.all('spells')).toMatchObject([{ name: 'Zap', levels: { Any: 2 } }])
})

test('a list in another language, under a title, is read once its columns are named', () => {
  const campaign = new Campaign()
  const columns = { name: 'Zauber', level: 'Grad' }
  importInto(campaign, 'Meine Liste\nZauber;Grad\nBlitz;3', { kind: 'spells', columns })
  expect(campaign.all('spells')).toEqual([{ id: 1, name: 'Blitz', levels: { Any: 3 } }])
})
