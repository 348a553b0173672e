//go:build linux

package bench_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

const (
	machinesEach = 10
	crds         = 300
)

// creator makes a plain or a hosted cluster.
type creator func(*fixture.Env, fixture.T, fixture.Spec) *fixture.Cluster

// fill makes clusters that are live, and clusters whose provider has failed to delete their machines for hours.
func fill(b *testing.B, env *fixture.Env, create creator, spec fixture.Spec, live, stuck int) {
	b.Helper()
	spec.Name = "live0000"
	create(env, b, spec).Multiply(b, live)
	spec.Name, spec.Provider = "stuck0000", provider.Behaviour{Mode: provider.Forbidden}
	first := create(env, b, spec)
	first.MarkDeleting(b)
	first.Age(b, 3*time.Hour)
	first.Multiply(b, stuck)
}

// hostedAndUp makes a hosted cluster whose Deployments report that they run, unless its provider is to fail.
func hostedAndUp(env *fixture.Env, t fixture.T, spec fixture.Spec) *fixture.Cluster {
	c := env.Hosted(t, spec)
	for _, ref := range c.Objects() {
		if ref.Kind == kinds.Deployment && spec.Provider.Mode != provider.Forbidden {
			env.SetAvailable(t, ref, true)
		}
	}
	return c
}

// BenchmarkFleet measures 500 hosted clusters of 10 machines, 37 of them stuck, among 300 CRDs.
func BenchmarkFleet(b *testing.B) {
	env := start(b, controlplane.Options{CRDPaths: []string{"config/crd"}, NoControllerManager: true})
	clusters, stuck := sized(500), sized(37)
	fill(b, env, hostedAndUp, fixture.Spec{Machines: machinesEach}, clusters-stuck, stuck)
	var filler []*controlplane.CRD
	for i := len(env.List(b, schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}, "")); i < crds; i++ {
		filler = append(filler, controlplane.SchemalessCRD(schema.GroupVersionKind{Group: fmt.Sprintf("g%d.example.com", i/10), Version: "v1", Kind: fmt.Sprintf("Filler%dKind", i)}))
	}
	fixture.Must(b, env.InstallCRDs(b.Context(), filler...))
	ready(env)

	b.Run("scan", func(b *testing.B) {
		user, lists := newSRE(b, env), metadataLists(b, env)
		floor := httpClient(b, newSRE(b, env).Config)
		compare(b, 7, func() measurement {
			m := measure(user.User, "scan", "-A")
			m.Expect(0, fmt.Sprint(stuck, " stuck"))
			return m
		}, func() { fetch(b, floor, lists) })
	})
	b.Run("check-healthy", func(b *testing.B) {
		env.SetAvailable(b, fixture.Operator, true)
		defer env.SetAvailable(b, fixture.Operator, false)
		benchmarkCheck(b, env, 0, clusters-stuck)
	})
	// With HyperShift's operator down, every live cluster would hang.
	b.Run("check-hanging", func(b *testing.B) { benchmarkCheck(b, env, 3, clusters-stuck) })
	b.Run("controller", func(b *testing.B) { benchmarkController(b, env, clusters-stuck, stuck) })
}

// benchmarkCheck has scan as its floor.
func benchmarkCheck(b *testing.B, env *fixture.Env, exit, live int) {
	user := newSRE(b, env)
	compare(b, 5, func() measurement {
		m := measure(user.User, "check", "-A")
		m.Expect(exit, fmt.Sprint(live, " "))
		return m
	}, func() { measure(user.User, "scan", "-A").Expect(0) })
}

var recordKind = v1alpha1.GroupVersion.WithKind("TeardownRecord")

// usage is what a controller has taken since it started. Its requests leave out watches and its Lease.
type usage struct {
	cpu      time.Duration
	mib      float64
	requests []controlplane.Request
}

func usageOf(b *testing.B, user sre, run *product.Run) usage {
	b.Helper()
	standing := func(r controlplane.Request) bool { return r.Verb == "watch" || r.Resource == "leases" && r.Name != "" }
	return usage{cpuSoFar(run.PID()), peakMiB(run.PID()), slices.DeleteFunc(user.requests(b), standing)}
}

// benchmarkController measures a controller with the default flags: its start, one check of the live clusters, an idle time and a release.
func benchmarkController(b *testing.B, env *fixture.Env, live, stuck int) {
	// The first check begins a minute after the controller has begun to lead.
	const beforeCheck, checkInterval = 58 * time.Second, time.Hour
	const threshold, idle = 20 * time.Second, 40 * time.Second
	policy := standin.New(v1alpha1.GroupVersion.WithKind("TeardownPolicy"), "", "late")
	policy.Object["spec"] = fixture.M{"mode": "Enforce", "failedAfter": threshold.String(), "selector": fixture.M{"matchLabels": fixture.M{"late": "true"}}}
	fixture.Must(b, env.Client.Create(b.Context(), policy))
	user := newSRE(b, env)
	run := user.Start("controller", "--leader-elect", "-n", "default")
	time.Sleep(beforeCheck)
	started := usageOf(b, user, run)
	if records := len(env.List(b, recordKind, "")); records < stuck {
		b.Fatalf("%d records of %d deletions, so the start would count as part of the check", records, stuck)
	}

	run.WaitFor(fmt.Sprintf(`"msg":"Checked the live clusters","clusters":%d,`, live))
	checked := usageOf(b, user, run)
	ofCheck := checked.requests[len(started.requests):]

	time.Sleep(idle)
	idled := usageOf(b, user, run)
	idling := idled.requests[len(checked.requests):]
	for _, r := range idling[:min(len(idling), 5)] {
		b.Log("while idle:", r.Verb, r.URI)
	}
	share := (checked.cpu-started.cpu).Seconds()/checkInterval.Seconds() + (idled.cpu-checked.cpu).Seconds()/idle.Seconds()

	late := env.Hosted(b, fixture.Spec{Machines: 1, Labels: map[string]string{"late": "true"}, Provider: provider.Behaviour{Mode: provider.Forbidden}})
	late.MarkDeleting(b)
	due := env.Get(b, late.InfraMachines[0]).GetDeletionTimestamp().Add(threshold)
	env.WaitGone(b, late.InfraMachines...)
	requests := user.requests(b)
	release := slices.IndexFunc(requests, func(r controlplane.Request) bool { return r.IsWrite() && r.Name == late.InfraMachines[0].Name })

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(peakMiB(run.PID()), "MiB")
	b.ReportMetric(checked.mib/started.mib, "check-x-MiB")
	b.ReportMetric(ofCheck[len(ofCheck)-1].Time.Sub(ofCheck[0].Time).Seconds(), "check-s")
	b.ReportMetric((checked.cpu - started.cpu).Seconds(), "check-CPU-s")
	b.ReportMetric(float64(len(ofCheck))/float64(live), "check-requests/cluster")
	b.ReportMetric(100*share, "idle-%-of-a-core")
	b.ReportMetric(float64(len(idling)), "idle-requests")
	b.ReportMetric(requests[release].Time.Sub(due).Seconds(), "s-after-threshold")
}
