import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, test } from './support'
import { PACKAGED_APP } from './support/packaged-host'

const [OFF, ON] = [...'01'].map((digit) => digit.charCodeAt(0))

test('the packaged app cannot be run as Node or given other code @packaged', async () => {
  expect(await getCurrentFuseWire(PACKAGED_APP)).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
  })
})

test('a campaign’s file, given as an argument, opens @packaged', async ({ app }) => {
  await app.cli('new', 'Harbour')
  await app.restart(`${app.folder}/Harbour/campaign.afterglow`)
  expect((await app.call('campaign-state', {}))?.folder).toContain('Harbour')
})
