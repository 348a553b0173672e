package faults

import (
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/provider"
)

const foreign = "example.com/backup"

var providerFinalizer = kinds.ProviderFinalizer(kinds.Azure.Machine())

func TestSchedules(t *testing.T) {
	t.Parallel()
	RunSchedules(t, 8,
		Scenario{"grounds", onGrounds},
		Scenario{"force", func(t *testing.T) *Trial { return forced(t, still) }},
		Scenario{"force-beside-collectors", func(t *testing.T) *Trial { return forced(t, busy) }},
		Scenario{"destroy", destroyed},
		Scenario{"gone", goneInAzure},
		Scenario{"infra", func(t *testing.T) *Trial { return withInfra(t).Trial }},
		Scenario{"sweep", func(t *testing.T) *Trial { return swept(t).Trial }},
		Scenario{"controller", unattended},
	)
}

// onGrounds has a foreign finalizer ahead of the provider's on the first machine.
func onGrounds(t *testing.T) *Trial {
	tr := trial(t, still, stuck(t, still, fixture.Spec{Machines: 3, Customize: func(o *fixture.Object) {
		if o.Kind == kinds.Azure.Machine() && strings.HasSuffix(o.Name, "00000") {
			o.Finalizers = slices.Insert(o.Finalizers, 0, foreign)
		}
	}}))
	tr.Referee.MayRelease = onlyProvider
	tr.Command, tr.Code = tr.Args("finish", "--failed-after", "0s", "--grace-period", "0"), 3
	tr.Verify = func() {
		still.AssertGone(t, tr.InfraMachines[1:]...)
		if got := still.Get(t, tr.InfraMachines[0]).GetFinalizers(); !slices.Equal(got, []string{foreign}) {
			t.Errorf("finalizers = %v, want only %s", got, foreign)
		}
		assertLeaks(t, tr, len(tr.Resources()))
	}
	return tr
}

// unattended is a controller with one cluster in its shard. It has no file to fall back on.
func unattended(t *testing.T) *Trial {
	shard := still.Name("shard")
	tr := trial(t, still, stuck(t, still, fixture.Spec{Labels: map[string]string{"shard": shard}}))
	tr.Age(t, time.Hour)
	still.Create(t, fixture.Object{
		Kind: v1alpha1.GroupVersion.WithKind("TeardownPolicy"), Name: shard,
		Spec: fixture.M{"mode": "Enforce", "selector": fixture.M{"matchLabels": fixture.M{"shard": shard}}},
	})
	tr.Referee.RecordDir, tr.Referee.MayRelease = "", onlyProvider
	tr.Command = []string{"controller", "-n", "default", "--shard-selector", "shard=" + shard}
	tr.Done = func() bool {
		return !slices.ContainsFunc(tr.InfraMachines, func(ref fixture.Ref) bool { return still.Find(t, ref) != nil })
	}
	tr.Verify = func() {
		still.AssertGone(t, tr.InfraMachines...)
		assertLeaks(t, tr, len(tr.Resources()))
	}
	return tr
}

func onlyProvider(_ types.UID, finalizer string) bool { return finalizer == providerFinalizer }

func assertLeaks(t *testing.T, tr *Trial, atLeast int) {
	t.Helper()
	if got := int(tr.Record().Get("status.leaks").Int()); got < atLeast {
		t.Errorf("the record counts %d leaks, want at least %d", got, atLeast)
	}
}

func forced(t *testing.T, env *fixture.Env) *Trial {
	tr := trial(t, env, stuck(t, env, fixture.Spec{}))
	tr.Command = tr.Args("finish", Force...)
	tr.Verify = func() {
		tr.AssertFinished()
		assertLeaks(t, tr, len(tr.Resources()))
	}
	return tr
}

// destroyed leaves all but the failing provider's part to running controllers.
func destroyed(t *testing.T) *Trial {
	tr := trial(t, busy, busy.Hosted(t, fixture.Spec{Machines: 2, Provider: provider.Behaviour{Mode: provider.Forbidden}}))
	tr.Referee.MayRelease = onlyProvider
	tr.Command = tr.Args("destroy", "--failed-after", "0s")
	tr.Verify = func() {
		tr.AssertFinished()
		assertLeaks(t, tr, len(tr.Resources()))
	}
	return tr
}
