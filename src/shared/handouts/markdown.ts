import { printable } from './markup'
import type { PlayerSheet } from './sheet'

/** For chat, which takes no picture: every line already says where its aura is. */
export function markdownOf({ title, date, sections, card, note }: PlayerSheet): string {
  const blocks = [
    `# ${markdownText(title)}`,
    date && `*${markdownText(date)}*`,
    card && markdownText(card.account),
    ...(card?.conditions ?? []).map(
      ({ name, text }) => `**${markdownText(name)}.** ${markdownText(text)}`,
    ),
    ...sections.flatMap(({ heading, summary, auras }) => [
      heading && `## ${markdownText(`${heading.scanner}, ${heading.date}`)}`,
      markdownText(summary),
      auras.map(({ number, text }) => `${number}. ${markdownText(text)}`).join('\n'),
    ]),
    note?.replace(/^.*$/gm, (line) => `> ${markdownText(line)}`.trimEnd()),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

/** Text that stays text. The space of no width keeps “@everyone” from calling everyone. */
export function markdownText(text: string): string {
  return printable(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_~|[\]<>#&]|^[-+=]|(?<=^\d+)[.)](?= |$)/g, '\\$&')
    .replace(/@/g, '@\u200b')
}
