import { printable } from './markup'
import type { PlayerSheet } from './sheet'

/** For chat, which takes no picture: every line already says where its aura is. */
export function markdownOf({ title, date, sections, card, note }: PlayerSheet): string {
  const blocks = [
    `# ${inline(title)}`,
    date && `*${inline(date)}*`,
    card && inline(card.account),
    ...(card?.conditions ?? []).map(({ name, text }) => `**${inline(name)}.** ${inline(text)}`),
    ...sections.flatMap(({ heading, summary, auras }) => [
      heading && `## ${inline(`${heading.scanner}, ${heading.date}`)}`,
      inline(summary),
      auras.map(({ number, text }) => `${number}. ${inline(text)}`).join('\n'),
    ]),
    note?.replace(/^.*$/gm, (line) => `> ${inline(line)}`.trimEnd()),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

/** Text that stays text. The space of no width keeps “@everyone” from calling everyone. */
function inline(text: string): string {
  return printable(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_~|[\]<>#&]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
    .replace(/@/g, '@\u200b')
}
