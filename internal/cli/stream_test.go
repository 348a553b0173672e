package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/cli-runtime/pkg/genericiooptions"
)

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestOutputThatIsLostFailsTheCommand(t *testing.T) {
	const dump = " -f ../../testdata/cases/hs-azure-resource-group-gone/dump"
	for _, args := range []string{"version", "--help", "rules", "rules -o json", "rules validate", "scan --exit-code" + dump, "scan -o json" + dump} {
		for failure, says := range map[error]string{syscall.EPIPE: "", syscall.ENOSPC: "no space left"} {
			var stderr bytes.Buffer
			code := Run(t.Context(), strings.Fields("teardown "+args), genericiooptions.IOStreams{Out: failingWriter{failure}, ErrOut: &stderr})
			if code != ExitFailed || !strings.Contains(stderr.String(), says) || strings.Contains(stderr.String(), "error:") != (says != "") {
				t.Errorf("%s, on %v: exit %d, and it said %q", args, failure, code, &stderr)
			}
		}
	}
}

func TestOnlyAReaderThatHasGoneInterrupts(t *testing.T) {
	for _, c := range []struct {
		failure           error
		nohup, interrupts bool
	}{
		{failure: nil},
		{failure: syscall.ENOSPC},
		{failure: syscall.EPIPE, interrupts: true},
		{failure: syscall.EPIPE, nohup: true, interrupts: true},
		{failure: syscall.ECONNRESET, interrupts: true},
		{failure: syscall.EIO, interrupts: true},
		{failure: syscall.EIO, nohup: true},
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		s := newStream(ctx, interrupt, failingWriter{c.failure})
		s.terminal, s.outlivesTerminal = 1, c.nohup
		_, _ = io.WriteString(s, "text")
		if got := ctx.Err() != nil; got != c.interrupts {
			t.Errorf("on %v, with nohup %t, interrupted is %t", c.failure, c.nohup, got)
		}
	}
}

func TestAStalledReaderIsLeftOnlyAfterAnInterrupt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		defer reader.Close()
		ctx, interrupt := context.WithCancel(t.Context())
		s := newStream(ctx, interrupt, writer)
		began := time.Now()
		time.AfterFunc(time.Hour, interrupt)
		_, _ = io.WriteString(s, "text")
		if waited := time.Since(began); waited != time.Hour+stalledAfter || !errors.Is(s.lost(), errNoReader) {
			t.Errorf("it waited %s, and lost %v", waited, s.lost())
		}
	})
}

func TestAFailedSignIsAGapOfTheDiagnosis(t *testing.T) {
	dump := write(t, "dump.yaml", `{apiVersion: acme.test/v1, kind: Box, metadata: {name: b, namespace: a, finalizers: [acme.test/box], deletionTimestamp: "2026-01-01T00:00:00Z"}}`)
	for when, cutOff := range map[string]bool{"lists.range(5).size() > 0": false, "lists.range(5000000).size() > 0": true} {
		rules := write(t, "acme.yaml", `{apiVersion: teardown.dev/v1alpha1, kind: Rules, provider: Acme, kinds: [{kind: Box.acme.test, finalizers: [
			{name: acme.test/box, signs: [{when: "`+when+`", field: status.x, cause: CloudDependency, summary: S., fix: F.}]}]}]}`)
		got := invoke(t, "explain", "box/b", "-n", "a", "-f", dump, "--rules", rules, "--now", "2026-01-02T00:00:00Z")
		if strings.Contains(got.stdout, "acme.yaml:2: CEL: cut off") != cutOff || strings.Contains(got.stdout, "CloudDependency") == cutOff {
			t.Errorf("%s:\n%s%s", when, got.stdout, got.stderr)
		}
	}
}
