name: Release

on:
  push:
    tags: ['v*']
  # Started by hand on a branch, it leaves the installers with the run and drafts no release.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Each system's installer waits for that system's tests alone.
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/prepare
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: ./.github/actions/test
      - run: npm run dist
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - name: Install and play the .deb, the AppImage and the .tar.gz
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          for app in /usr/bin/greedsnake "$PWD"/dist/*.AppImage "$RUNNER_TEMP"/GreedSnake-*/greedsnake; do
            INSTALLED_APP="$app" npm run test:installed
          done
      - name: Install and play the .exe
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait -FilePath (Get-Item dist/GreedSnake-*.exe).FullName -ArgumentList '/S'
          if (Test-Path "$env:LOCALAPPDATA\greedsnake-updater") { throw 'The installer left a copy of itself.' }
          $env:INSTALLED_APP = "$env:LOCALAPPDATA\Programs\greedsnake\GreedSnake.exe"
          npm run test:installed
      - name: Install and play each .dmg
        if: runner.os == 'macOS'
        run: |
          sudo softwareupdate --install-rosetta --agree-to-license
          for image in dist/*.dmg; do
            hdiutil attach "$image" -mountpoint "$RUNNER_TEMP/image"
            rm -rf /Applications/GreedSnake.app
            ditto "$RUNNER_TEMP/image/GreedSnake.app" /Applications/GreedSnake.app
            hdiutil detach "$RUNNER_TEMP/image"
            codesign --verify --deep --strict /Applications/GreedSnake.app
            INSTALLED_APP=/Applications/GreedSnake.app/Contents/MacOS/GreedSnake npm run test:installed
          done

      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.os }}
          path: dist/GreedSnake-*
          if-no-files-found: error

  draft:
    needs: build
    # With the installers of the systems that passed.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          merge-multiple: true
      - run: sha256sum GreedSnake-* > SHA256SUMS.txt
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "GreedSnake $GITHUB_REF_NAME" --generate-notes GreedSnake-* SHA256SUMS.txt
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
