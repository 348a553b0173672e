package fleet

import (
	"testing"
	"time"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func TestAClusterThatAListNoLongerHoldsGetsARecord(t *testing.T) {
	for name, c := range map[string]struct{ deleting, listed, unrecorded, vanished bool }{
		"last seen live":     {unrecorded: true, vanished: true},
		"last seen deleting": {deleting: true, unrecorded: true},
		"still there":        {listed: true},
	} {
		cluster, machine := object(upstream.Cluster, "fleet", "larch", "{}"), object(azureMachine, "fleet", "m", "{}")
		machine.Labels = map[string]string{upstream.ClusterNameLabel: "larch"}
		if c.deleting {
			cluster.Deleted = began
		}
		f, since := holding(cluster, machine), time.Now().Add(-time.Minute)
		var listed []*snapshot.Object
		if c.listed {
			listed = append(listed, cluster)
		}
		f.replace(azureMachine, nil, since)
		f.replace(upstream.Cluster, listed, since)
		last, _ := f.Cluster(KeyOf(cluster.Ref()))
		if f.Unrecorded(last) != c.unrecorded || last.Vanished != c.vanished {
			t.Errorf("%s: unrecorded is %t and vanished %t", name, f.Unrecorded(last), last.Vanished)
		}
		if machines := f.Machines(last); (len(machines) == 1 && machines[0].Vanished) != c.unrecorded {
			t.Errorf("%s: its machines are %v", name, machines)
		}
	}
}
