version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - makezero
    - misspell
    - modernize
    - nilnesserr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way: cli, server, graph, hub, store, ent.
    depguard:
      rules:
        client:
          files: ["**/client/*.go", "!$test"]
          deny:
            - {pkg: github.com/skephub/skep/, desc: connectors import the client alone}
        pure:
          files: ["**/internal/fault/*.go", "**/internal/value/*.go", "**/internal/config/*.go", "**/internal/model/*.go", "**/internal/decide/*.go", "**/internal/deliver/*.go", "**/internal/view/*.go", "**/internal/filter/*.go", "**/internal/duplicates/*.go", "!$test"]
          deny:
            - {pkg: os$, desc: the rules are plain functions with no I/O}
            - {pkg: net/http, desc: the rules are plain functions with no I/O}
            - {pkg: github.com/skephub/skep/internal/store, desc: the rules are plain functions with no I/O}
            - {pkg: github.com/skephub/skep/internal/hub, desc: the rules are plain functions with no I/O}
        sql:
          files: ["$all", "!**/internal/store/**", "!**/ent/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: only the store knows the database}
            - {pkg: entgo.io/ent, desc: only the store knows the database}
            - {pkg: github.com/mattn/go-sqlite3, desc: only the store knows the database}
            - {pkg: github.com/jackc/pgx, desc: only the store knows the database}
            - {pkg: github.com/skephub/skep/ent, desc: only the store knows the database}
        store:
          files: ["**/internal/store/**", "!$test"]
          deny:
            - {pkg: github.com/skephub/skep/internal/hub, desc: the hub calls the store}
        core:
          files: ["**/internal/hub/**", "**/internal/store/**", "**/ent/**", "!$test"]
          deny:
            - {pkg: net/http, desc: the core knows no door}
            - {pkg: github.com/99designs/gqlgen, desc: the core knows no door}
            - {pkg: github.com/skephub/skep/graph, desc: the core knows no door}
            - {pkg: github.com/skephub/skep/server, desc: the core knows no door}
        doors:
          files: ["**/graph/**", "**/server/**", "!$test"]
          deny:
            - {pkg: github.com/skephub/skep/internal/store, desc: doors go through the hub}
            - {pkg: github.com/skephub/skep/internal/cli, desc: the command starts the server}
        graph:
          files: ["**/graph/**", "!$test"]
          deny:
            - {pkg: github.com/skephub/skep/server, desc: the server mounts the API}
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/skephub/skep]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
