version: "2"

run:
  build-tags: [screenshot]
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - intrange
    - makezero
    - misspell
    - nilnesserr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point inwards. What the Lambda binary may hold, however indirectly,
    # is tested in cmd/lambda.
    depguard:
      rules:
        game:
          files: ["**/game/**", "!$test"]
          list-mode: strict
          allow: [$gostd, finaltouch/game]
        rules:
          files: ["**/game/*.go", "!$test"]
          deny:
            - {pkg: time, desc: the rules have no clock}
            - {pkg: os, desc: the rules do no I/O}
            - {pkg: crypto/rand, desc: randomness lives in the state}
        persistence:
          files: ["**/persistence/**"]
          deny:
            - {pkg: finaltouch/game, desc: a store knows no game}
            - {pkg: finaltouch/handler, desc: a store knows no bot}
            - {pkg: github.com/go-telegram, desc: a store knows no Telegram}
        pure:
          files: ["**/handler/internal/table/**", "**/handler/internal/screen/**", "**/handler/internal/stats/**", "**/handler/internal/attempt/**", "**/handler/internal/daily/**", "**/handler/internal/ration/**", "!$test"]
          deny:
            - {pkg: finaltouch/persistence, desc: tables and screens are pure}
            - {pkg: finaltouch/handler/internal/records, desc: tables and screens are pure}
            - {pkg: github.com/go-telegram, desc: tables and screens are pure}
            - {pkg: net/http, desc: tables and screens are pure}
        table:
          files: ["**/handler/internal/table/**", "!$test"]
          deny:
            - {pkg: finaltouch/handler/internal/words, desc: a table has no words}
        features:
          files: ["**/handler/internal/feature/**", "!$test"]
          deny:
            - {pkg: finaltouch/handler/internal/deliver, desc: a feature never sees a lease}
            - {pkg: finaltouch/persistence, desc: a feature reads records and returns an outcome}
        deliver:
          files: ["**/handler/internal/deliver/**", "**/handler/internal/telegram/**", "!$test"]
          deny:
            - {pkg: finaltouch/game, desc: delivery knows no game}
            - {pkg: finaltouch/handler/internal/table, desc: delivery knows no game}
            - {pkg: finaltouch/handler/internal/screen, desc: delivery knows no game}
        simulator:
          files: ["!**/handler/demo/**", "!**/handler/internal/botsim/**", "!**/handler/internal/chattest/**", "!$test"]
          deny:
            - {pkg: finaltouch/handler/internal/botsim, desc: only tests and the playground use the simulated Bot API}
            - {pkg: finaltouch/handler/internal/chattest, desc: it is for tests alone}
        databases:
          files: ["!**/persistence/**", "!**/bench/bare/**", "!$test"]
          deny:
            - {pkg: go.etcd.io/bbolt, desc: use persistence.Store}
            - {pkg: github.com/aws/aws-sdk-go-v2, desc: use persistence.Store}
  exclusions:
    paths: [node_modules]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
