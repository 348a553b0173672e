package plan_test

import (
	"slices"
	"testing"
	"time"

	"github.com/samber/lo"
	"k8s.io/utils/dump"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

var healthy = objects(fixture.Stuck, fixture.Denied, "", "age: 1h", "age: 1m", "age: 59m", "age: 1m", "age: 58m", "age: 1m", "age: 57m", "age: 1m")

func TestCleanOnlyOnProof(t *testing.T) {
	table(t, given(healthy, watchedFor(3*time.Hour), at(time.Second, unwind)), rows{
		"its controllers finished":       given().want("Gone", clean(true), leaks(0)),
		"the cloud agrees":               given(cloudSays(present), at(time.Second, cloudSays(absent))).want("Gone", clean(true)),
		"the cloud disagrees":            given(cloudSays(present)).want("Gone", clean(false), leaks(3)),
		"its delete had been failing":    given(stuck, only(v1alpha1.GroundsGone), grace(2*time.Hour)).want("Gone", clean(false), leaks(3)),
		"an unread workload cluster":     given(unreachable).want("Gone", clean(false), gap(v1alpha1.GapWorkloadUnread, true)),
		"a volume that nobody removed":   given(volume("vol", "Delete")).want("Gone", clean(false), leaks(1)),
		"nothing remains to list again":  given(volume("vol", "Delete"), traced("Resync")).want("Gone", leaks(1)),
		"a machine that is still listed": given(unscripted, at(time.Second, unwindUnseen), traced("Resync")).want("Resync?, Gone", clean(true)),
		"a volume that is retained":      given(volume("vol", "Retain")).want("Gone", clean(true)),
		"a list that had failed":         given(forbid("Machine")).want("Gone", clean(false), gap(v1alpha1.GapUnread, true)),
		"it went between two runs":       given(earlierRun(unscripted, at(time.Second, interrupt)), unwind).want("AlreadyGone", clean(false), leaks(3)),
	})
}

func TestATargetThatWentBeforeTheRun(t *testing.T) {
	remembered := func(w *world) { w.request.Last = w.find(hc) }
	withMachines := func(w *world) { w.earlier = slices.Clone(w.objects) }
	table(t, stuck, rows{
		"with no record":          given(unwind).want("AlreadyGone", clean(false), recorded(false)),
		"leaving its namespace":   given(unwind, put(fixture.ControlPlaneNamespace)).want("AlreadyGone", says("c-h still exists"), clean(false)),
		"as the controller knew":  given(remembered, unwind).want("AlreadyGone", gap(v1alpha1.GapMissed, true), clean(false)),
		"with what it remembered": given(remembered, withMachines, unwind).want("AlreadyGone", leaks(3)),
		"after a clean run":       given(plain, destroy, earlierRun(after("Delete", unwind))).want("AlreadyGone", clean(true)),
	})
}

func TestANamesakeIsNotTheTarget(t *testing.T) {
	const work = "AppliedManifestWork w"
	remade := func(text string) option {
		return given(put(text), newUID("Cluster/c"))
	}
	comeback := func(w *world) { w.request.Comeback = 30 * time.Second }
	table(t, given(plain, destroy, force), rows{
		"the one that was chosen": given(after("Delete", unwind)).want("Delete Cluster/c, Gone"),
		"before the run":          given(remade("Cluster n/c")).want("Refused", says("another object")),
		"before the delete":       given(after("ReadWorkload", remade("Cluster n/c"))).want("Recreated"),
		"after the delete":        given(after("Delete", remade("Cluster n/c {age: 1h}"))).want("Delete Cluster/c, Recreated", clean(false)),
	})
	table(t, given(objects("Cluster n/c {age: 1m, owners: [AppliedManifestWork/w]}\n"+work), comeback, at(time.Second, unwind)), rows{
		"a work makes it again":     given(at(20*time.Second, remade("Cluster n/c"))).want("Recreated", says("come back")),
		"a work does not":           given().want("Gone", endsAt(31*time.Second)),
		"nothing could, so no wait": given(objects("Cluster n/c {age: 1m}")).want("Gone", endsAt(time.Second)),
	})
}

// The source calls Next again on the same input until the snapshot has read all that it asks for.
func TestNextLeavesItsInputAsItIs(t *testing.T) {
	watched := func(w *world) {
		w.next = func(in plan.Input) plan.Decision {
			before := dump.ForHash(in.State)
			d := plan.Next(in)
			if dump.ForHash(in.State) != before {
				w.t.Errorf("the state has changed, after %v", w.trace)
			}
			return d
		}
	}
	table(t, watched, rows{
		"a destroy":  given(destroyed, infra).want(asked + "Hold, " + deleted + removed + "Gone"),
		"a clean-up": given(destroyed, ourselves).want(cleaned + deleted + "Gone"),
		"a retry":    given(stuck, cloudSays(present), fail("Release"), after("Release", mend), grace(0)).want(abandoned + "!, " + abandoned + ", StillThere"),
		"a hold":     given(stuck, controller(10*time.Second), deny).want("Following"),
		"force":      given(objects("Namespace n {age: 1h}"), force).want("Empty, Finalize, Gone"),
	})
}

// unwindUnseen is unwind, while the watch of the infrastructure machines is behind.
func unwindUnseen(w *world) {
	behind := lo.Filter(w.objects, func(o *snapshot.Object, _ int) bool { return o.Kind.Kind == "AzureMachine" })
	unwind(w)
	w.stale = append(slices.Clone(w.objects), behind...)
}
