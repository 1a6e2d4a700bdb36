VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)

.PHONY: build test bench release generate lint format-sample

# With cgo forced on, a missing C compiler stops the build instead of the first start.
export CGO_ENABLED := 1

# bin/skep, with the admin pages from frontend/dist inside.
build:
	go build -ldflags "-X main.version=$(VERSION)" -o bin/skep .

# Needs only Go and a C compiler. Set SKEP_TEST_POSTGRES to a server's URL to test on PostgreSQL.
# Building cgo first tells of a missing compiler in one line, and not among a failure for each package.
test:
	@go build runtime/cgo
	go test ./...

# One package at a time, so that none slows another. docs/performance.md has the runs on a million records.
bench: build frontend/node_modules
	go test ./internal/system -run '^$$' -timeout 0 -bench . -benchtime 1x
	go test -p 1 $$(go list ./... | grep -v internal/system) -run '^$$' -timeout 0 -bench .
	npm --prefix frontend run bench

# cgo needs a C compiler for its target, so each platform's archive is built on that platform.
release: RELEASE = skep-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)
release:
	rm -rf bin/$(RELEASE)
	go build -trimpath -ldflags "-s -X main.version=$(VERSION)" -o bin/$(RELEASE)/ .
	cp -R README.md LICENSE CHANGELOG.md CONTRIBUTING.md SECURITY.md docs deploy examples bin/$(RELEASE)
	tar -C bin -czf bin/$(RELEASE).tar.gz $(RELEASE)
	rm -r bin/$(RELEASE)

# Everything that is committed but not written by hand: ent's client, gqlgen's server,
# the pages' GraphQL types and frontend/dist.
generate: frontend/node_modules
	go generate ./...
	npm --prefix frontend run generate
	npm --prefix frontend run build

# A database of the newest format, which every later release must open. Run it for each new migration.
format-sample:
	go test ./internal/store -run EachReleasedFormat -write-format

lint: frontend/node_modules
	golangci-lint run
	npm --prefix frontend run lint
	npm --prefix frontend run typecheck

frontend/node_modules: frontend/package-lock.json
	npm --prefix frontend ci
	touch $@
