name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # The tests compare with what real compilers and interpreters print, so their versions are fixed.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Use GCC 12
        run: |
          mkdir "$RUNNER_TEMP/gcc"
          ln -s /usr/bin/g++-12 "$RUNNER_TEMP/gcc/c++"
          echo "$RUNNER_TEMP/gcc" >>"$GITHUB_PATH"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/hanoi-in-order
          key: test-tools-${{ hashFiles('Cargo.lock', 'rust-toolchain.toml', 'scripts/toolchain.sh') }}
      - run: scripts/test
      - run: scripts/test-hosts
