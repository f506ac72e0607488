import { formatClock, formatDate, formatMoment } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import type { Moment } from '../campaign/fields'
import { secretsOf } from '../detection/survey'
import { type Clue, cluesAt, findersOf } from '../investigation/clues'
import { counted, figure, listed, percent } from '../words'
import { carrierName } from '../world/aura'
import { originLabel } from '../world/part'
import { suffererName } from '../world/scene'
import { worldOf } from '../world/world'
import { type Markup, markup } from './markup'
import { type Page, pageOf, titleBlock } from './page'

const MOST_CLUES = 200
const WARNING = 'GM only: not for players'

/** The GM's page of clues. It is no `Handout`, and nothing else can go to the player window. */
export function prepSheet(campaign: Campaign, moment: Moment): Page {
  const clues = cluesAt(campaign, moment)
  const date = `${campaign.settings.name}, as of ${formatMoment(moment, campaign.calendar)}`
  const rest = clues.length - MOST_CLUES
  const content = markup`<header>${titleBlock('Prep sheet', date)}</header>
<p class="summary">${
    clues.length > 0
      ? 'Strongest first. Chances and deadlines are for a scan from the best place.'
      : 'There is no magic for the party to find at this time.'
  }</p>
${clues.slice(0, MOST_CLUES).map((clue) => clueOf(campaign, clue, moment))}
${rest > 0 && markup`<p class="summary">Left out: ${counted(rest, 'weaker clue')}.</p>`}
${sufferersAt(campaign, moment)}`
  return pageOf({
    title: `GM ONLY prep sheet, ${campaign.settings.name}`,
    look: 'grey',
    kind: 'prep',
    banner: markup`<p class="warning">${WARNING}</p>`,
    content,
  })
}

/** Witnesses outlast the residue, so after a few days they are all the clues that are left. */
function sufferersAt(campaign: Campaign, moment: Moment): Markup | false {
  const rows = worldOf(campaign)
    .at(moment)
    .people.flatMap(({ person, conditions }) =>
      conditions.map(
        ({ name, hp, since, heads }) =>
          markup`<tr><th scope="row"><bdi>${suffererName(person, heads)}</bdi></th><td>${name}</td><td>${figure(hp)}</td><td>${formatMoment(campaign.calendar.startOfMinute(since), campaign.calendar)}</td></tr>`,
      ),
    )
  return (
    rows.length > 0 &&
    markup`<section class="clue"><h2>Who has a condition</h2><table class="sufferers"><thead><tr><th>Who</th><th>Condition</th><th>Severity</th><th>Since</th></tr></thead><tbody>${rows}</tbody></table></section>`
  )
}

function clueOf(campaign: Campaign, clue: Clue, moment: Moment): Markup {
  const { calendar, rules } = campaign
  const { origin, aura, reading, foundBy, prospects } = clue
  const when = (time: Moment | undefined): string => {
    if (time === undefined || time === Infinity) return time ? 'no deadline' : 'too late'
    const isToday = formatDate(time, calendar) === formatDate(moment, calendar)
    return (isToday ? formatClock : formatMoment)(calendar.startOfMinute(time), calendar)
  }
  const who = campaign.get('people', origin.event.who)?.name
  const carrier = carrierName(aura)
  const facts = [
    `${reading.band} ${reading.live ? 'live magic' : 'residue'}, ${counted(reading.twinkles, 'twinkle')}`,
    who ? `${who} at ${when(origin.at)}` : `since ${when(origin.at)}`,
    carrier && (carrier !== who || clue.onMaker) && `on ${carrier}`,
    campaign.get('maps', aura.spot?.map)?.name,
    foundBy && `found by ${listed(findersOf(campaign, clue.key))}`,
  ].filter((fact) => typeof fact === 'string')
  const secrets = [...secretsOf(clue, rules)].map(([secret, dc]) => `${secret} ${figure(dc)}`)
  const rows = prospects.map(
    ({ person, dc, chance, tenUntil, deadline }) =>
      markup`<tr><th scope="row"><bdi>${person.name}</bdi></th><td>${dc === undefined ? 'carried' : figure(dc)}</td><td>${percent(chance)}</td><td>${when(tenUntil)}</td><td>${when(deadline)}</td></tr>`,
  )
  return markup`<section class="clue"><h2><bdi>${originLabel(origin)}</bdi> <span>DC ${figure(reading.dc)} <small>(${secrets.join(', ')})</small></span></h2>
<p>${facts.map((fact, index) => markup`${index > 0 && ' · '}<bdi>${fact}</bdi>`)}</p>
${origin.event.note && markup`<p dir="auto"><i>${origin.event.note}</i></p>`}
${rows.length > 0 && markup`<table><thead><tr><th>Who</th><th>DC</th><th>Chance</th><th>A 10 finds it until</th><th>A 20 finds it until</th></tr></thead><tbody>${rows}</tbody></table>`}
</section>`
}
