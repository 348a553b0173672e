package synopsis

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestLeavesCountsEachResourceAtRiskOnce(t *testing.T) {
	got := MayLeave([]v1alpha1.CloudResource{
		{Type: "VM", ID: "a"}, {Type: "VM", ID: "a"}, {Type: "VM", ID: "b", State: v1alpha1.ResourcePresent},
		{Type: "VM", ID: "c", State: v1alpha1.ResourceAbsent}, {Type: "Disk", ID: "d", State: v1alpha1.ResourceRetained},
		{Type: "PublicIP", ID: "e"}, {Type: "DNSZone", ID: "f"}, {Type: "LoadBalancer", ID: "g"}, {ID: "h"},
		{Type: "Example.DBforSQL/servers", ID: "i"},
	})
	if want := "2 VMs, 1 public IP, 1 DNS zone, 1 load balancer, 1 cloud resource and 1 Example.DBforSQL/servers resource"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGroups(t *testing.T) {
	for _, c := range []struct {
		name, first, second string
		groups              int
	}{
		{"own names", "cannot delete alpha.", "cannot delete beta.", 1},
		{"derived names", "Secret alpha-bootstrap is gone", "Secret beta-bootstrap is gone", 1},
		{"ids", "i-0abc12 (request 4f2a-99c1)", "i-0ffe99 (request C1D0-77AA)", 1},
		{"times", "since 2026-01-01T10:00:00Z, 3h7m", "since 2026-01-02T11:30:00Z, 14m", 1},
		{"generated names", "Pod web-xkcdz stays", "Pod web-bcdfg stays", 1},
		{"status codes", "Azure says 403", "Azure says 409", 2},
		{"error codes", "AADSTS700016", "AADSTS7000215", 2},
		{"other objects", "Secret pull is gone", "Secret creds is gone", 2},
		{"words that begin like a name", "alphabet", "betamax", 2},
	} {
		got := Groups([]v1alpha1.Blocker{
			{Object: v1alpha1.Ref{Kind: "Machine", Name: "alpha"}, Summary: c.first},
			{Object: v1alpha1.Ref{Kind: "Machine", Name: "beta"}, Summary: c.second},
		})
		if len(got) != c.groups {
			t.Errorf("%s: %d groups, want %d", c.name, len(got), c.groups)
		}
	}
}

func TestAwaited(t *testing.T) {
	blocker := func(kind string, cause v1alpha1.Cause) v1alpha1.Blocker {
		return v1alpha1.Blocker{Object: v1alpha1.Ref{Kind: kind, Name: "x"}, Cause: cause}
	}
	vm, silent := blocker("AzureMachine", v1alpha1.CauseCredentialsInvalid), blocker("Pod", v1alpha1.CauseUnknown)
	for want, d := range map[string]v1alpha1.Deletion{
		"waiting for 2 AzureMachines (CredentialsInvalid) and Pod x (Unknown)": {Blockers: []v1alpha1.Blocker{silent, vm, vm}},
		"waiting for 2 Pods":                 {Awaiting: []v1alpha1.Blocker{silent, silent}},
		"waiting for the deletion to finish": {State: v1alpha1.StateProgressing},
		"not being deleted":                  {State: v1alpha1.StateNotDeleting},
	} {
		if got := Awaited(d); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// Whatever the tree, even one with impossible parents, folding loses no object and no cause.
func TestFoldKeepsEveryNode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		d := v1alpha1.Deletion{Target: v1alpha1.Ref{Kind: "Cluster"}}
		d.Tree = []v1alpha1.TreeNode{{Object: d.Target, Parent: -1}}
		want, got := map[string]int{"Cluster": 1}, map[string]int{}
		for i := range random.IntN(60) {
			node := v1alpha1.TreeNode{
				Object: v1alpha1.Ref{Kind: fmt.Sprint("Kind", random.IntN(3))},
				Parent: random.IntN(i+5) - 2, Cause: []v1alpha1.Cause{"", "", v1alpha1.CausePaused}[random.IntN(3)],
			}
			d.Tree = append(d.Tree, node)
			want[node.Object.Kind+string(node.Cause)]++
		}
		for queue := []*Branch{Fold(d)}; len(queue) > 0; queue = append(queue[1:], queue[0].Children...) {
			got[queue[0].First.Kind+string(queue[0].Cause)] += queue[0].Count
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%+v\n%s", d.Tree, diff)
		}
	}
}
