//go:build linux

package bench_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

func stuckCluster(t fixture.T, env *fixture.Env, machines int, mode provider.Mode) *fixture.Cluster {
	c := env.Hosted(t, fixture.Spec{Machines: machines, Provider: provider.Behaviour{Mode: mode}})
	c.MarkDeleting(t)
	return c
}

// sre is a user whose requests the audit log counts.
type sre struct {
	*product.User
	controlplane.Identity
	env *fixture.Env
}

func newSRE(b *testing.B, env *fixture.Env) sre {
	b.Helper()
	identity, err := env.Admin(env.Name("sre"))
	fixture.Must(b, err)
	return sre{product.New(b, identity.Kubeconfig), identity, env}
}

func (s sre) requests(b *testing.B) []controlplane.Request {
	b.Helper()
	requests, err := s.env.Requests(s.Name)
	fixture.Must(b, err)
	return requests
}

// clusterctl is a user of Cluster API's own command.
func clusterctl(b *testing.B, env *fixture.Env) *product.User {
	b.Helper()
	program, err := checkout.Tool(b.Context(), "clusterctl")
	fixture.Must(b, err)
	user := product.NewPeer(b, program, newSRE(b, env).Kubeconfig)
	// Otherwise it asks GitHub for a newer release.
	user.Env = append(user.Env, "CLUSTERCTL_DISABLE_VERSIONCHECK=true")
	return user
}

// BenchmarkCluster measures one cluster of 1,000 machines whose controllers are dead.
func BenchmarkCluster(b *testing.B) {
	env, machines := start(b, controlplane.Options{}), sized(1000)
	c := stuckCluster(b, env, machines, provider.Forbidden)
	target := []string{"hc/" + c.Name, "-n", c.Namespace}
	ready(env)

	b.Run("explain", func(b *testing.B) {
		rounds := max(3, int(11 / *scale)|1)
		user, lists := newSRE(b, env), explainLists(b, env, c)
		client := httpClient(b, newSRE(b, env).Config)
		peer := clusterctl(b, env)
		var took, peerTook []time.Duration
		compare(b, rounds, func() measurement {
			described := measure(peer, "describe", "cluster", c.CAPICluster.Name, "-n", c.CAPINamespace)
			described.Expect(0, fmt.Sprint(machines, " Machines"))
			m := measure(user.User, slices.Concat([]string{"explain", "--stuck-after=0", "--failed-after=0"}, target)...)
			m.Expect(0, fmt.Sprint(machines, " AzureMachines"))
			took, peerTook = append(took, m.took), append(peerTook, described.took)
			return m
		}, func() { fetch(b, client, lists) })
		b.ReportMetric(float64(len(user.requests(b)))/float64(rounds), "requests")
		b.ReportMetric(median(peerTook).Seconds(), "clusterctl-s")
		b.ReportMetric(median(took).Seconds()/median(peerTook).Seconds(), "x-clusterctl")
	})

	b.Run("finish-force", func(b *testing.B) {
		// The first record on a management cluster also creates the CRD, and the server holds it back for two seconds.
		client, err := kube.Connect(b.Context(), env.Config, 0)
		fixture.Must(b, err)
		fixture.Must(b, store.API{Client: client}.Install(b.Context()))
		twin := stuckCluster(b, env, min(machines, 1500), provider.Forbidden)
		floor := patchFloor{client: httpClient(b, newSRE(b, env).Config), twin: twin}

		deleting := 0
		for _, ref := range c.Objects() {
			if o := env.Find(b, ref); o != nil && o.GetDeletionTimestamp() != nil && len(o.GetFinalizers()) > 0 {
				deleting++
			}
		}
		// With --settle=0 the run empties the namespace itself, so the namespace controller's delay is left out.
		user := newSRE(b, env)
		floor.measureHalf(b, env)
		m := measure(user.User, slices.Concat([]string{"finish", "--yes", "--force", "--grace-period=0", "--settle=0"}, target)...)
		floor.measureHalf(b, env)
		m.Expect(0, "is gone")
		writes := slices.DeleteFunc(user.requests(b), func(r controlplane.Request) bool { return !r.IsWrite() })
		report(b, m.took, floor.perPatch()*time.Duration(deleting), m.mib)
		b.ReportMetric(float64(len(writes))/float64(deleting), "writes/object")
		b.ReportMetric((span(writes, "azuremachines") + span(writes, "machines")).Seconds(), "patching-s")
	})
}

// span is the time from the first request about a resource to the last.
func span(requests []controlplane.Request, resource string) time.Duration {
	var times []time.Time
	for _, r := range requests {
		if r.Resource == resource {
			times = append(times, r.Time)
		}
	}
	return slices.MaxFunc(times, time.Time.Compare).Sub(slices.MinFunc(times, time.Time.Compare))
}

var concurrencies = [...]int{8, 16, 32}

// patchFloor is the best rate of bare patches on a twin cluster. A machine's speed
// drifts, so half of it is measured before the product's run and half after.
type patchFloor struct {
	client *http.Client
	twin   *fixture.Cluster
	// used counts the twin's machines that have been patched.
	used int
	took [len(concurrencies)]time.Duration
}

func (f *patchFloor) measureHalf(b *testing.B, env *fixture.Env) {
	b.Helper()
	share := len(f.twin.Machines) / len(concurrencies) / 2
	for i, concurrency := range concurrencies {
		refs := slices.Concat(f.twin.InfraMachines[f.used:][:share], f.twin.Machines[f.used:][:share])
		f.took[i] += timed(func() { strip(b, f.client, env, refs, concurrency) })
		f.used += share
		b.Logf("concurrency %d: %s so far", concurrency, f.took[i])
	}
}

func (f *patchFloor) perPatch() time.Duration {
	return slices.Min(f.took[:]) / time.Duration(2*f.used/len(concurrencies))
}

// strip sends the barest patch that empties an object's finalizers.
func strip(b *testing.B, client *http.Client, env *fixture.Env, refs []fixture.Ref, concurrency int) {
	b.Helper()
	var group errgroup.Group
	group.SetLimit(concurrency)
	for _, ref := range refs {
		group.Go(func() error {
			address := fmt.Sprintf("%s/apis/%s/namespaces/%s/%ss/%s",
				strings.TrimSuffix(env.Config.Host, "/"), ref.Kind.GroupVersion(), ref.Namespace, strings.ToLower(ref.Kind.Kind), ref.Name)
			_, err := send(b.Context(), client, http.MethodPatch, address, kube.AcceptMetadata, `{"metadata":{"finalizers":null}}`)
			return err
		})
	}
	fixture.Must(b, group.Wait())
}
