import { settle } from '../numbers'
import { counted, figure } from '../words'

/** Under 1, 1–2, 2–5, 5–10, 10–20 and so on. */
export function twinkleBracket(twinkles: number): string {
  const settled = settle(twinkles)
  if (settled < 1) return 'under 1'
  let from = 1
  for (let step = 0; ; step++) {
    const to = from * (step % 3 === 1 ? 2.5 : 2)
    if (settled < to) return `${figure(from)}–${figure(to)}`
    from = to
  }
}

export function ageBracket(
  age: number,
  { minute, hour, day }: { minute: number; hour: number; day: number },
): string {
  if (age >= day) return `about ${counted(Math.floor(age / day), 'day')}`
  if (age >= 12 * hour) return '12 hours to a day'
  if (age >= 3 * hour) return '3 to 12 hours'
  if (age >= hour) return '1 to 3 hours'
  if (age >= 10 * minute) return '10 minutes to an hour'
  return age >= minute ? '1 to 10 minutes' : 'under a minute'
}
