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

// BenchmarkFleet measures 500 hosted clusters of 10 machines, 37 of them stuck, among 300 CRDs.
func BenchmarkFleet(b *testing.B) {
	env := start(b, controlplane.Options{CRDPaths: []string{"config/crd"}, NoControllerManager: true})
	clusters, stuck := sized(500), sized(37)
	fill(b, env, (*fixture.Env).Hosted, fixture.Spec{Machines: machinesEach}, clusters-stuck, stuck)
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
	b.Run("controller", func(b *testing.B) { benchmarkController(b, env, stuck) })
}

var recordKind = v1alpha1.GroupVersion.WithKind("TeardownRecord")

func benchmarkController(b *testing.B, env *fixture.Env, stuck int) {
	const threshold, idle = 20 * time.Second, 40 * time.Second
	policy := standin.New(v1alpha1.GroupVersion.WithKind("TeardownPolicy"), "", "late")
	policy.Object["spec"] = fixture.M{"mode": "Enforce", "failedAfter": threshold.String(), "selector": fixture.M{"matchLabels": fixture.M{"late": "true"}}}
	fixture.Must(b, env.Client.Create(b.Context(), policy))
	user := newSRE(b, env)
	run := user.Start("controller", "--leader-elect", "-n", "default")
	fixture.WaitUntil(b, "a record of each stuck cluster", func() bool { return len(env.List(b, recordKind, "")) >= stuck })

	busy := func() []controlplane.Request {
		return slices.DeleteFunc(user.requests(b), func(r controlplane.Request) bool { return r.Verb == "watch" || r.Resource == "leases" && r.Name != "" })
	}
	before := -1
	for now := len(busy()); now != before; now = len(busy()) {
		before = now
		time.Sleep(10 * time.Second)
	}
	time.Sleep(idle)
	idling := busy()[before:]
	for _, r := range idling[:min(len(idling), 5)] {
		b.Log("while idle:", r.Verb, r.URI)
	}

	late := env.Hosted(b, fixture.Spec{Machines: 1, Labels: map[string]string{"late": "true"}, Provider: provider.Behaviour{Mode: provider.Forbidden}})
	late.MarkDeleting(b)
	due := env.Get(b, late.InfraMachines[0]).GetDeletionTimestamp().Add(threshold)
	env.WaitGone(b, late.InfraMachines...)
	requests := user.requests(b)
	release := slices.IndexFunc(requests, func(r controlplane.Request) bool { return r.IsWrite() && r.Name == late.InfraMachines[0].Name })

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(peakMiB(run.PID()), "MiB")
	b.ReportMetric(float64(len(idling)), "idle-requests")
	b.ReportMetric(requests[release].Time.Sub(due).Seconds(), "s-after-threshold")
}
