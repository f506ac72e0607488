import fc from 'fast-check'
import { expect, it } from 'vitest'
import { IMAGE_LIMITS } from '@shared/contract/assets'
import { pngHeader } from '../campaigns.fixture'
import { checkNotCutShort, describeImage } from './checks'

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex')
const jpeg = (orientation: number) =>
  hex(
    `ffd8 ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation} 0000 00000000` +
      'ffc0 000b 08 001e 0028 01 011100',
  )
const svg = (text: string) => Buffer.from(text)

it.each([
  ['png', pngHeader(12_000, 12_000), 12_000, 12_000],
  ['png', pngHeader(9046, 12_050), 9046, 12_050],
  ['jpg', jpeg(1), 40, 30],
  ['jpg', jpeg(6), 30, 40],
  ['webp', hex('52494646 16000000 57454250 56503858 0a000000 00000000 270000 1d0000'), 40, 30],
  ['svg', svg('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>'), 40, 30],
  ['svg', svg('\uFEFF<?xml version="1.0"?>\r\n<svg\r\n\tviewBox="0,0, 40,30"\r\n></svg>'), 40, 30],
  [
    'svg',
    svg(`<!-- ${'licence '.repeat(500)} --><svg width="100%" viewBox=" 0 0 40 30 "/>`),
    40,
    30,
  ],
])('reads the size of a %s by its content (%#)', (type, bytes, width, height) => {
  expect(describeImage(bytes)).toEqual({
    asset: expect.stringMatching(`^[0-9a-f]{64}\\.${type}$`),
    width,
    height,
  })
})

it.each([
  ['20,000 × 20,000 pixels', pngHeader(20_000, 20_000)],
  ['70,000 × 10 pixels', pngHeader(70_000, 10)],
  ['over 200 MB', new Uint8Array(IMAGE_LIMITS.bytes + 1)],
  ['not an image', pngHeader(0, 10)],
  ['not an image', new Uint8Array()],
  ['not an image', Buffer.from('GIF89a\x10\0\x10\0\0\0\0')],
  ['not an image', svg('<html><body><svg width="9" height="9"></svg></body></html>')],
])('refuses a file as %s (%#)', (message, bytes) => {
  expect(() => describeImage(bytes)).toThrow(message)
})

it('refuses noise by name', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 12 }), (noise) => {
      expect(() =>
        describeImage(Buffer.concat([hex('ffd8'), noise.map((byte) => byte & 0x7f)])),
      ).toThrow('not an image')
    }),
  )
})

const thumbnail = 'ffe1 000a ffd8 ffda 0002 ffd9'
const nested = '<svg width="9" height="9"><svg><g/></svg><path d="M0 0"/></svg>'
it.each([
  ['PNG', Buffer.concat([pngHeader(9, 9), Buffer.from('by chance IEND\0\0\0\0IEND')]), 'crc.'],
  [
    'JPEG',
    hex(`ffd8 ${thumbnail} ffc0 000b 08001e002801011100 ffda 0002 12ff0034 ffd9`),
    '\xff\xda',
  ],
  [
    'WebP',
    hex('52494646 1a000000 57454250 56503858 0a000000 00000000 270000 1d0000 01020304'),
    '\0',
  ],
  ['SVG', svg(nested), '\n<!-- <made> by hand -->\n'],
])('refuses a %s that is cut short, but not one with more after its end', (_, whole, more) => {
  expect(() => checkNotCutShort(whole)).not.toThrow()
  expect(() => checkNotCutShort(Buffer.concat([whole, Buffer.from(more, 'latin1')]))).not.toThrow()
  for (const lost of [1, 2, 3, 4]) {
    expect(() => checkNotCutShort(whole.subarray(0, -lost))).toThrow('cut short')
  }
})
