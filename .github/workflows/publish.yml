# Tests every change. From main it publishes the site to Pages, and for a tag such as v1.2.0 it makes a release.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the tests install the browsers and the WordPress that they need.
    container:
      image: node:20-bookworm
      options: --init --ipc=host
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that a tag is the package's version
        if: startsWith(github.ref, 'refs/tags/v')
        run: |
          version="v$(node -p 'require("./package.json").version')"
          [ "$GITHUB_REF_NAME" = "$version" ] || { echo "The tag is $GITHUB_REF_NAME, but package.json has $version."; exit 1; }
      - name: Test
        run: |
          git config --global --add safe.directory '*'
          .ci/run
        env:
          # Firefox will not run as root in a home folder that belongs to another user.
          HOME: /root
      - name: Build the site and the package
        run: |
          npm run build:site
          mkdir release
          cp site/downloads/* release/
          npm pack --pack-destination release
        env:
          GAME_SERVER: ${{ vars.GAME_SERVER }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - name: Attach the downloads and the package
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
