import type { Band } from './house-rules'

/** Each is lighter than the last, so that the order survives colour blindness and a grey printer. */
export const BAND_COLOURS: Record<Band, string> = {
  Trace: '#5a52b8',
  Dim: '#8462e6',
  Faint: '#c06cf0',
  Moderate: '#ff86c0',
  Strong: '#ffbb7a',
  Overwhelming: '#fff6c4',
}
