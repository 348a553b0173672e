package assess_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

func spell(layer assess.Layer) (moves []string) {
	for _, m := range layer.Moves {
		moves = append(moves, fmt.Sprintf("%s %s/%s", m.Action, m.Object.Kind.Kind, m.Object.Name))
	}
	return moves
}

// play applies a layer as an API server with no controllers would.
func play(objects []*snapshot.Object, layer assess.Layer) (next []*snapshot.Object) {
	for _, o := range objects {
		changed, gone := *o, false
		for _, m := range layer.Moves {
			switch {
			case m.Action == v1alpha1.ActionFinalizeNamespace:
				gone = gone || m.Object.UID == o.UID || o.Namespace == m.Object.Name
			case m.Object.UID != o.UID:
			case m.Action == v1alpha1.ActionDelete:
				changed.Deleted = graphtest.Now
			default:
				changed.Finalizers = slices.DeleteFunc(slices.Clone(o.Finalizers), func(f string) bool { return slices.Contains(m.Finalizers, f) })
			}
		}
		if !gone && (!changed.Deleting() || len(changed.AllFinalizers()) > 0) {
			next = append(next, &changed)
		}
	}
	return next
}

// layers forces the first object until it is gone, and shows each layer to see.
func layers(t *testing.T, objects []*snapshot.Object, see func([]*snapshot.Object, assess.Layer)) {
	t.Helper()
	for target := objects[0].UID; len(objects) > 0 && objects[0].UID == target; {
		layer := fixture.Assess(t, objects, fixture.Forcing(), &assess.Facts{}).Force(time.Time{})
		if len(layer.Moves) == 0 {
			t.Fatalf("force stopped with %v left", objects)
		}
		see(objects, layer)
		objects = play(objects, layer)
	}
}

