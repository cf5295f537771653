name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # Debian 12 sets the glibc floor of the archives.
    container: debian:12
    timeout-minutes: 120
    steps:
      - name: Install git, which the checkout needs
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      - name: Trust the checkout, which the runner's user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/august-pkg-tidy
          key: build-${{ matrix.runner }}-${{ github.sha }}
          restore-keys: build-${{ matrix.runner }}-
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: packages-${{ matrix.runner }}
          path: build/packages/august-pkg*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: packages
          merge-multiple: true
      - name: Attach the packages to the tag
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes packages/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
