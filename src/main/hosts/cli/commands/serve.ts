import { Command, InvalidArgumentError } from 'commander'

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text)
  throw new InvalidArgumentError('A port is a whole number up to 65535.')
}

export const serveCommand = new Command('serve')
  .description('run the app in a browser, on this computer only')
  .argument('[dir]', 'the campaign to open (default: the last one)')
  .option('--port <number>', 'the port to listen on; 0 takes any that is free', parsePort)
  .action(async (dir: string | undefined, { port }: { port?: number }) => {
    const { serve } = await import('../../browser')
    await serve(dir, port)
  })