func TestForceDeletesFromTheTopAndReleasesFromTheBottom(t *testing.T) {
	// The operator died before it deleted anything.
	objects := graphtest.Vary(t, fixture.Stuck, "age: 59m, ", "", "age: 58m, ", "", "age: 57m, ", "", "Namespace c-h", `HostedControlPlane c-h/h {owners: [Cluster/i]}
		Service c-h/lb {finalizers: [service.kubernetes.io/load-balancer-cleanup]}
		Namespace c-h`,
		"{age: 1h, ", "{age: 1h, finalizers: [openshift.io/destroy-cluster, hypershift.openshift.io/finalizer], ")
	var got []string
	layers(t, objects, func(_ []*snapshot.Object, layer assess.Layer) {
		got = append(got, strings.Join(spell(layer), ", "))
		if m := layer.Moves[0]; len(m.Finalizers) > 1 {
			t.Errorf("released %v together", m.Finalizers)
		}
	})
	want := []string{
		"Delete Cluster/i", "Delete Machine/m", "Delete AzureMachine/m", "Release AzureMachine/m", "Release Machine/m",
		"Delete HostedControlPlane/h", "Release HostedControlPlane/h", "Release Cluster/i",
		"Delete Namespace/c-h", "Delete Service/lb", "Release Service/lb", "FinalizeNamespace Namespace/c-h",
		"Release HostedCluster/h", "Release HostedCluster/h",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestSettle(t *testing.T) {
	dead := []string{"{status: {availableReplicas: 2}}", "{spec: {replicas: 0}}"}
	for name, tc := range map[string]struct {
		change   []string
		progress time.Duration
		moves    int
	}{
		"a running controller gets its time": {progress: 10 * time.Second},
		"until it has shown no progress":     {progress: time.Minute, moves: 1},
		"a dead one gets none":               {change: dead, progress: 10 * time.Second, moves: 1},
	} {
		t.Run(name, func(t *testing.T) {
			layer := fixture.Assess(t, graphtest.Vary(t, fixture.Stuck, tc.change...), fixture.Forcing(), &assess.Facts{}).Force(graphtest.Now.Add(-tc.progress))
			if len(layer.Moves) != tc.moves || layer.Settled.IsZero() != (tc.moves > 0) {
				t.Errorf("got %v, settled at %v", spell(layer), layer.Settled)
			}
		})
	}
}

func TestForceWithholds(t *testing.T) {
	infra := fixture.Forcing()
	infra.Infra = true
	for name, tc := range map[string]struct {
		objects   string
		options   assess.Options
		forbidden []string
		want      []string
	}{
		"the destroy finalizer with --infra": {objects: `HostedCluster c/h {age: 1h, finalizers: [openshift.io/destroy-cluster]}`, options: infra},
		"but not without": {
			objects: `HostedCluster c/h {age: 1h, finalizers: [openshift.io/destroy-cluster]}`, options: fixture.Forcing(), want: []string{"Release HostedCluster/h"},
		},
		"dependents that were to be orphaned": {options: fixture.Forcing(), objects: `
			Widget.example.test n/w {age: 1h, finalizers: [orphan]}
			Widget.example.test n/child {owners: [Widget.example.test/w], finalizers: [example.test/f]}`},
		"a cluster whose namespace is partly unread": {objects: "HostedCluster c/h {age: 1h}\nNamespace c-h\nSecret c-h/s", options: fixture.Forcing(), forbidden: []string{"Secret"}},
		"a Pod within its grace period":              {objects: `Pod n/p {age: 1m, grace: 1h}`, options: fixture.Forcing()},
		"but not after it":                           {objects: `Pod n/p {age: 2h, grace: 1h}`, options: fixture.Forcing(), want: []string{"Release Pod/p"}},
	} {
		t.Run(name, func(t *testing.T) {
			layer := fixture.Assess(t, graphtest.Vary(t, tc.objects), tc.options, &assess.Facts{}, tc.forbidden...).Force(time.Time{})
			if diff := cmp.Diff(tc.want, spell(layer)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAConditionIsNotProgress(t *testing.T) {
	var progress assess.Progress
	look := func(change ...string) bool {
		return progress.Observe(fixture.Assess(t, graphtest.Vary(t, fixture.Stuck, change...), fixture.Forcing(), &assess.Facts{}))
	}
	if look() || look("DeletionFailed", "Deleting") {
		t.Error("a condition counted as progress")
	}
	if !look("annotations: {}", "finalizers: [example.test/other]") || !progress.At.Equal(graphtest.Now) {
		t.Error("a finalizer that went did not count as progress")
	}
}

// randomObjects makes a graph with cycles, shared dependents and dangling owners. The first object is deleting.
func randomObjects(t *testing.T, random *rand.Rand) []*snapshot.Object {
	n := 2 + random.IntN(14)
	var text strings.Builder
	for i := range n {
		var owners []string
		for range random.IntN(3) {
			// One index in ten names an owner that does not exist.
			if owner := random.IntN(n + 1 + n/10); owner != i {
				owners = append(owners, fmt.Sprintf("Widget.example.test/w%d", owner))
			}
		}
		finalizers := []string{"example.test/a", "example.test/b", "foregroundDeletion"}[:random.IntN(4)]
		age := ""
		if i == 0 || (len(finalizers) > 0 && random.IntN(2) == 0) {
			age, finalizers = "age: 1h, ", append(slices.Clone(finalizers), "example.test/c")
		}
		fmt.Fprintf(&text, "Widget.example.test n/w%d {%sowners: [%s], finalizers: [%s]}\n", i, age, strings.Join(owners, ", "), strings.Join(finalizers, ", "))
	}
	return graphtest.Objects(t, text.String())
}

// descendants follows ownerReferences alone, apart from the code under test.
func descendants(objects []*snapshot.Object, of types.UID) map[types.UID]bool {
	found := map[types.UID]bool{}
	for grew := true; grew; {
		grew = false
		for _, o := range objects {
			if !found[o.UID] && slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool { return owner.UID == of || found[owner.UID] }) {
				found[o.UID], grew = true, true
			}
		}
	}
	return found
}

// collectable is what the garbage collector would remove with the target: no owner of it survives.
func collectable(objects []*snapshot.Object) map[types.UID]bool {
	target := objects[0].UID
	doomed := descendants(objects, target)
	doomed[target] = true
	exists := func(uid types.UID) bool {
		return slices.ContainsFunc(objects, func(o *snapshot.Object) bool { return o.UID == uid })
	}
	for shrank := true; shrank; {
		shrank = false
		for _, o := range objects[1:] {
			if doomed[o.UID] && slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool { return exists(owner.UID) && !doomed[owner.UID] }) {
				doomed[o.UID], shrank = false, true
			}
		}
	}
	return doomed
}

func TestForceOnRandomGraphs(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		layers(t, randomObjects(t, random), func(objects []*snapshot.Object, layer assess.Layer) {
			scope := collectable(objects)
			for _, m := range layer.Moves {
				if !scope[m.Object.UID] {
					t.Fatalf("seed %d: %s %s is outside the target's scope", seed, m.Action, m.Object)
				}
				below := descendants(objects, m.Object.UID)
				for _, child := range objects {
					direct := slices.ContainsFunc(child.Owners, func(owner snapshot.Owner) bool { return owner.UID == m.Object.UID })
					inCycle := below[m.Object.UID] && descendants(objects, child.UID)[m.Object.UID]
					if m.Action == v1alpha1.ActionRelease && direct && scope[child.UID] && len(child.Finalizers) > 0 && !inCycle {
						t.Fatalf("seed %d: %s is released before its child %s", seed, m.Object, child)
					}
				}
			}

			shuffled := graphtest.Shuffled(random, objects)
			a, b := fixture.Assess(t, objects, fixture.Forcing(), &assess.Facts{}), fixture.Assess(t, shuffled, fixture.Forcing(), &assess.Facts{})
			if diff := cmp.Diff(spell(layer), spell(b.Force(time.Time{}))) + cmp.Diff(plan.Steps(a), plan.Steps(b)); diff != "" {
				t.Fatalf("seed %d: the plan depends on the order of its input:\n%s", seed, diff)
			}
		})
	}
}

func TestADryRunListsAllThatForceDoes(t *testing.T) {
	for seed := range uint64(100) {
		objects := randomObjects(t, rand.New(rand.NewPCG(seed, 1)))
		permit := assess.NewPermit(plan.Steps(fixture.Assess(t, objects, fixture.Forcing(), &assess.Facts{})))
		layers(t, objects, func(_ []*snapshot.Object, layer assess.Layer) {
			for _, m := range layer.Moves {
				unlisted := func(f string) bool { return !permit.AllowsRelease(m.Object.UID, f, v1alpha1.GroundsForced) }
				if slices.ContainsFunc(m.Finalizers, unlisted) || (m.Action == v1alpha1.ActionDelete && !permit.Allows(m.Action, m.Object.UID)) {
					t.Fatalf("seed %d: the dry run did not show %s %s", seed, m.Action, m.Object)
				}
			}
		})
	}
}

func TestWhatWaitsForItsOwnerCostsNoLayerOfItsOwn(t *testing.T) {
	objects := "Namespace n {age: 1h, spec: {finalizers: [kubernetes]}}\n"
	for _, name := range []string{"a", "b"} {
		objects += "Box.acme.test n/" + name + " {age: 1h, finalizers: [acme.test/box]}\n" +
			"Secret n/" + name + " {age: 1h, finalizers: [acme.test/login], owners: [Box.acme.test/" + name + "]}\n"
	}
	var got []string
	layers(t, graphtest.Objects(t, objects), func(_ []*snapshot.Object, layer assess.Layer) {
		got = append(got, strings.Join(spell(layer), ", "))
	})
	want := []string{"Release Secret/a, Release Secret/b", "Release Box/a, Release Box/b", "FinalizeNamespace Namespace/n"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
