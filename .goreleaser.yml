# Builds a release: the program for six systems, and an image for each Linux one.
# To try it without publishing, run: goreleaser release --snapshot --clean
version: 2
project_name: finaltouch
dist: .dist

snapshot:
  version_template: "0.0.0-snapshot.{{ .ShortCommit }}"

builds:
  - main: ./cmd/finaltouch
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X finaltouch/handler/internal/version.tag=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    hooks:
      post:
        - cmd: .ci/release/build-image {{ .Os }} {{ .Arch }} "{{ .Path }}" .dist

# No name holds the version, so the guides' commands fit every release.
archives:
  - name_template: "finaltouch_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files:
      - README.md
      - docs/*.md
      - {src: handler/internal/picture/canvas/*.LICENSE.txt, strip_parent: true} # of the fonts inside the program
      - {src: handler/demo/page/fonts/*.LICENSE.txt, strip_parent: true}

checksum:
  name_template: checksums.txt
  extra_files: &images
    - glob: .dist/finaltouch_image_*.tar

release:
  prerelease: auto
  extra_files: *images
