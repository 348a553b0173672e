package plan_test

import (
	"errors"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
	"github.com/teardown/teardown/internal/workload"
)

func TestMachinesMayHaveGoneBeforeTheFirstLook(t *testing.T) {
	missed := func(want bool) check { return gap(v1alpha1.GapMachinesMissed, want) }
	live := func(name string) option { return edit(name, func(o *snapshot.Object) { o.Deleted = time.Time{} }) }
	table(t, given(healthy, at(time.Second, unwind)), rows{
		"joined late":                     given().want("Gone", missed(true), clean(false), leaks(0)),
		"watched from before":             given(watchedFor(time.Hour)).want("Gone", missed(false), clean(true)),
		"watched only from after":         given(watchedFor(30*time.Second)).want("Gone", missed(true)),
		"it has not reached the machines": given(live("Machine/m"), live("AzureMachine/m")).want("Gone", missed(false)),
		"a platform without machines":     given(objects("HostedCluster c/h {age: 1m, spec: {platform: {type: None}}}")).want("Gone", clean(true)),
	})
	table(t, destroyed, rows{
		"begun by this run":       given().want(asked+deleted+"Gone", missed(false)),
		"begun by an earlier one": given(earlierRun(unscripted, after("Delete", interrupt)), at(time.Second, unwind)).want("Gone", missed(false)),
	})
	const pool = `
		MachineSet n/s {age: 1m, spec: {replicas: 1}}
		Machine n/m {age: 1m, owners: [MachineSet/s]}`
	table(t, at(time.Second, remove("MachineSet/s", "Machine/m")), rows{
		"a whole pool":         objects(pool).want("Gone", missed(false)),
		"a pool that is short": objects(pool, "replicas: 1", "replicas: 2").want("Gone", missed(true)),
	})
}

func TestAWorkloadClusterThatWasNotReadIsAGap(t *testing.T) {
	unread := func(want bool) check { return gap(v1alpha1.GapWorkloadUnread, want) }
	noSecret := failWith("ReachWorkload", &workload.UnreachableError{NoKubeconfig: true})
	provisioned := put("Machine c-h/m {age: 1m, cluster: i, owners: [Cluster/i], status: {nodeRef: {name: m}}}")
	never := objects(hosted, "annotations: {}, spec", "age: 1m, spec")
	cleaned := put(`HostedControlPlane c-h/h {age: 1m, status: {conditions: [{type: CloudResourcesDestroyed, status: "True", reason: CloudResourcesDestroyed}]}}`)
	table(t, given(healthy, provisioned, watchedFor(time.Hour), at(time.Second, unwind)), rows{
		"it was read":                given().want("Gone", unread(false), clean(true)),
		"the run may not read it":    given(noAccess).want("Gone", unread(true), clean(false)),
		"an earlier run has read it": given(earlierRun(unscripted, at(time.Millisecond, interrupt)), noAccess).want("Gone", unread(false)),
		"HyperShift has cleaned it":  given(noAccess, cleaned, annotated("true")).want("Gone", unread(false)),
		"its Secret has gone":        given(noSecret).want("Gone", unread(true)),
		"it never had one":           given(never, noSecret).want("Gone", unread(false), clean(true)),
		"nor for the controller":     given(never, noAccess).want("Gone", unread(false), clean(true)),
	})
	const namespace = `
		Namespace n {age: 1m}
		Cluster n/c {age: 1m}
		Machine n/m {age: 1m, cluster: c, status: {nodeRef: {name: m}}}`
	table(t, at(time.Second, remove("Namespace/n", "Cluster/c", "Machine/m")), rows{
		"it goes with its Namespace": objects(namespace).want("Gone", unread(true)),
		"which holds no cluster":     objects("Namespace n {age: 1m}").want("Gone", clean(true)),
	})
}

func TestARefusedReleaseLeavesNothing(t *testing.T) {
	const thrice = abandoned + "!, " + abandoned + "!, " + abandoned + "!, "
	refused, lost := failWith("Release", plan.Refused(errors.New("denied by a webhook"))), failWith("Release", errors.New("timed out"))
	table(t, stuck, rows{
		"each attempt was refused":  given(refused).want(thrice+"Failed", leaks(0)),
		"whatever the cloud says":   given(refused, cloudSays(present)).want(thrice+"Failed", leaks(0)),
		"the answers were lost":     given(lost).want(thrice+"Failed", leaks(3)),
		"the first answer was lost": given(lost, after("Release", refused)).want(thrice+"Failed", leaks(3)),
		"a retry got through":       given(refused, after("Release", mend), grace(0)).want(abandoned+"!, "+abandoned+", StillThere", leaks(3)),
		"a later run got through":   given(earlierRun(refused), grace(0)).want(abandoned+", StillThere", leaks(3)),
	})
	const forced = "Release Widget/w (Forced)"
	table(t, given(objects("Widget.example.test n/w {age: 1h, finalizers: [example.test/f]}"), force), rows{
		"a gap is taken back": given(refused).want(forced+"!, "+forced+"!, "+forced+"!, StillThere", gap(v1alpha1.GapFinalizerForced, false)),
		"and made again":      given(earlierRun(refused)).want(forced+", Gone", gap(v1alpha1.GapFinalizerForced, true)),
	})
}

func TestAClusterIsNotCleanOfWhatItsNamespaceReleased(t *testing.T) {
	// The cluster's run sees healthy controllers to the end, and cannot tell who removed the finalizer.
	byNamespace := func(w *world) {
		other := *w
		other.script, other.objects = script{next: plan.Next, request: w.request}, append([]*snapshot.Object{}, w.objects...)
		given(put("Namespace c-h {age: 1h, "+fixture.ControlPlaneMark+"}"), force, grace(0))(&other)
		other.request.Target, other.request.Options.Settle = other.find("Namespace/c-h").Ref(), 0
		other.run()
	}
	table(t, given(healthy, watchedFor(time.Hour)), rows{
		"its controllers finished": at(time.Second, unwind).want("Gone", clean(true)),
		"another run forced it":    at(time.Second, byNamespace, unwind).want("Gone", clean(false), leaks(3)),
	})
}

func TestInfraThatFindsNothingIsNotClean(t *testing.T) {
	empty := func(w *world) { w.infra = nil }
	nothing := func(want bool) check { return gap(v1alpha1.GapNothingFound, want) }
	const removedNothing = "RemoveInfra, "
	table(t, given(objects(hosted), destroy, infra, unwind, remove(hc), infraID), rows{
		"it found the group":          given().want("RemoveInfra h-i, AlreadyGone", clean(true)),
		"it found nothing":            given(empty).want(removedNothing+"AlreadyGone", clean(false), nothing(true)),
		"nor the second time":         given(empty, earlierRun()).want(removedNothing+"AlreadyGone", clean(false), nothing(true)),
		"but something the next time": given(empty, earlierRun(), group("h-i")).want("RemoveInfra h-i, AlreadyGone", clean(true)),
		"an earlier run removed it":   given(earlierRun(), empty).want(removedNothing+"AlreadyGone", clean(true)),
	})
}
