# A tag such as v2.0.0 makes a release, with a ready program for each system, and the web page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - { name: linux-x86-64, system: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { name: windows-x86-64, system: windows-latest, target: x86_64-pc-windows-msvc }
          - { name: macos-apple-silicon, system: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-intel, system: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.system }}
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: tictactoe-${{ github.ref_name }}-${{ matrix.name }}
      # So that it needs no Visual C++ library. A musl program is static already.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Play a game, and check the version against the tag
        run: |
          game=target/$TARGET/release/tictactoe
          printf '1\n4\n2\n5\n3\n' | "$game" --no-save | grep 'X wins'
          test "$("$game" --version)" = "tictactoe ${GITHUB_REF_NAME#v}"
      - if: runner.os == 'Windows'
        run: 7z a "$ARCHIVE.zip" LICENSE "./target/$TARGET/release/tictactoe.exe"
      - if: runner.os != 'Windows'
        run: tar -czf "$ARCHIVE.tar.gz" LICENSE -C "target/$TARGET/release" tictactoe
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: ${{ env.ARCHIVE }}.*
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: web/build
      - run: cp target/web/tictactoe.html "tictactoe-$GITHUB_REF_NAME.html"
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: tictactoe-*.html
          if-no-files-found: error

  publish:
    needs: [test, build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum tictactoe-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes tictactoe-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
