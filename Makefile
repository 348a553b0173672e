SHELL := bash
.SHELLFLAGS := -euo pipefail -c

# Extra flags for go test, such as TESTFLAGS='-race -run Force'.
TESTFLAGS ?=
BENCH ?= .

.PHONY: build test test-unit test-e2e test-aws test-chart lint generate check-generated demo bench servers

build:
	go build -o bin/teardown ./cmd/teardown

test: test-unit test-e2e

test-unit:
	go test $(TESTFLAGS) ./...

# Installed first, so that a long build does not count against a test's time-out.
servers:
	@for name in etcd kube-apiserver kube-controller-manager; do hack/tool $$name >/dev/null; done

# One package at a time: each starts servers of its own.
test-e2e: servers
	cd test && packages=$$(go list ./... | grep -Ev '/test/cloud/aws(/|$$)') && \
		go test -p 1 -timeout 30m $(TESTFLAGS) $$packages

test-aws: servers
	@hack/tool moto_server >/dev/null
	cd test && go test -p 1 -timeout 30m $(TESTFLAGS) ./cloud/aws/...

test-chart:
	helm=$$(hack/tool helm) && "$$helm" lint --strict charts/teardown && \
		"$$helm" lint --strict charts/teardown -f charts/teardown/ci/everything-values.yaml
	promtool=$$(hack/tool promtool) && "$$promtool" check rules charts/teardown/files/alerts.yaml && \
		"$$promtool" test rules test/alerts/alerts_test.yaml

lint:
	lint=$$(hack/tool golangci-lint) && "$$lint" run ./... && cd test && "$$lint" run ./...

generate:
	gen=$$(hack/tool controller-gen) && "$$gen" object crd paths=./api/... output:crd:dir=config/crd
	cp config/crd/*.yaml charts/teardown/crds/

check-generated:
	hack/check-generated

demo: build servers
	cd test && TEARDOWN_BIN="$(CURDIR)/bin/teardown" go run ./demo

bench: build servers
	@hack/tool etcd-new >/dev/null
	cd test && TEARDOWN_BIN="$(CURDIR)/bin/teardown" \
		go test -p 1 -timeout 2h -run '^$$' -bench '$(BENCH)' -benchtime 1x $(TESTFLAGS) ./bench/...
