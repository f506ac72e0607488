<script setup lang="ts">
import MarkdownIt from 'markdown-it'
import { useTemplateRef, watchPostEffect } from 'vue'

const { source, images } = defineProps<{
  source: string
  /** The only pictures that may be shown, by the path that the text uses for them. */
  images?: Record<string, string>
}>()
const emit = defineEmits<{ link: [target: string] }>()

const markdown = new MarkdownIt({ html: false })
markdown.renderer.rules.image = (tokens, index) => {
  const { escapeHtml } = markdown.utils
  const alt = escapeHtml(tokens[index]?.content ?? '')
  const url = images?.[String(tokens[index]?.attrGet('src'))]
  return url ? `<img src="${escapeHtml(url)}" alt="${alt}">` : alt
}

const box = useTemplateRef('box')
// With `html` off, the renderer escapes every tag that the text holds.
watchPostEffect(() => box.value && (box.value.innerHTML = markdown.render(source)))

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest('a')
  if (!link) return
  event.preventDefault()
  emit('link', link.getAttribute('href') ?? '')
}
</script>

<template>
  <div ref="box" class="markdown" @click="follow" @auxclick.prevent />
</template>

<style>
.markdown > * + * {
  margin-top: var(--space-2);
}

.markdown > :is(h2, h3):not(:first-child) {
  margin-top: var(--space-5);
}

.markdown :is(ul, ol) {
  padding-left: 20px;
}

.markdown code {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--raised);
  font-size: 0.92em;
}

.markdown pre {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--raised);
  white-space: pre-wrap;
}

.markdown pre code {
  padding: 0;
}

.markdown blockquote {
  margin-inline: 0;
  padding-left: var(--space-3);
  border-left: 2px solid var(--line-strong);
}

.markdown table {
  border-collapse: collapse;
}

.markdown :is(th, td) {
  padding: 5px var(--space-3) 5px 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}

.markdown img {
  max-width: 100%;
  border-radius: var(--radius);
}
</style>
