name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12, whose packages .ci/run names. Chromium needs more shared memory than a container gets.
    container:
      image: node:20-bookworm
      options: --shm-size=1g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      # The checkout belongs to another user than the container's, and a test installs from it by git.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
