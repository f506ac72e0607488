import { readFileSync } from 'node:fs'
import { Campaign } from '../campaign/campaign'
import { checkIntegrity } from '../campaign/integrity'
import { changeSchema } from '../campaign/patch'
import { importSheetInSteps } from './import-sheet'
import type { SheetOptions } from './options'
import type { Progress } from './sheet'

export function caseSheet(name: string, sheet: 'people' | 'events') {
  return readFileSync(`fixtures/cases/${name}/${sheet}.csv`, 'utf8')
}

export function finished<Result>(steps: Progress<Result>) {
  let step = steps.next()
  while (!step.done) step = steps.next()
  return step.value
}

export function importSheet(campaign: Campaign, text: string, options?: SheetOptions) {
  return finished(importSheetInSteps(campaign, text, options))
}

/** Imports with the checks that any change must pass, and returns the summary. */
export function importInto(campaign: Campaign, text: string, options?: SheetOptions) {
  const { change, summary } = importSheet(campaign, text, options)
  checkIntegrity(campaign, changeSchema.parse(change).patch)
  campaign.apply(change.patch)
  return summary
}

export function campaignOf(...sheets: string[]) {
  const campaign = new Campaign()
  for (const text of sheets) importInto(campaign, text)
  return campaign
}
