import { useCampaignStore } from '@renderer/stores/campaign'
import { accept } from '@shared/refusal'
import { houseRulesSchema } from '@shared/rules/house-rules'
import { RULE_WORDS, type RuleName, rulesThatDiffer } from '@shared/rules/rule-words'

/** Refuses a value that makes no sense, naming the rule and any row of it. */
export function saveRule(name: RuleName, value: unknown): Promise<void> {
  return useCampaignStore().commit((campaign) => {
    const rules = accept(houseRulesSchema, { ...campaign.rules, [name]: value })
    if (rulesThatDiffer(rules, campaign.rules).length === 0) return undefined
    return { label: `Change “${RULE_WORDS[name].label}”`, patch: { set: { rules } } }
  })
}
