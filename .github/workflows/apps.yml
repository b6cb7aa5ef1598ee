name: apps

on:
  push:
    tags: ["*"]
  workflow_dispatch:  # Builds and tries the archives, and releases nothing.

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux program needs a system at least as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Build
        run: |
          python -m pip install ".[app]"
          python packaging/build_app.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/Jaeger-*
          if-no-files-found: error
      # The runners have no graphics card. Mesa comes after the upload, so it cannot get inside.
      - name: Install Mesa on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends libegl1 libegl-mesa0 libgl1 \
            libglx-mesa0 libgl1-mesa-dri libfreetype6 libfontconfig1 fonts-dejavu-core
      - name: Install Mesa on Windows
        if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v3
      - name: Try the archive
        run: python packaging/try_app.py dist/Jaeger-*
        env:
          GALLIUM_DRIVER: llvmpipe

  release:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the archives to the tag's release, or to a new draft
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" --clobber Jaeger-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
