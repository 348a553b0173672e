package plan_test

import (
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const absent, present = v1alpha1.ResourceAbsent, v1alpha1.ResourcePresent

func TestReleaseOnGrounds(t *testing.T) {
	const proven = "Release AzureMachine/m (Gone), "
	another := put(`AzureMachine c-h/later {age: 57m, cluster: i, owners: [Machine/m], status: {conditions: [` + fixture.Denied + `]}}`)
	table(t, given(stuck, after("Release", unwind)), rows{
		"a failed delete":               given().want(abandoned+", Gone", leaks(3), actsAt(0), intervened(0), says("released 1")),
		"silence":                       given(silent).want("StillThere"),
		"when the failure is old":       given(objects(fixture.Stuck, "age: 57m", "age: 9m")).want(abandoned+", Gone", actsAt(time.Minute)),
		"grounds that were left out":    given(only(v1alpha1.GroundsGone)).want("StillThere"),
		"the cloud says absent":         given(silent, cloudSays(absent)).want(proven+"Gone", leaks(0)),
		"the cloud says present":        given(silent, cloudSays(present)).want("StillThere"),
		"the cloud cannot tell":         given(silent, cloudSays(v1alpha1.ResourceUnknown)).want("StillThere"),
		"the cloud is asked again":      given(silent, grace(2*time.Hour), cloudSays(present), at(time.Second, cloudSays(absent))).want(proven + "Gone"),
		"what was shown":                given(reviewed).want(abandoned + ", Gone"),
		"not a machine that came since": given(reviewed, another).want(abandoned + ", Gone"),
		"not a namesake of it":          given(reviewed, newUID("AzureMachine/m")).want("StillThere"),
		"not on grounds never shown":    given(silent, reviewed, cloudSays(absent)).want("StillThere"),
	})
}

func TestNothingChangesOnAPartialView(t *testing.T) {
	const partial = "partial view"
	table(t, given(stuck, after("Release", unwind)), rows{
		"an unrelated kind":       given(put("Widget.example.test c-h/w"), forbid("Widget")).want(abandoned + ", Gone"),
		"Machines":                given(forbid("Machine")).want("Failed", says(partial), endsAt(5*time.Second)),
		"Machines, with force":    given(forbid("Machine"), force).want("Failed", says(partial)),
		"a read that is mended":   given(forbid("Machine"), at(3*time.Second, mend)).want(abandoned+", Gone", actsAt(3*time.Second)),
		"mended within the grace": given(forbid("Machine"), grace(63*time.Minute), at(2*time.Minute, mend)).want(abandoned + ", Gone"),
		"mended after it":         given(forbid("Machine"), grace(61*time.Minute), at(2*time.Minute, mend)).want("Failed"),
		"the controller keeps on": given(forbid("Machine"), controller(3*time.Minute), at(2*time.Minute, mend)).want(abandoned + ", Gone"),
		"the target itself":       given(forbid("HostedCluster")).want("Failed", says("cannot read"), recorded(false)),
		"the target, later":       given(silent, grace(2*time.Hour), at(time.Minute, forbid("HostedCluster"))).want("Failed", says("cannot read")),
	})
	table(t, given(destroyed, put("NodePool c/p {spec: {clusterName: h}}"), after("Delete", remove("NodePool/p"))), rows{
		"a live target, all read": given().want(asked + deleted + "Gone"),
		"a live target":           given(forbid("NodePool")).want("Failed", says(partial), endsAt(0)),
		"just before the delete":  given(after("Request", forbid("NodePool"))).want(asked + "Undo HostedCluster=unset, Failed"),
	})
}

func TestDestroyOfANamespaceMustSeeItsClusters(t *testing.T) {
	table(t, given(objects("Namespace n"), destroy, after("Delete", interrupt)), rows{
		"an unread unrelated kind": given(put("Widget.example.test n/w"), forbid("Widget")).want("Delete Namespace/n, Interrupted"),
		"a live Cluster":           given(put("Cluster n/c")).want("Refused"),
		"unread Clusters":          given(put("Cluster n/c"), forbid("Cluster")).want("Failed", says("partial view")),
		"unread HostedClusters":    given(put("HostedCluster n/h"), forbid("HostedCluster")).want("Failed", says("partial view")),
	})
}

func TestARunWaitsToSeeItsOwnWrites(t *testing.T) {
	lag := func(w *world) { w.lagging = true }
	catchUp := func(w *world) { w.stale = nil }
	table(t, given(stuck, grace(0), traced("Resync")), rows{
		"a prompt watch":        given().want(abandoned+", StillThere", endsAt(0)),
		"a slow watch":          given(lag, at(time.Second, catchUp)).want(abandoned+", StillThere", endsAt(time.Second)),
		"a watch that is stuck": given(lag).want(abandoned+", Resync?, StillThere", endsAt(3*time.Second)),
		"a delete":              given(plain, destroy, lag).want("Delete Cluster/c, Resync?, StillThere"),
	})
}

func TestAFailedWriteIsTriedThreeTimes(t *testing.T) {
	const failed = abandoned + "!, "
	thrice := strings.Repeat(failed, 3)
	table(t, given(stuck, fail("Release")), rows{
		"and given up":  given().want(thrice+"Failed", says("denied"), failures(1), intervened(0)),
		"also by force": given(force).want(thrice+"StillThere", says("denied")),
		"unless it gets through": given(after("Release", mend), grace(0)).
			want(failed+abandoned+", StillThere", failures(0), intervened(500*time.Millisecond)),
		"or one with no effect": given(ignore("Release")).want(strings.Repeat(abandoned+", ", 3)+"Failed", says("mutating webhook")),
		"the controller rests":  given(controller(4*time.Minute)).want(thrice+"Following", counts(true, false, false)),
		"and tries again later": given(controller(6 * time.Minute)).want(thrice + failed + "Following"),
		"until it gets through": given(controller(6*time.Minute), at(time.Minute, mend)).want(thrice+abandoned+", Following", failures(0)),
		"a hold is not a try":   given(mend, controller(2*time.Minute), deny, at(time.Minute, allow)).want(abandoned+", Following", actsAt(time.Minute)),
	})
}

func TestTheGracePeriod(t *testing.T) {
	const forced = "Release Cluster/c (Forced), Gone"
	table(t, objects("Cluster n/c {age: 4m}"), rows{
		"counts from the deletion":    given().want("StillThere", endsAt(6*time.Minute), says("grace period is over")),
		"is not waited for again":     given(deletingFor("Cluster/c", 24*time.Hour)).want("StillThere", endsAt(0)),
		"is fixed if given":           given(grace(5*time.Minute)).want("StillThere", endsAt(time.Minute)),
		"holds force back":            given(force).want(forced, actsAt(6*time.Minute)),
		"may be all that it takes":    given(force, at(5*time.Minute, unwind)).want("Gone"),
		"ends in no force, if cut":    given(force, at(5*time.Minute, interrupt)).want("Interrupted"),
		"nor if --grounds omits that": given(force, only(v1alpha1.GroundsGone)).want("StillThere"),
		"does not end the controller": given(controller(7 * time.Minute)).want("Following"),
	})
	table(t, given(stuck, grace(5*time.Minute)), rows{
		"starts anew with a release": given().want(abandoned+", StillThere", endsAt(5*time.Minute)),
		"also an earlier run's":      given(earlierRun(after("Release", interrupt))).want("StillThere", endsAt(5*time.Minute)),
		"but not without one":        given(silent).want("StillThere", endsAt(0)),
	})
}
