package faults

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

// replica is a controller behind a proxy of its own, which stands for the load balancer.
type replica struct {
	*product.Run
	proxy  *faultproxy.Proxy
	probes string
	// fenced is true while the replica cannot be holding the Lease: from when it says so until it next writes the Lease.
	fenced atomic.Bool
}

func startReplica(t *testing.T, env *fixture.Env) *replica {
	ports, err := controlplane.FreePorts(1)
	fixture.Must(t, err)
	r := &replica{proxy: faultproxy.Kubernetes(t, env.Config), probes: fmt.Sprint("127.0.0.1:", ports[0])}
	r.fenced.Store(true)
	r.proxy.Set(faultproxy.Rules{After: func(request *faultproxy.Request, status int) {
		switch {
		case !request.IsWrite():
		case request.Resource == "leases":
			r.fenced.CompareAndSwap(true, status >= http.StatusMultipleChoices)
		case r.fenced.Load():
			t.Errorf("%s was sent without the Lease", request)
		}
	}})
	r.Run = product.New(t, r.proxy.Kubeconfig).Start("controller", "-n", "default", "--health-probe-bind-address", r.probes,
		"--leader-elect", "--leader-elect-lease-duration=6s", "--leader-elect-renew-deadline=4s", "--leader-elect-retry-period=500ms")
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(r.Output())
		}
	})
	fixture.WaitUntil(t, "the replica is ready", r.ready)
	return r
}

func (r *replica) ready() bool {
	response, err := http.Get("http://" + r.probes + "/readyz")
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func (r *replica) termsLost() int { return strings.Count(r.Output().Stderr, "Lost the Lease") }

// strip removes a cluster as a person would, leaving its machines running.
func strip(t *testing.T, env *fixture.Env, c *fixture.Cluster) {
	for _, ref := range slices.Backward(c.Objects()) {
		if o := env.Find(t, ref); o != nil && ref.Namespace != "" {
			env.Delete(t, ref)
			for _, finalizer := range o.GetFinalizers() {
				env.RemoveFinalizer(t, ref, finalizer)
			}
		}
	}
}

// TestRestarts kills the real API server under a leader, for longer than that may go without renewing.
// Two clusters go before the controller sees again: one that it has a record of, and one that it only knew live.
func TestRestarts(t *testing.T) {
	t.Parallel()
	RunSeeds(t, 1, 40, func(t *testing.T, seed uint64) {
		env, err := fixture.Start(t.Context(), fixture.Options{
			NoControllers: true, ControlPlane: controlplane.Options{SchemalessCRDs: true, NoControllerManager: true, CRDPaths: []string{"config/crd"}},
		})
		fixture.Must(t, err)
		t.Cleanup(env.Stop)
		random := rand.New(rand.NewPCG(seed, 3))
		live, deleting, stays := env.Plain(t, fixture.Spec{Machines: 2}), stuck(t, env, fixture.Spec{}), env.Plain(t, fixture.Spec{Machines: 1})
		recordOf := func(c *fixture.Cluster) gjson.Result {
			return gjson.Parse((&faultproxy.Referee{Env: env, Cluster: c}).Record(t))
		}
		replicas := []*replica{startReplica(t, env)}
		fixture.WaitUntil(t, "the deletion has a record", func() bool { return recordOf(deleting).Exists() })
		leader, lost := replicas[0], replicas[0].termsLost()
		if seed%2 == 0 {
			replicas = append(replicas, startReplica(t, env))
		}

		env.KillAPIServer()
		for _, r := range replicas {
			r.proxy.Away([]faultproxy.Fault{faultproxy.Dropped, faultproxy.Unavailable, faultproxy.Silent}[random.IntN(3)])
			fixture.WaitUntil(t, "the replica is not ready", func() bool { return !r.ready() })
		}
		fixture.Must(t, env.RestartAPIServer(t.Context()))
		fixture.Eventually(t, func() error {
			return fixture.Try(func(t fixture.T) { env.Get(t, live.Target) })
		})
		strip(t, env, live)
		strip(t, env, deleting)
		fixture.WaitUntil(t, "the Lease is lost", func() bool { return leader.termsLost() > lost })
		for _, r := range replicas {
			r.fenced.Store(true)
			r.proxy.Back([]faultproxy.Fault{faultproxy.None, faultproxy.Forbidden, faultproxy.Misrouted}[random.IntN(3)], time.Second)
		}

		for _, c := range []*fixture.Cluster{live, deleting} {
			fixture.WaitUntil(t, c.Name+" has a closed record", func() bool { return recordOf(c).Get("status.state").Str == "Gone" })
			status := recordOf(c).Get("status")
			if int(status.Get("leaks").Int()) < len(c.Resources()) || status.Get("presumed").Int() > 0 {
				t.Errorf("want each of %v to be a leak of %s, got %s", c.Resources(), c.Name, status)
			}
		}
		if got := recordOf(live).Get("spec.elsewhere").Str; got != "Vanished" {
			t.Errorf("a cluster that may have been moved has the sign %q", got)
		}
		if recordOf(stays).Exists() {
			t.Error("a live cluster has a record")
		}
		for _, r := range replicas {
			fixture.WaitUntil(t, "the replica is ready again", r.ready)
			r.Signal(syscall.SIGTERM)
			if log := r.Wait().Expect(0).Stderr; strings.Contains(log, "A job failed") {
				t.Error("the outage failed a job")
			}
		}
	}, "leader")
}
