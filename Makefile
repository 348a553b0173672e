SHELL := bash
.SHELLFLAGS := -euo pipefail -c

# kubectl's libraries bring in kustomize, whose use of Go plugins makes every link go through gcc.
export GOFLAGS := $(shell go env GOFLAGS) -tags=kustomize_disable_go_plugin_support

# Extra flags for go test, such as TESTFLAGS='-v -run Force'. They follow the packages, as a test's own flags must.
TESTFLAGS ?=
BENCH ?= .
SCHEDULES ?= 240
# What release-snapshot builds, such as TARGETS='linux_amd64 darwin_arm64'. Empty is every target.
TARGETS ?=

# The program under test. It is built once for all packages, unless TEARDOWN_BIN names one.
program = $(or $(TEARDOWN_BIN),$(CURDIR)/bin/test/teardown)

# The test module's results are never taken from the cache: they also depend on servers, tools and a browser.
uncached = TEARDOWN_BIN="$(program)" go test -count 1 -vet=off

# Each package of the test module that has tests, followed by what they import. Those that need a real provider are left out.
list = go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}} {{.TestImports}} {{.XTestImports}}{{end}}' ./... | \
	grep -Ev '^[^ ]*/test/providers/'

# Each of these modules is one program, which runs a real provider's controllers.
providers = $(patsubst %/go.mod,%,$(wildcard test/providers/*/go.mod))
modules = . test $(providers)

.PHONY: build vet test test-unit test-e2e test-terminal test-aws test-providers faults test-report test-release test-chart test-race lint
.PHONY: generate check-generated update-docs update-contract release-snapshot demo bench servers program

build:
	go build -o bin/teardown ./cmd/teardown

vet:
	for module in $(modules); do go -C $$module build -o /dev/null ./... && go -C $$module vet ./... || exit; done

test: test-unit test-e2e

test-unit:
	go test -vet=off ./... $(TESTFLAGS)

# Installed first, so that a long build does not count against a test's time-out.
servers:
	@for name in etcd kube-apiserver kube-controller-manager kubectl; do hack/tool $$name >/dev/null; done

program:
ifndef TEARDOWN_BIN
	go build -ldflags=-w -o "$(program)" ./cmd/teardown
endif

# Two packages at a time, the longest first, so that one works while the other waits. What needs more than Go has its own target.
test-e2e: servers program
	@hack/tool helm >/dev/null
	cd test && packages=$$($(list) | grep -Ev '/standin/moto|^[^ ]*/test/(bench|report|release) ' | cut -d' ' -f1) && \
		$(uncached) -p 2 -timeout 30m -skip '^TestInTmux' ./e2e ./controller ./faults $$packages $(TESTFLAGS)

test-terminal: servers program
	cd test && $(uncached) -timeout 30m -run '^TestInTmux' ./e2e $(TESTFLAGS)

test-aws: servers program
	@hack/tool moto_server >/dev/null
	cd test && packages=$$($(list) | grep /standin/moto | cut -d' ' -f1) && \
		$(uncached) -p 2 -timeout 30m $$packages $(TESTFLAGS)

test-providers: servers program
	@hack/tool moto_server >/dev/null
	for module in $(providers); do go -C $$module build -ldflags='-s -w' -o "$(CURDIR)/bin/test/$${module##*/}" . || exit; done
	cd test && TEARDOWN_PROVIDERS="$(CURDIR)/bin/test" $(uncached) -p 1 -timeout 30m ./providers/... $(TESTFLAGS)

test-report:
	cd test && $(uncached) -timeout 30m ./report/... $(TESTFLAGS)

test-release: servers
	goreleaser=$$(hack/tool goreleaser) && "$$goreleaser" check
	cd test && $(uncached) -timeout 1h ./release/... $(TESTFLAGS)

test-race:
	go build -race -o bin/race/teardown ./cmd/teardown
	TEARDOWN_BIN="$(CURDIR)/bin/race/teardown" GORACE=halt_on_error=1 \
		$(MAKE) test test-aws TESTFLAGS='-race -count 1 -p 1 -timeout 2h $(TESTFLAGS)'

test-chart:
	helm=$$(hack/tool helm) && "$$helm" lint --strict charts/teardown && \
		"$$helm" lint --strict charts/teardown -f charts/teardown/ci/everything-values.yaml
	promtool=$$(hack/tool promtool) && "$$promtool" check rules charts/teardown/files/alerts.yaml && \
		"$$promtool" test rules test/alerts/alerts_test.yaml

# make test-e2e runs a few of these schedules and kills. Pick one with TESTFLAGS='-run Schedules/force-044'.
faults: servers program
	cd test && TEARDOWN_SCHEDULES=$(SCHEDULES) $(uncached) -timeout 2h ./faults $(TESTFLAGS)

lint:
	lint=$$(hack/tool golangci-lint) && for module in $(modules); do (cd $$module && "$$lint" run ./...) || exit; done

generate:
	gen=$$(hack/tool controller-gen) && "$$gen" object crd paths=./api/... output:crd:dir=config/crd
	cp config/crd/*.yaml charts/teardown/crds/
	go run ./hack/reference docs/reference.md
	go run ./hack/guard charts/teardown/files/guard.yaml

check-generated:
	hack/check-generated

# Rewrites the output of the docs' console blocks.
update-docs: servers program
	cd test && $(uncached) -timeout 30m ./docs -update

# Adds what is new to the promises, and removes nothing. FREEZE=v0.2 also saves samples of today's formats.
update-contract: servers program
	cd test && $(uncached) -timeout 30m ./contract -update -freeze '$(FREEZE)'

release-snapshot:
	hack/snapshot $(TARGETS)

demo: build servers
	cd test && TEARDOWN_BIN="$(CURDIR)/bin/teardown" go run ./demo

# A copy is measured, as an install makes one: Linux maps more of a file that the linker has just written.
bench: build servers
	@for name in etcd-new clusterctl; do hack/tool $$name >/dev/null; done
	mkdir -p bin/bench && rm -f bin/bench/teardown && cp bin/teardown bin/bench/
	cd test && TEARDOWN_BIN="$(CURDIR)/bin/bench/teardown" \
		go test -count 1 -p 1 -timeout 2h -run '^$$' -bench '$(BENCH)' -benchtime 1x ./bench/... $(TESTFLAGS)
