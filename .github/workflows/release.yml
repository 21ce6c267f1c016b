# A tag such as v0.1.0 drafts a release. Run by hand, it only builds the archives.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/web
          if-no-files-found: error

  archive:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the program asks for an old C library.
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-15, name: macos-arm64 }
          - { runner: macos-15-intel, name: macos-x86_64 }
          - { runner: windows-2022, name: windows-x86_64, ending: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      BINARY: target/release/levelproof${{ matrix.ending }}
      NAME: levelproof-${{ matrix.name }}
    steps:
      # Levels and story are embedded, and must be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: web-player
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo build --locked --release
      - name: Hold the tag to the version
        if: github.ref_type == 'tag'
        run: test "$("$BINARY" --version)" = "levelproof ${GITHUB_REF_NAME#v}"
      - name: Prove the built-in campaigns
        run: |
          "$BINARY" check --time-limit 120
      - run: python .ci/archive "$BINARY" web-player "dist/$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: levelproof-*
          merge-multiple: true
      - run: sha256sum levelproof-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes levelproof-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
