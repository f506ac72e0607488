/** Users' text as it must be written inside a line of Markdown to stay text, and no link. */
export function markdownText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\`*_[\]<>#|~&!$=%^{}@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
}
