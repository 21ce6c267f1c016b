# A tag such as v0.1.0 drafts a release. Run by hand, it only builds the archives.
# docs/internals/releasing.md has the steps, and the reasons for each system's settings.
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
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-artifact@v7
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
          - { runner: ubuntu-24.04, name: linux-x86_64 }
          - { runner: macos-15, name: macos-arm64 }
          - { runner: macos-15-intel, name: macos-x86_64 }
          - { runner: windows-2022, name: windows-x86_64, ending: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      BINARY: target/release/levelproof${{ matrix.ending }}
      NAME: levelproof-${{ matrix.name }}
      # The oldest macOS that cpal, the audio library, runs on.
      MACOSX_DEPLOYMENT_TARGET: "14.2"
    steps:
      # Levels and story are embedded, and must be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: web
          path: web-player
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Build
        if: runner.os != 'Linux'
        run: cargo build --locked --release
      # A program asks for the C library that it was linked with. This image has glibc 2.28 and a C compiler.
      - name: Build against an old C library
        if: runner.os == 'Linux'
        run: |
          docker run --rm --user "$(id -u):$(id -g)" \
            --volume "$(rustc --print sysroot):/rust:ro" --env RUSTC=/rust/bin/rustc --env CARGO_HOME=/tmp/cargo \
            --volume "$PWD:/checkout" --workdir /checkout \
            quay.io/pypa/manylinux_2_28_x86_64 /rust/bin/cargo build --locked --release
      - name: Check what the program needs of a system
        run: .ci/portable "$BINARY"
      - name: Hold the tag to the version
        if: github.ref_type == 'tag'
        run: test "$("$BINARY" --version)" = "levelproof ${GITHUB_REF_NAME#v}"
      - name: Prove the built-in campaigns
        run: |
          "$BINARY" check --time-limit 120
      - run: python .ci/archive "$BINARY" web-player "dist/$NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: dist/*
          if-no-files-found: error

  # A tag publishes the action too.
  action:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          targets: examples/in-your-tests

  release:
    if: github.ref_type == 'tag'
    needs: [archive, action]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: levelproof-*
          merge-multiple: true
      - run: sha256sum levelproof-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes levelproof-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
