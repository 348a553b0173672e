package plan_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
	"github.com/teardown/teardown/internal/workload"
)

func TestDestroyPreparesThenDeletes(t *testing.T) {
	emptyPlan := func(w *world) { w.request.Options.Permit = assess.NewPermit(nil) }
	table(t, destroyed, rows{
		"a hosted cluster":               given().want(asked + deleted + "Gone"),
		"finish starts nothing":          given(finish).want("Refused", says("never starts a deletion"), recorded(false)),
		"a preview changes nothing":      given(preview).want("Previewed", recorded(false)),
		"what was shown":                 given(reviewed).want(asked + deleted + "Gone"),
		"a plan without the delete":      given(emptyPlan).want("Refused", says("not in the plan")),
		"the controller records at once": given(controller(time.Minute), after("ReachWorkload", interrupt)).want("Interrupted", recorded(true)),
		"a refusal that was shown":       given(func(w *world) { w.request.Refused = "no" }).want("Refused", recorded(false)),
		"a delete that would fail":       given(fail("TryDelete")).want("TryDelete!, Failed"),
		"no trial with nothing to undo":  given(plain).want("Delete Cluster/c, Gone"),
		"a delete that has no effect":    given(plain, ignore("Delete"), unscripted).want("Delete Cluster/c, Failed"),
		"one that is deleting already":   given(deleting).want("Request HostedCluster=true, StillThere"),
		"a protected cluster":            given(protected).want("Refused", recorded(false)),
		"an opted-out one, by name":      given(optedOut).want(asked + deleted + "Gone"),
		"an opted-out one, by selector":  given(optedOut, selected).want("Refused"),
		"every preparation, in order": given(annotated("true"), guardedVolume, infra).
			want("TryDelete, Stop HostedCluster=unset HostedControlPlane=unset, Clean vol, Hold, " + deleted + removed + "Gone"),
		"none of it counts in a budget": given(controller(time.Minute), infra).
			want(asked+"Hold, "+deleted+removed+"Gone", counts(false, false, false, false, false, false), intervened(never)),
	})
}

func TestWhatAppearsBetweenTwoDecisionsStopsTheRun(t *testing.T) {
	const undone = "Undo HostedCluster=unset, Refused"
	table(t, destroyed, rows{
		"an unrelated annotation":    given(after("Request", annotate(hc, "note", "x"))).want(asked + deleted + "Gone"),
		"a protection":               given(after("Request", protected)).want(asked + undone),
		"a pause":                    given(after("Request", paused)).want(asked + undone),
		"an opt-out, when selected":  given(selected, after("Request", optedOut)).want(asked + undone),
		"an opt-out, when named":     given(after("Request", optedOut)).want(asked + deleted + "Gone"),
		"a protection while reading": given(after("ReadWorkload", protected)).want("Refused"),
		"a protection since the yes": given(reviewed, protected).want("Refused"),
		"a pause during clean-up":    given(ourselves, after("cleaning", paused)).want("TryDelete, Clean!, Refused"),
		"a mark during clean-up":     given(ourselves, after("cleaning", protected)).want("TryDelete, Clean!, Refused"),
		"a wish to keep while reading": given(after("ReadWorkload", annotated("false"))).
			want("TryDelete, "+deleted+"Gone", keeps(v1alpha1.WishWorkloadResources)),
		"a wish to keep during clean-up": given(ourselves, after("cleaning", declined)).want("TryDelete, Clean!, Refused"),
	})
	young := objects(fixture.Stuck, "age: 57m", "age: 9m")
	table(t, given(young, selected), rows{
		"nothing, before a release": given().want(abandoned + ", StillThere"),
		"a mark before a release":   given(at(time.Second, optedOut)).want("Refused"),
		"a pause before a release":  given(at(time.Second, annotate("AzureMachine/m", upstream.PausedAnnotation, "true"))).want("StillThere"),
	})
	table(t, given(objects("Namespace n\nPersistentVolumeClaim n/shown"), destroy, reviewed, after("Delete", interrupt)), rows{
		"a Pod in a namespace":   given(put("Pod n/later")).want("Delete Namespace/n, Interrupted"),
		"a claim in a namespace": given(put("PersistentVolumeClaim n/later")).want("Refused", says("n/later")),
	})
}

