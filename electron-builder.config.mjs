import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** With a stand-in runtime only the unpacked folder is built, so that no installer ever holds one. */
const standIn = process.env.ELECTRON_OVERRIDE_DIST_PATH
const installers = (...targets) => (standIn ? ['dir'] : targets)

export default {
  appId: 'app.afterglow.desktop',
  directories: { output: 'dist', buildResources: 'resources' },
  files: ['out/**', 'LICENSE', 'docs/open-game-license.md', '!out/main/cli.js'],
  icon: 'resources/icon.png',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  npmRebuild: false,
  publish: null,
  ...(standIn && {
    electronDist: standIn,
    electronVersion: readFileSync(join(standIn, 'version'), 'utf8').trim(),
  }),
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    resetAdHocDarwinSignature: true,
    // The stand-in is older than this fuse.
    ...(!standIn && { grantFileProtocolExtraPrivileges: false }),
  },
  fileAssociations: [
    {
      ext: 'afterglow',
      name: 'Afterglow campaign',
      mimeType: 'application/x-afterglow',
      role: 'Editor',
    },
  ],
  linux: {
    target: installers('AppImage', 'tar.gz'),
    category: 'Game',
    executableName: 'afterglow',
  },
  win: { target: installers('nsis') },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: {
    target: installers({ target: 'dmg', arch: ['arm64', 'x64'] }),
    category: 'public.app-category.role-playing-games',
  },
}
