name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: scripts/build
      - run: zip -r ../hanoi-in-order.zip .
        working-directory: dist
      - run: npm pack ./dist
      - run: gh release upload "$TAG" hanoi-in-order.zip hanoi-in-order-*.tgz --clobber
        env:
          TAG: ${{ github.event.release.tag_name }}
          GH_TOKEN: ${{ github.token }}
