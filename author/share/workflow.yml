# Written by `august-pkg package workflow`. Run it by hand once the version in aug-package.json has been raised.
#
# It builds each target, merges the archives, commits their hashes, tags that commit and uploads the same bytes.
# Everything runs on Debian 12, whose glibc is the oldest that August programs run on.
#
# For each architecture, two repository variables say where to get august-pkg's Debian package:
# AUGUST_PKG_URL_X64 and AUGUST_PKG_SHA256_X64, and the same ending in ARM64.
name: @NAME@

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

defaults:
  run:
    working-directory: @FOLDER@

jobs:
  build:
    strategy:
      matrix:
        include:
@MATRIX@
    runs-on: ${{ matrix.runner }}
    container: @IMAGE@
    steps:
@SETUP@
      - name: Build and test
        run: |
          august-pkg package build
          august-pkg test
          august-pkg package check
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.id }}
          path: @DIST@/*.tar.gz
          if-no-files-found: error

  release:
    needs: build
    runs-on: @RELEASE_RUNNER@
    container: @IMAGE@
    permissions:
      attestations: write
      contents: write
      id-token: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
@SETUP@
      - uses: actions/download-artifact@v7
        with:
          path: @DIST@
          merge-multiple: true
      - name: Add the archives built elsewhere
        if: inputs.prebuilt != ''
        env:
          PREBUILT: ${{ inputs.prebuilt }}
        run: gh release download "$PREBUILT" --repo "$GITHUB_REPOSITORY" --pattern '*.tar.gz' --dir dist
      - name: Record the hashes, commit them and tag
        run: |
          august-pkg package build --record --no-build
          version="$(jq -r .version aug-package.json)"
          tag="@TAG_PREFIX@$version"
          case "${version%%+*}" in *-*) prerelease=true ;; *) prerelease=false ;; esac
          echo "PRERELEASE=$prerelease" >> "$GITHUB_ENV"
          echo "TAG=$tag" >> "$GITHUB_ENV"
          git config --global --add safe.directory '*'
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
          git commit --all --allow-empty --message "Release $tag"
          git tag --message "$tag" "$tag"
      - name: Rehearse a consumer's install, and compare with the release before
        run: august-pkg package release --tag "$TAG" --json > dist/uploads.json
      # A private repository gets attestations only on Enterprise Cloud.
      - uses: actions/attest-build-provenance@v3
        if: ${{ !github.event.repository.private }}
        with:
          subject-path: @DIST@/*.tar.gz
      - name: Check that the manifest points to this release
        run: |
          release="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$TAG/"
          jq -r --arg release "$release" '
            .uploads[].url
            | select(gsub("%2F"; "/") | ascii_downcase | startswith($release | ascii_downcase) | not)
            | error("consumers would ask for \(.), but the archives go to \($release)")' dist/uploads.json
      - name: Publish
        run: |
          git push --atomic origin HEAD "refs/tags/$TAG"
          gh release create "$TAG" --title "$TAG" --prerelease="$PRERELEASE" --generate-notes dist/*.tar.gz dist/SHA256SUMS
