appId: app.greedsnake
productName: GreedSnake
copyright: © 2026 The GreedSnake developers
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null
npmRebuild: false

directories:
  output: dist
  buildResources: build

# Every dependency is bundled, so the asar needs no node_modules.
files:
  - out/{main,preload,renderer}/**
  - '!node_modules'

# The font's licence is in the asar too, where no player would find it.
extraResources:
  - from: renderer/public/Nunito-LICENSE.txt
    to: Nunito-LICENSE.txt

fileAssociations:
  - ext: snake
    name: GreedSnake replay
    description: GreedSnake replay
    mimeType: application/x-greedsnake-replay
    role: Viewer

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Setting fuses breaks the signature on macOS, and electron-builder signs nothing in a pull request.
  resetAdHocDarwinSignature: true

extraMetadata:
  # A .deb cannot be built without one, and the game has no site.
  homepage: about:blank

toolsets:
  # The static runtime, which needs no libfuse2 on the player's machine.
  appimage: 1.0.3

win:
  icon: build/icon.ico
  target: [nsis]

nsis:
  oneClick: true
  perMachine: false
  include: build/installer.nsh
  # Records outlive an uninstall.
  deleteAppDataOnUninstall: false

mac:
  icon: build/icon.icns
  category: public.app-category.arcade-games
  target:
    - target: dmg
      arch: [arm64, x64]
  # Ad hoc: with no signature at all, a fused app does not start on Apple silicon.
  # Given a certificate, `npm run dist` signs with that instead.
  identity: '-'
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  notarize: true

linux:
  icon: build/icons
  executableName: greedsnake
  category: Game;ArcadeGame
  synopsis: The classic Snake game
  maintainer: The GreedSnake developers
  syncDesktopName: true
  target: [AppImage, deb, tar.gz]

deb:
  packageCategory: games
  depends:
    # The binary links these two, which electron-builder's own list lacks.
    - libasound2t64 | libasound2
    - libgbm1
    # Naming any replaces that list, so here it is.
    - libatspi2.0-0
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libsecret-1-0
    - libuuid1
    - libxss1
    - libxtst6
    - xdg-utils
  # The default is a library for tray icons, and the game has none.
  recommends: []
