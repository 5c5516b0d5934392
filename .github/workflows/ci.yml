name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call: # before a release

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04 # comes with Node.js, Java, Python and Chromium
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          # The newest 1.26. go.mod names the oldest, which cannot build the Lambda emulator.
          go-version: "1.26"
          check-latest: true
      - uses: actions/cache@v4
        with:
          path: ~/.cache/finaltouch
          key: tools-${{ runner.os }}-${{ hashFiles('.ci/**') }}
      - name: Let Chromium use its sandbox, which this Ubuntu forbids by default
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
