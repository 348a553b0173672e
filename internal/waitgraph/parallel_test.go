package waitgraph_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// Without a providerID, each machine's ids come from its relatives, which the workers share.
func TestPreparingGuardsChangesNoAnswer(t *testing.T) {
	var text strings.Builder
	text.WriteString("Cluster n/c {age: 1h}\nAzureCluster n/c {cluster: c, owners: [Cluster/c], spec: {subscriptionID: s, resourceGroup: g}}\n")
	for i := range 300 {
		fmt.Fprintf(&text, "AzureMachine n/m%d {age: 1h, cluster: c, owners: [Cluster/c]}\n", i)
	}
	objects := graphtest.Objects(t, text.String())
	plain := waitgraph.Build(graphtest.Live(objects), graphtest.Rules(t), objects[0])
	prepared := waitgraph.Build(graphtest.Live(objects), graphtest.Rules(t), objects[0])
	prepared.PrepareGuards(objects)
	for _, machine := range objects[2:] {
		want := plain.Guards(machine, machine.Finalizers[0])
		if diff := cmp.Diff(want, prepared.Guards(machine, machine.Finalizers[0])); diff != "" || len(want.Resources) == 0 {
			t.Fatalf("%s guards %v (-plain +prepared):\n%s", machine, want.Resources, diff)
		}
	}
}