func TestUndoTakesBackOnlyPreparation(t *testing.T) {
	const failed = "Delete HostedCluster/h!, "
	table(t, given(objects(hosted), volume("vol", "Delete"), destroy), rows{
		"nothing once it is deleted": given(infra, after("Delete", interrupt)).want(asked + "Hold, " + deleted + "Interrupted"),
		"the request and the hold":   given(infra, after("Hold", interrupt)).want(asked + "Hold, Undo HostedCluster=unset hold, Interrupted"),
		"after a refused delete":     given(infra, fail("Delete")).want(asked + "Hold, " + failed + "Undo HostedCluster=unset hold, Failed"),
		"a hold that may be there":   given(infra, fail("Hold")).want(asked + "Hold!, Undo HostedCluster=unset hold, Failed"),
		"not somebody else's hold":   given(infra, held, fail("Delete")).want(asked + failed + "Undo HostedCluster=unset, Failed"),
		"not somebody else's true":   given(annotated("true"), fail("Delete")).want("TryDelete, " + failed + "Failed"),
		"not a value changed since":  given(after("Request", annotated("false"), interrupt)).want(asked + "Interrupted"),
		"not a wish to keep": given(cleanupFlag(false), fail("Delete")).
			want("TryDelete, Stop HostedCluster=false, "+failed+"Failed", keeps(v1alpha1.WishWorkloadResources)),
		"our own clean-up": given(ourselves, fail("Delete")).
			want("TryDelete, Clean vol, "+failed+"Undo blocker, Failed", cleanupIs(v1alpha1.ReasonCleanupUndone)),
		"a true that was removed": given(annotated("true"), guardedVolume, after("Stop", interrupt)).
			want("TryDelete, Stop HostedCluster=unset HostedControlPlane=unset, Undo HostedControlPlane=true HostedCluster=true, Interrupted"),
		"nothing on a deleting cluster": given(deleting, after("Request", interrupt)).want("Request HostedCluster=true, Interrupted"),
		"the next run starts afresh": given(ourselves, earlierRun(fail("Delete")), volume("new", "Delete"), after("Delete", unwind)).
			want("TryDelete, Clean new, " + deleted + "Gone"),
	})
}

func TestDestroyOfAMachineDrainsAndDeletesItsNode(t *testing.T) {
	const (
		worker           = "Machine n/m {cluster: c, spec: {clusterName: c}, status: {nodeRef: {name: node}}}\nCluster n/c {spec: {}}"
		drained, machine = "TryDelete, DrainNode, ", "Delete Machine/m, "
		undrained, usual = "TryDelete, DrainNode!, ", drained + machine + "DeleteNode, Gone"
	)
	blocked := failWith("DrainNode", &workload.DrainBlockedError{Node: "node", Pods: []string{"app/db"}})
	controlPlane := put("Machine n/cp {cluster: c, labels: {cluster.x-k8s.io/control-plane: ''}, spec: {clusterName: c}}")
	unbound := func(w *world) { w.request.Options.Permit = nil }
	wentUnseen := given(earlierRun(after("Delete", interrupt)))
	table(t, given(objects(worker), destroy, after("Delete", unwind)), rows{
		"where Cluster API will not":   given().want(usual, failures(0)),
		"as it was shown":              given(reviewed).want(usual),
		"a plan without it owes none":  given(controlPlane, reviewed, remove("Machine/cp"), force, earlierRun(after("Delete", interrupt)), unbound).want("AlreadyGone"),
		"where Cluster API will":       given(controlPlane).want(machine + "Gone"),
		"in a deleting cluster":        given(deletingFor("Cluster/c", time.Minute)).want(machine + "Gone"),
		"excused from the drain":       given(annotate("Machine/m", upstream.SkipDrainAnnotation, "true")).want(machine + "DeleteNode, Gone"),
		"finish leaves the Node":       given(finish, deletingFor("Machine/m", time.Second), at(time.Second, unwind)).want("Gone"),
		"a Machine that stays":         given(deletingFor("Machine/m", time.Hour)).want("DrainNode, StillThere"),
		"Pods that stay":               given(blocked).want(undrained+"StillThere", says("app/db")),
		"Pods that stay, forced":       given(blocked, force).want(undrained+machine+"DeleteNode, Gone", failures(1)),
		"a drain that fails":           given(fail("DrainNode")).want(undrained+"Failed", says("--force")),
		"no way in":                    given(unreachable).want("TryDelete, Failed", says("was not deleted")),
		"no way in, forced":            given(unreachable, force).want("TryDelete, "+machine+"Gone", says("nodes --prune"), clean(false)),
		"a Node that cannot go":        given(fail("DeleteNode")).want(drained+machine+"DeleteNode!, Gone", says("nodes --prune"), clean(false)),
		"a drain that was not shown":   given(controlPlane, reviewed, remove("Machine/cp")).want("TryDelete, Failed", says("not in the plan")),
		"resumed after it went":        given(wentUnseen).want("DeleteNode, AlreadyGone"),
		"not again after a whole run":  given(earlierRun()).want("AlreadyGone"),
		"not by finish, after it went": given(wentUnseen, finish).want("AlreadyGone"),
	})
}
