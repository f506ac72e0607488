import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { describeEvent } from '../campaign/event-words'
import { campaignOf } from '../sheets/sheets.fixture'
import { anyEvent, TROUPE, worldWith } from '../world/campaigns.fixture'
import { searchCampaign } from './search'

const campaign = campaignOf(
  'name,type,map,x,y\nÉowyn,pc,Green Hill,0,0\nExarch,npc,Green Hill,5,5',
  `time,event,who,what,spell level,caster level,note
Day 1 1:00,cast,Exarch,Cone of Cold,5,9,
Day 1 2:00,cast,Exarch,Bigby’s Fist,5,9,
Day 9 2:00,note,,Market day,,,The smuggler hides (a+b) in the well`,
)
const titles = (text: string, limit = 10) =>
  searchCampaign(campaign, text, limit).map(({ kind, title }) => `${kind}: ${title}`)

describe('search', () => {
  it('finds each kind, sharing the room among them', () => {
    expect(titles('exar', 2)).toEqual(['person: Exarch', 'event: Exarch casts Cone of Cold'])
    expect(titles('cone cold')).toEqual(['event: Exarch casts Cone of Cold', 'spell: Cone of Cold'])
    expect(titles('green hi')).toEqual(['map: Green Hill'])
  })

  it('takes the words from any of an event’s fields', () => {
    expect(titles('cold exarch')).toEqual(['event: Exarch casts Cone of Cold'])
  })

  it('finds any event by its own title', () => {
    fc.assert(
      fc.property(fc.array(anyEvent, { maxLength: 12 }), (events) => {
        const played = worldWith({ people: TROUPE.slice(1), events }).campaign
        for (const event of played.orderedEvents) {
          const hits = searchCampaign(played, describeEvent(played, event), 50)
          expect(hits.map(({ id }) => id)).toContain(event.id)
        }
      }),
    )
  })

  it('quotes the body of a note', () => {
    expect(searchCampaign(campaign, 'SMUGGLER', 5)[0]?.detail).toContain('The smuggler hides')
  })

  it('ignores accents, the kind of apostrophe and signs', () => {
    expect(titles('eowyn')).toEqual(['person: Éowyn'])
    expect(titles("bigby's fist")).toEqual(['event: Exarch casts Bigby’s Fist'])
    expect(titles('(a+b) well')).toEqual(['event: Market day'])
    expect(titles('.*')).toEqual([])
  })

  it('mends a misspelt name', () => {
    expect(titles('exarck', 1)).toEqual(['person: Exarch'])
    expect(titles('qqqqqq')).toEqual([])
  })
})
