import type { Campaign } from '../campaign/campaign'
import type { Change } from '../campaign/patch'
import { Refusal } from '../refusal'
import { defaultRules, type HouseRules, houseRulesSchema } from './house-rules'
import { RULE_NAMES, RULE_WORDS, type RuleName, rulesThatDiffer, ruleValueText } from './rule-words'

const FORMAT = 'afterglow-house-rules'
const VERSION = 1

interface RulesFile {
  format: typeof FORMAT
  version?: unknown
  rules?: unknown
}

export function writeRulesFile(rules: HouseRules): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rules }, null, 2)}\n`
}

export function isRulesFile(json: unknown): json is RulesFile {
  return (json as Partial<RulesFile> | null)?.format === FORMAT
}

/** A rule that the file leaves out takes its default, so a file means the same in any campaign. */
export function importRules(
  campaign: Campaign,
  file: RulesFile,
): { change: Change; summary: string[] } {
  const rules = rulesIn(file)
  const summary = rulesThatDiffer(rules, campaign.rules).map(
    (name) =>
      `${RULE_WORDS[name].label}: ${ruleValueText(name, rules)} (was ${ruleValueText(name, campaign.rules)}).`,
  )
  if (summary.length === 0) summary.push('The campaign already has these house rules.')
  return { change: { label: 'Import house rules', patch: { set: { rules } } }, summary }
}

function rulesIn({ version, rules }: RulesFile): HouseRules {
  if (typeof version === 'number' && version > VERSION) {
    throw new Refusal('These house rules come from a newer Afterglow. Update it to import them.')
  }
  if (!rules || typeof rules !== 'object' || Array.isArray(rules)) {
    throw new Refusal('That file has lost its list of rules. Export the house rules again.')
  }
  const unknown = Object.keys(rules).find((name) => !RULE_NAMES.includes(name as RuleName))
  if (unknown !== undefined) {
    throw new Refusal(`There is no house rule “${unknown.slice(0, 60)}”. Take it out of the file.`)
  }
  const { data, error } = houseRulesSchema.safeParse({ ...defaultRules, ...rules })
  if (data) return data
  const { path: [name, row] = [], message } = error.issues[0] ?? {}
  const where = typeof row === 'number' ? `, row ${row + 1}` : ''
  throw new Refusal(`${RULE_WORDS[name as RuleName].label} (“${String(name)}”)${where}: ${message}`)
}
