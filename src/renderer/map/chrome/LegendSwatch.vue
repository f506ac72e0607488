<script setup lang="ts">
import { useDevicePixelRatio } from '@vueuse/core'
import { useTemplateRef, watchPostEffect } from 'vue'
import { circle, fill, INK, type Pen } from '../paint/pen'

const { paint } = defineProps<{
  /** Paints about the origin, within 9 pixels of it. */
  paint: (pen: Pen) => void
}>()

const SIDE = 20
const canvas = useTemplateRef('canvas')
const { pixelRatio } = useDevicePixelRatio()

watchPostEffect(() => {
  const pen = canvas.value?.getContext('2d')
  if (!pen) return
  pen.canvas.width = pen.canvas.height = SIDE * pixelRatio.value
  pen.scale(pixelRatio.value, pixelRatio.value)
  pen.translate(SIDE / 2, SIDE / 2)
  circle(pen, { x: 0, y: 0 }, SIDE / 2)
  fill(pen, INK.dark)
  paint(pen)
})
</script>

<template>
  <canvas ref="canvas" :style="{ width: `${SIDE}px`, height: `${SIDE}px` }" aria-hidden="true" />
</template>
