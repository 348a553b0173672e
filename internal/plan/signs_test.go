package plan_test

import (
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
)

const restored, self = v1alpha1.ElsewhereRestored, v1alpha1.ElsewhereSelf

// The rows follow "A cluster that lives on" in docs/workload-cluster.md.
func TestAClusterThatLivesOn(t *testing.T) {
	table(t, destroyed, rows{
		"no sign":                given().want(asked+deleted+"Gone", remembers("")),
		"restored":               given(sign(restored)).want("Refused", says("stale copy")),
		"restored, and forced":   given(sign(restored), force).want("Refused"),
		"restored, clean-up off": given(sign(restored), cleanupFlag(false)).want("Refused"),
		"the management cluster": given(sign(self)).want("Refused", says("management cluster itself")),
		"paused":                 given(paused).want("Refused", says("is paused")),
	})
	const switchedOff = "Stop HostedCluster=unset HostedControlPlane=unset, StillThere"
	emptied := put(`HostedCluster c/h {age: 1h, spec: {infraID: i}, status: {conditions: [{type: CloudResourcesDestroyed, status: "True"}]}}`)
	table(t, given(objects(hosted), volume("vol", "Delete"), deleting, noOperator), rows{
		"deleting, with no sign":       given(annotated("true")).want("Clean vol, StillThere"),
		"deleting and restored":        given(annotated("true"), sign(restored)).want(switchedOff, remembers(restored), cleanupIs(skipped)),
		"deleting itself":              given(annotated("true"), sign(self)).want(switchedOff, remembers(self)),
		"the flag asks all the same":   given(cleanupFlag(true), sign(restored)).want("Refused", says("may still be in use")),
		"an earlier run saw the sign":  given(earlierRun(sign(restored)), cleanupFlag(true)).want("Refused"),
		"emptied, so not restored":     given(emptied, sign(restored)).want("StillThere", remembers("")),
		"emptied, and still ourselves": given(emptied, sign(self)).want("StillThere", remembers(self)),
	})
}

func TestForceOnTheManagementCluster(t *testing.T) {
	const forced = "Release Cluster/c (Forced), "
	table(t, given(objects("Cluster n/c {age: 1h}"), force), rows{
		"another cluster":            given().want(forced + "Gone"),
		"a restored one":             given(sign(restored)).want(forced+"Gone", remembers(restored)),
		"itself":                     given(sign(self)).want("Refused", says("--force is refused")),
		"itself, by an earlier sign": given(earlierRun(sign(self), only(v1alpha1.GroundsGone))).want("Refused"),
		"the controller, on another": given(controller(time.Minute), noAccess).want(forced + "Gone"),
		"the controller, on itself":  given(controller(time.Minute), noAccess, sign(self)).want("Following", remembers(self)),
	})
}

func TestSignsOfAClusterThatTheTargetTouches(t *testing.T) {
	const machine = "Machine n/m {cluster: c, spec: {clusterName: c}}\nCluster n/c {}"
	table(t, given(objects(machine), destroy, after("Delete", unwind)), rows{
		"a worker":                         given().want("Delete Machine/m, Gone"),
		"a restored cluster's worker":      given(sign(restored)).want("Refused", says("stale copy")),
		"the management cluster's worker":  given(sign(self)).want("Delete Machine/m, Gone", remembers("")),
		"the same, while that is deleting": given(sign(self), deletingFor("Cluster/c", time.Minute)).want("Refused"),
	})
	const forced = "Release Cluster/c (Forced), Empty, Finalize, Gone"
	table(t, given(objects("Namespace n {age: 1h}\nCluster n/c {age: 1h}"), force), rows{
		"a namespace":                   given().want(forced, remembers("")),
		"a restored cluster's":          given(sign(restored)).want(forced, remembers(restored)),
		"the management cluster's home": given(sign(self)).want("Refused", says("--force is refused")),
	})
}

func TestTheControllerProbesOnceBeforeARelease(t *testing.T) {
	const down, released = "Deployment c-h/kube-apiserver {status: {}}", abandoned + ", Following"
	// The first question has no probe: it only opens the run.
	table(t, given(stuck, controller(time.Minute), noAccess, sign(restored), traced("SeekSigns", "ReachWorkload")), rows{
		"its API server is down":  given(put(down)).want("SeekSigns?, SeekSigns?, "+released, remembers(restored)),
		"its API server runs":     given(put(strings.Replace(down, "{}", "{availableReplicas: 1}", 1))).want("SeekSigns?, "+released, remembers("")),
		"the release is withheld": given(put(down), deny).want("SeekSigns?, Following", remembers("")),
	})
}
