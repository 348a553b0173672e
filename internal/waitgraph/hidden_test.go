package waitgraph_test

import (
	"testing"

	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestAHiddenIDIsNoLeak(t *testing.T) {
	for id, want := range map[string]int{"i-1": 1, "***HIDDEN***": 0, "i-***HIDDEN***": 0} {
		for _, kind := range []string{"AWSMachine", "AcmeMachine.infrastructure.cluster.x-k8s.io"} {
			objects := graphtest.Objects(t, kind+" n/m {age: 1h, finalizers: [awsmachine.infrastructure.cluster.x-k8s.io], spec: {instanceID: '"+id+"', providerID: '"+id+"'}}")
			got := waitgraph.Build(graphtest.Dump(objects), graphtest.Rules(t), objects[0]).Guards(objects[0], objects[0].Finalizers[0])
			if len(got.Resources) != want || got.Complete && want == 0 {
				t.Errorf("%s with the id %s guards %+v, want %d resources", kind, id, got, want)
			}
		}
	}
}

func TestAHiddenReferenceMayBeToAnything(t *testing.T) {
	for name, want := range map[string]int{"other": 1, "***HIDDEN***": 0} {
		objects := graphtest.Objects(t, "AzureClusterIdentity n/id {age: 1h}\nAzureCluster n/c {spec: {identityRef: {name: '"+name+"'}}}")
		g := waitgraph.Build(graphtest.Dump(objects), graphtest.Rules(t), objects[0])
		if got := g.Require(objects[0], g.Catalog.Entry(objects[0].Kind, objects[0].Finalizers[0]).Needs[0]).Missing; len(got) != want {
			t.Errorf("with a user of %s, %v is missing, want %d", name, got, want)
		}
	}
}
