#!/usr/bin/env node
import { program } from 'commander'
import { messageOf } from '@shared/refusal'
import { description, version } from '../../../../package.json'
import { aurasCommand } from './commands/auras'
import { dateCommand } from './commands/date'
import { importCommand } from './commands/import'
import { newCommand } from './commands/new'
import { packCommand } from './commands/pack'
import { peopleCommand } from './commands/people'
import { scanCommand } from './commands/scan'
import { serveCommand } from './commands/serve'
import { unpackCommand } from './commands/unpack'

// In the order that --help lists them.
const COMMANDS = [
  newCommand,
  importCommand,
  aurasCommand,
  peopleCommand,
  scanCommand,
  dateCommand,
  packCommand,
  unpackCommand,
  serveCommand,
]

program.name('afterglow').description(description).version(version)
for (const command of COMMANDS) program.addCommand(command)

program.parseAsync().catch((error: unknown) => {
  console.error(`afterglow: ${messageOf(error)}`)
  process.exitCode = 1
})
