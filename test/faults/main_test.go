package faults

import (
	"context"
	"fmt"
	"os"
	"testing"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin/provider"
)

var (
	// still has the record's CRD and the guard, and nothing that changes an object but the product.
	still *fixture.Env
	// busy has every controller and no guard, and keeps records in files alone.
	busy *fixture.Env
)

// thorough is true under make faults, which runs every variant where make test runs a few.
var thorough = os.Getenv("TEARDOWN_SCHEDULES") != ""

func TestMain(m *testing.M) {
	fixture.SideBySide(8)
	code := 1
	if err := fixture.Try(func(t fixture.T) { code = run(t, m) }); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

func run(t fixture.T, m *testing.M) int {
	var err error
	still, err = fixture.Start(context.Background(), fixture.Options{
		NoControllers: true, EraseClusters: true, Guard: true,
		ControlPlane: controlplane.Options{SchemalessCRDs: true, NoControllerManager: true, CRDPaths: []string{"config/crd"}},
	})
	fixture.Must(t, err)
	defer still.Stop()
	busy, err = fixture.Start(context.Background(), fixture.Options{
		EraseClusters: true, RecordsInFiles: true, ControlPlane: controlplane.Options{SchemalessCRDs: true},
	})
	fixture.Must(t, err)
	defer busy.Stop()

	// Every trial has a neighbour in its namespace, which is stuck in just the same way.
	var neighbours []*fixture.Memory
	for _, env := range []*fixture.Env{still, busy} {
		neighbours = append(neighbours, stuck(t, env, fixture.Spec{}).Remember(t))
	}
	code := m.Run()
	for _, neighbour := range neighbours {
		neighbour.AssertUntouched(t)
	}
	return code
}

// stuck makes a cluster whose controllers died while its provider was being refused.
func stuck(t fixture.T, env *fixture.Env, spec fixture.Spec) *fixture.Cluster {
	spec.Static, spec.Machines, spec.Provider = true, max(spec.Machines, 2), provider.Behaviour{Mode: provider.Forbidden}
	c := env.Hosted(t, spec)
	c.MarkDeleting(t)
	return c
}

func trial(t *testing.T, env *fixture.Env, c *fixture.Cluster) *Trial {
	tr := NewTrial(t, env, c)
	tr.Referee.RecordInAPI.Store(env == still)
	return tr
}
