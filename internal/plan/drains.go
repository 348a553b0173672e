package plan

import (
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
)

// ReadDrains asks a workload cluster what would refuse the drain of some of its Machines.
type ReadDrains struct {
	question
	Cluster    workload.Target
	Kubeconfig string
	Machines   []*snapshot.Object
}

// readDrains completes the forecast that a plan shows.
func readDrains(t *turn) bool {
	if !t.request.Preview || t.request.Workload.NoAccess {
		return false
	}
	cluster, machines := diagnose.WouldDrain(t.a.Graph)
	if len(machines) == 0 {
		return false
	}
	return t.ask(ReadDrains{Cluster: cluster, Kubeconfig: t.request.Workload.Kubeconfig, Machines: machines})
}

// Answer hands the drains to the next diagnosis.
func (ReadDrains) Answer(s *State, drains workload.Drains) { s.options.Drains = drains }
