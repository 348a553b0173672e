package faults

import (
	"bytes"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

type match func(*faultproxy.Request) bool

// request matches by method, resource and a part of the body.
func request(method, resource, body string) match {
	return func(r *faultproxy.Request) bool {
		return r.Method == method && r.Resource == resource && bytes.Contains(r.Body, []byte(body)) && !bytes.Contains(r.Body, []byte("dryRun"))
	}
}

// ahead does something once, before the first request that matches goes on.
func ahead(t *testing.T, m match, do func(fixture.T)) faultproxy.Rules {
	var once sync.Once
	t.Cleanup(func() { once.Do(func() { t.Error("the awaited request never came") }) })
	return faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		if m(r) {
			once.Do(func() {
				if err := fixture.Try(do); err != nil {
					t.Error(err)
				}
			})
		}
		return faultproxy.None
	}}
}

// killAt runs the command until the first request that matches, which the server applies or never sees.
func killAt(t *testing.T, tr *Trial, proxy *faultproxy.Proxy, m match, applied bool) {
	t.Helper()
	started := make(chan *product.Run, 1)
	var killed atomic.Bool
	kill := sync.OnceFunc(func() {
		killed.Store(true)
		(<-started).Kill()
	})
	proxy.Set(faultproxy.Rules{
		Before: func(r *faultproxy.Request) faultproxy.Fault {
			if applied || !m(r) {
				return faultproxy.None
			}
			kill()
			return faultproxy.Dropped
		},
		After: func(r *faultproxy.Request, status int) {
			if m(r) && status < http.StatusMultipleChoices {
				kill()
			}
		},
	})
	run := tr.User.Start(tr.Command...)
	started <- run
	if result := run.Wait(); !killed.Load() {
		t.Fatalf("the write never came\n%s", result)
	}
	proxy.Set(faultproxy.Rules{})
}

func TestKillAroundEachWrite(t *testing.T) {
	t.Parallel()
	writes := map[string]match{
		"new record":        request(http.MethodPost, "teardownrecords", ""),
		"record of release": request(http.MethodPut, "teardownrecords", `"grounds"`),
		"hold":              request(http.MethodPatch, "hostedclusters", `"add","path":"/metadata/finalizers"`),
		"annotate":          request(http.MethodPatch, "hostedclusters", "/metadata/annotations"),
		"delete":            request(http.MethodDelete, "hostedclusters", ""),
		"release":           request(http.MethodPatch, "azuremachines", "remove"),
		"empty":             request(http.MethodDelete, "secrets", ""),
		"finalize":          request(http.MethodPut, "namespaces", ""),
		"cloud delete":      request(http.MethodDelete, "", ""),
		"last release":      request(http.MethodPatch, "hostedclusters", `"value":"`+kinds.DestroyFinalizer),
	}
	// A kill after a write is the harder one: the write has been applied, and the run never learnt of it.
	moments := map[string]bool{"after": true}
	if thorough {
		moments["before"] = false
	}
	for name, m := range writes {
		for when, applied := range moments {
			t.Run(when+" "+name, func(t *testing.T) {
				t.Parallel()
				tr := withInfra(t)
				proxy := tr.Proxy
				if name == "cloud delete" {
					proxy = tr.front
				}
				killAt(t, tr.Trial, proxy, m, applied)
				tr.Converge()
			})
		}
	}
}

func TestKillDuringSweep(t *testing.T) {
	t.Parallel()
	for when, applied := range map[string]bool{"before": false, "after": true} {
		t.Run(when, func(t *testing.T) {
			t.Parallel()
			tr := swept(t)
			killAt(t, tr.Trial, tr.front, request(http.MethodDelete, "", ""), applied)
			tr.Converge()
		})
	}
}

// The server stops answering at each stage of the start in turn, and the Pod is then deleted.
func TestControllerStopsWhileItStarts(t *testing.T) {
	t.Parallel()
	for stage, m := range map[string]match{
		"discovery":  func(*faultproxy.Request) bool { return true },
		"own rights": request(http.MethodGet, "teardownpolicies", ""),
		"own name":   request(http.MethodPost, "selfsubjectreviews", ""),
		"filling cache": func(r *faultproxy.Request) bool {
			return r.Resource == "teardownpolicies" && r.URL.Query().Get("limit") != "1"
		},
		"listing fleet": request(http.MethodGet, "hostedclusters", ""),
	} {
		t.Run(stage, func(t *testing.T) {
			t.Parallel()
			proxy := faultproxy.Kubernetes(t, still.Config)
			var reached atomic.Bool
			proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
				if !m(r) {
					return faultproxy.None
				}
				reached.Store(true)
				<-r.Abandoned
				return faultproxy.Dropped
			}})
			run := product.New(t, proxy.Kubeconfig).Start("controller", "-n", "default", "--shard-selector", "shard=empty")
			fixture.WaitUntil(t, "the request has come", reached.Load)
			run.Signal(syscall.SIGTERM)
			run.Wait().Expect(0)
		})
	}
}

func TestInterruptNeverStartsForce(t *testing.T) {
	t.Parallel()
	tr := trial(t, still, stuck(t, still, fixture.Spec{}))
	untouched := tr.Remember(t)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		run := tr.User.Start(tr.Args("finish", "--force", "--grounds", "Forced", "--grace-period", "1h")...)
		run.WaitFor("force in")
		run.Signal(signal)
		run.Wait().Expect(1, "interrupted", "resume")
		untouched.AssertUntouched(t)
	}

	tr.Command = tr.Args("finish", Force...)
	tr.Converge()
}
