import { setImmediate as breathe } from 'node:timers/promises'
import { importCalendar, isCalendarFile } from '@shared/calendar/import/import-calendar'
import type { Campaign } from '@shared/campaign/campaign'
import { checkIntegrity } from '@shared/campaign/integrity'
import { changeSchema } from '@shared/campaign/patch'
import { checkImportSize } from '@shared/contract/imports'
import { accept, Refusal } from '@shared/refusal'
import { importRules, isRulesFile } from '@shared/rules/rules-file'
import { quote } from '@shared/sheets/header'
import { importSheetInSteps } from '@shared/sheets/import-sheet'
import type { SheetOptions } from '@shared/sheets/options'
import type { Progress } from '@shared/sheets/sheet'
import { isImage } from '../images/checks'
import { flaggedLines } from './flagged'
import { isJson, parseJson } from './json'
import { isUniversalVtt, planImage, planUniversalVtt } from './maps'
import type { ImportPlan } from './plan'
import { decodeText } from './text'

export interface ImportRequest {
  /** The file's name, which names a map and words a refusal, but never decides what it is. */
  name: string
  bytes: Uint8Array
  options: SheetOptions
}

/** Hears how far a sheet has been read, from 0 to 1. What it throws stops the import. */
type OnProgress = (share: number) => void

/** Workbooks, PDFs, and whatever else is plainly not text. */
const BINARY = /^(PK\p{Cc}|ÐÏ\p{Cc}à|%PDF)|\0{3}/u
/** A letter that could not be read, or the mark of a UTF-8 file that is not sound. */
const BROKEN_LETTERS = /\uFFFD|^ï»¿/
/** How Cyrillic, Greek or Chinese looks when read as Western, and no Western word does. */
const OTHER_ALPHABET = /[¡-ÿ]{4}/
const PICTURE_NAME = /\.(png|jpe?g|webp|svg)$/i

/** Tells by its content what a file is, and works out the change that imports it. */
export async function planImport(
  campaign: Campaign,
  request: ImportRequest,
  onProgress?: OnProgress,
): Promise<ImportPlan> {
  const plan = await planByContent(campaign, request, onProgress).catch((error: unknown) => {
    const isFalsePicture =
      error instanceof Refusal && PICTURE_NAME.test(request.name) && !isImage(request.bytes)
    if (!isFalsePicture) throw error
    throw new Refusal(
      `${request.name} is not a picture, whatever its name says. Choose a PNG, JPEG, WebP or SVG.`,
    )
  })
  // Saving checks this too, but by then the GM has been shown a preview that cannot be kept.
  checkIntegrity(campaign, plan.change.patch)
  plan.preview.summary.push(
    ...(await finish(flaggedLines(campaign, plan.change.patch), onProgress)),
  )
  return plan
}

async function planByContent(
  campaign: Campaign,
  { name, bytes, options }: ImportRequest,
  onProgress?: OnProgress,
): Promise<ImportPlan> {
  checkImportSize(bytes.length)
  if (isImage(bytes)) return planImage(campaign, name, bytes)
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  if (BINARY.test(buffer.toString('latin1', 0, 4096))) {
    throw new Refusal(
      'Afterglow cannot read that kind of file. Save a spreadsheet as CSV, and a picture as PNG, JPEG, WebP or SVG.',
    )
  }
  const { text, isGuess } = decodeText(buffer)
  if (isJson(text)) return planJson(campaign, name, text, options)
  if (BROKEN_LETTERS.test(text) || (isGuess && OTHER_ALPHABET.test(text))) {
    throw new Refusal('Some of the file’s letters cannot be read. Save it as “CSV UTF-8”.')
  }
  const steps = importSheetInSteps(campaign, text, options)
  const { kind, change, summary, preview: table, count } = await finish(steps, onProgress)
  if (isGuess) summary.push(alphabetLine(text))
  return { change, preview: { kind, label: change.label, summary, sample: { table, count } } }
}

async function finish<Result>(steps: Progress<Result>, onProgress?: OnProgress): Promise<Result> {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
    onProgress?.(step.value)
    await breathe()
  }
}

/** The first accent may lie far below the rows that the preview shows. */
function alphabetLine(text: string): string {
  const at = text.search(/\P{ASCII}/u)
  const start = text.slice(Math.max(0, at - 20), at).replace(/.*[\s,;"]/s, '')
  const word = start + text.slice(at, at + 20).replace(/(?<=.)[\s,;"].*/s, '')
  return `The file does not say which alphabet it uses. If ${quote(word)} is misread, save it as “CSV UTF-8”.`
}

function planJson(
  campaign: Campaign,
  name: string,
  text: string,
  options: SheetOptions,
): ImportPlan {
  const json = parseJson(text)
  if (isUniversalVtt(json)) return planUniversalVtt(campaign, name, json)
  if (isRulesFile(json)) {
    const { change, summary } = importRules(campaign, json)
    return { change, preview: { kind: 'rules', label: change.label, summary } }
  }
  if (!isCalendarFile(json)) {
    throw new Refusal(
      'That file is neither house rules, a Universal VTT map nor a calendar from Fantasy-Calendar, Simple Calendar, Calendarium or donjon.',
    )
  }
  const { change, ...about } = importCalendar(campaign, json, options.withoutNotes)
  const preview = { kind: 'calendar', label: change.label, ...about } as const
  return { change: accept(changeSchema, change), preview }
}
