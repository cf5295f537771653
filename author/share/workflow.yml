# Written by `august-pkg package workflow`. Run it by hand once the version in aug-package.json has been raised.
#
# It builds each target, merges the archives, commits their hashes, tags that commit and uploads the same bytes.
# Everything runs on Debian 12, whose glibc is the oldest that August programs run on.
#
# For each architecture, two repository variables say where to get august-pkg's Debian package:
# AUGUST_PKG_URL_X64 and AUGUST_PKG_SHA256_X64, and the same ending in ARM64.
name: Release

on:
  workflow_dispatch:
    inputs:
      prebuilt:
        description: A draft release that holds archives built elsewhere, such as for macOS
        type: string
        required: false

permissions:
  contents: read

concurrency: release

jobs:
  build:
    strategy:
      matrix:
        include:
@MATRIX@
    runs-on: ${{ matrix.runner }}
    container: debian:12
    steps:
@SETUP@
      - name: Build and test
        run: |
          august-pkg package build
          august-pkg test
          august-pkg package check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.id }}
          path: dist/*.tar.gz
          if-no-files-found: error

  release:
    needs: build
    runs-on: @RELEASE_RUNNER@
    container: debian:12
    permissions:
      attestations: write
      contents: write
      id-token: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
@SETUP@
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Add the archives built elsewhere
        if: inputs.prebuilt != ''
        env:
          PREBUILT: ${{ inputs.prebuilt }}
        run: gh release download "$PREBUILT" --repo "$GITHUB_REPOSITORY" --pattern '*.tar.gz' --dir dist
      - name: Record the hashes, commit them and tag
        run: |
          august-pkg package build --record --no-build
          tag="v$(jq -r .version aug-package.json)"
          echo "TAG=$tag" >> "$GITHUB_ENV"
          git config --global --add safe.directory '*'
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
          git commit --all --allow-empty --message "Release $tag"
          git tag --message "$tag" "$tag"
      - name: Rehearse a consumer's install
        run: august-pkg package release --tag "$TAG"
      - uses: actions/attest-build-provenance@v3
        with:
          subject-path: dist/*.tar.gz
      - name: Publish
        run: |
          git push --atomic origin HEAD "refs/tags/$TAG"
          gh release create "$TAG" --title "$TAG" --generate-notes dist/*.tar.gz dist/SHA256SUMS
