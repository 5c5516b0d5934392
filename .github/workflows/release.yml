name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-24.04 # comes with buildah
    timeout-minutes: 30
    permissions:
      contents: write # to publish the release
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the release's notes list the commits since the last tag
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - name: Let buildah work without root, which this Ubuntu restricts by default
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: goreleaser/goreleaser-action@v6
        with:
          version: v2.11.2
          args: release --clean
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
