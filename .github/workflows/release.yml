# Attaches the card image, the packages, the programs and their checksums to a tag, as a draft to look over.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    # On arm64, Debian's scripts for the image need no emulator. The image wants Debian's keys and tools.
    runs-on: ubuntu-24.04-arm
    timeout-minutes: 60
    container:
      image: golang:1.26-trixie
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the version comes from the tag
          persist-credentials: false
      - name: Build
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          apt-get update
          apt-get install -y --no-install-recommends gh zip
          scripts/release
          scripts/image dist/mandlibox_*_arm64.deb
      - name: Attach
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/*
