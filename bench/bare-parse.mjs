// The least that opening a journal could cost. Prints the milliseconds, start-up aside.
import { readFileSync } from 'node:fs'

const start = performance.now()
const lines = readFileSync(process.argv[2], 'utf8').trimEnd().split('\n')
lines.map((line) => JSON.parse(line))
console.log(performance.now() - start)
