package plan_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

const (
	cleaned = "TryDelete, Clean vol, "
	stopped = "Stop HostedCluster=false HostedControlPlane=false, "
	skipped = v1alpha1.ReasonCleanupSkipped
	kept    = v1alpha1.WishWorkloadResources
)

// guardedVolume adds one that HyperShift would delete and teardown must not.
func guardedVolume(w *world) {
	volume("guarded", "Delete")(w)
	lo.LastOrEmpty(w.contents.Claims).Annotations = map[string]string{v1alpha1.ProtectAnnotation: "true"}
}

// ingress adds one with a load balancer of its own, which HyperShift would leave.
func ingress(w *world) {
	const text = `{"metadata": {"name": "web", "uid": "web", "finalizers": ["ingress.k8s.aws/resources"]},
		"status": {"loadBalancer": {"ingress": [{"hostname": "alb"}]}}}`
	w.contents.Ingresses = []*snapshot.Object{lo.Must(snapshot.Decode(text, workload.IngressKind))}
}

func volumesUnread(w *world) {
	w.contents.Unread = map[workload.Class]error{workload.ClassSnapshots: errors.New("forbidden")}
}

// The rows follow the table "Whether clean-up is on" in docs/workload-cluster.md.
func TestWhetherCleanupIsOn(t *testing.T) {
	wished := earlierRun(cleanupFlag(false), fail("TryDelete"))
	table(t, destroyed, rows{
		"destroy of a hosted cluster":    given().want(asked+deleted+"Gone", keeps()),
		"the flag is false":              given(cleanupFlag(false)).want("TryDelete, Stop HostedCluster=false, "+deleted+"Gone", keeps(kept), leaks(0)),
		"false outranks the annotation":  given(cleanupFlag(false), annotated("true")).want("TryDelete, " + stopped + deleted + "Gone"),
		"an earlier false outranks true": given(wished, cleanupFlag(true)).want(deleted+"Gone", keeps(kept), says("an earlier run")),
		"and a later annotation":         given(wished, annotated("true")).want("TryDelete, " + stopped + deleted + "Gone"),
		"the annotation is false":        given(annotated("false")).want(deleted+"Gone", keeps(kept), leaks(0)),
		"the annotation is misspelt":     given(annotated("True")).want(deleted+"Gone", keeps(kept)),
		"the flag outranks it":           given(annotated("false"), cleanupFlag(true)).want(asked+deleted+"Gone", keeps()),
		"an annotation taken back":       given(annotated("false"), earlierRun(unscripted, fail("Delete")), annotated("")).want(asked+deleted+"Gone", keeps()),
		"the annotation is true":         given(annotated("true")).want("TryDelete, " + deleted + "Gone"),
		"a Cluster":                      given(plain).want("Delete Cluster/c, Gone", leaks(1)),
		"a Cluster, with the flag":       given(plain, cleanupFlag(true)).want(cleaned+"Delete Cluster/c, Gone", leaks(0)),
	})
	table(t, given(objects(hosted), volume("vol", "Delete"), deleting, noOperator), rows{
		"finish":                       given().want("StillThere"),
		"finish with the flag":         given(cleanupFlag(true)).want("Clean vol, StillThere"),
		"finish with the annotation":   given(annotated("true")).want("Clean vol, StillThere"),
		"the flag over the annotation": given(annotated("false"), cleanupFlag(true)).want("Clean vol, StillThere", keeps()),
		"finish with false":            given(annotated("true"), cleanupFlag(false)).want(stopped + "StillThere"),
		"a policy that cleans":         given(controller(time.Minute), policyCleans(true)).want("Clean vol, Following", counts(true)),
		"a policy that does not":       given(controller(time.Minute), policyCleans(false), annotated("true")).want("Following", keeps()),
		"a policy and the annotation":  given(controller(time.Minute), policyCleans(true), annotated("false")).want("Following"),
		"a policy and an earlier run":  given(earlierRun(cleanupFlag(false), fail("Stop")), controller(time.Minute), policyCleans(true)).want("Following"),
	})
}

func TestAClusterInheritsItsHostedClustersWishes(t *testing.T) {
	const orphan = "Cluster c-h/i {age: 1h, annotations: {hypershift.openshift.io/cluster: c/h}, " +
		"spec: {controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: h}}}"
	left := func(options ...option) option {
		return given(earlierRun(append(options, fail("TryDelete"), fail("Delete"))...), objects(orphan), finish)
	}
	table(t, given(objects(hosted), volume("vol", "Delete"), destroy), rows{
		"no wish":                    given(left(), cleanupFlag(true)).want("Clean vol, StillThere"),
		"its flag":                   given(left(cleanupFlag(false)), cleanupFlag(true)).want("StillThere", keeps(kept)),
		"a namesake's flag":          given(objects(hosted, "infraID: i", "infraID: j"), left(cleanupFlag(false)), cleanupFlag(true)).want("Clean vol, StillThere"),
		"its annotation":             given(left(annotated("false")), policyCleans(true)).want("StillThere"),
		"its annotation, overridden": given(left(annotated("false")), cleanupFlag(true)).want("Clean vol, StillThere"),
		"its control plane's copy":   given(left(), put("HostedControlPlane c-h/h"), annotate(hcp, upstream.CleanupAnnotation, "false"), policyCleans(true)).want("StillThere"),
		"its sign of living on":      given(left(deleting, sign(restored)), policyCleans(true)).want("StillThere", remembers(restored)),
	})
}

func TestAMissingKubeconfigIsAGapUnlessThereNeverWasACluster(t *testing.T) {
	noSecret := failWith("ReachWorkload", &workload.UnreachableError{Reason: "found no Secret", NoKubeconfig: true})
	cluster := func(body string) option { return objects("Cluster n/c {finalizers: [], " + body + "}") }
	const gone = "Delete Cluster/c, Gone"
	table(t, given(destroy), rows{
		"never provisioned":   given(cluster("spec: {}"), noSecret).want(gone, clean(true)),
		"its Secret has gone": given(cluster("status: {controlPlaneReady: true}"), noSecret).want(gone, gap(v1alpha1.GapWorkloadUnread, true)),
		"it has a Secret":     given(cluster("spec: {}"), unreachable).want(gone, gap(v1alpha1.GapWorkloadUnread, true)),
	})
}

// The rows follow "Clean-up by HyperShift" in docs/workload-cluster.md.
func TestWhoCleans(t *testing.T) {
	const gone = deleted + "Gone"
	table(t, destroyed, rows{
		"HyperShift, beside a retained volume": given(volume("kept", "Retain")).want(asked + gone),
		"we do, beside a protected one":        given(guardedVolume).want(cleaned+gone, says("in HyperShift's place")),
		"we do, beside an Ingress":             given(ingress).want("TryDelete, Clean alb vol, "+gone, says("it would leave"), leaks(0)),
		"we do, when told to":                  given(ourselves).want(cleaned+gone, leaks(0)),
		"never a retained volume":              given(ourselves, volume("kept", "Retain")).want(cleaned + gone),
		"we do, without its operator":          given(noOperator).want(cleaned + gone),
		"a kind is unread":                     given(volumesUnread).want(asked+gone, gap(v1alpha1.GapWorkloadUnread, true)),
		"a kind is unread, under a plan":       given(volumesUnread, reviewed).want(cleaned + gone),
		"unreachable":                          given(unreachable).want(asked+gone, gap(v1alpha1.GapWorkloadUnread, true)),
		"unreachable, under a plan":            given(unreachable, reviewed).want("TryDelete, "+gone, cleanupIs(skipped), clean(false)),
		"unreachable since the plan":           given(reviewed, unreachable).want("TryDelete, "+gone, cleanupIs(skipped)),
		"a reading that fails, under a plan":   given(reviewed, fail("ReadWorkload")).want("TryDelete, "+gone, cleanupIs(skipped)),
		"unreachable, and nobody can":          given(unreachable, ourselves).want("TryDelete, "+gone, cleanupIs(skipped)),
		"a volume since the plan":              given(reviewed, volume("later", "Delete")).want(cleaned+gone, says("later stays")),
		"a volume during the survey":           given(infra, reviewed, after("SurveyInfra", volume("later", "Delete"))).want(cleaned + "Hold, " + deleted + removed + "Gone"),
		"a volume since the plan, with true": given(annotated("true"), reviewed, volume("later", "Delete")).
			want("TryDelete, Stop HostedCluster=unset HostedControlPlane=unset, Clean vol, " + gone),
		"a plan that had clean-up off": given(annotated("false"), reviewed, annotated("")).want("TryDelete, "+gone, cleanupIs(skipped)),
		"a guard objects":              given(ourselves, failWith("VetCleanup", workload.Refuse("no"))).want("Refused", recorded(false)),
		"another cluster's kubeconfig": given(kubeconfig, failWith("ReachWorkload", workload.Refuse("no"))).want("Refused"),
		"a request that fails":         given(fail("Request")).want("TryDelete, Request!, Failed"),
		"a switch-off that fails":      given(cleanupFlag(false), fail("Stop")).want("TryDelete, Stop!, Failed"),
	})
}

func kubeconfig(w *world) { w.request.Workload.Kubeconfig = "file" }

func TestCleanupOfADeletingCluster(t *testing.T) {
	capped := func(d time.Duration) check {
		return equal("the cap", d, func(w *world) time.Duration { return w.cleanupCap })
	}
	objecting := failWith("VetCleanup", workload.Refuse("no"))
	table(t, given(objects(hosted), volume("vol", "Delete"), deleting, annotated("true")), rows{
		"is left to HyperShift":         given(guardedVolume).want("StillThere"),
		"unless that cannot":            given(guardedVolume, noOperator).want("Clean vol, StillThere"),
		"restarts the grace period":     given(noOperator).want("Clean vol, StillThere", endsAt(10*time.Minute)),
		"stays within a given one":      given(noOperator, grace(time.Minute)).want("Clean vol, StillThere", capped(time.Minute)),
		"but gets ten seconds":          given(noOperator, grace(0)).want("Clean vol, StillThere", capped(10*time.Second)),
		"is not started again":          given(noOperator, earlierRun(), volume("new", "Delete")).want("StillThere", says("not starting again")),
		"nor after a skip":              given(noOperator, earlierRun(unreachable)).want("StillThere", cleanupIs(skipped)),
		"is skipped if a guard objects": given(noOperator, objecting).want("StillThere", cleanupIs(skipped)),
		"or refused, if the flag asks":  given(noOperator, objecting, cleanupFlag(true)).want("Refused"),
		"is skipped if it is paused":    given(noOperator, paused).want("StillThere", cleanupIs(skipped)),
		"stops at a wish to keep": given(noOperator, after("cleaning", declined)).
			want("Clean!, Stop HostedControlPlane=false, StillThere", cleanupIs(skipped)),
		"does not start on partial view": given(noOperator, put("NodePool c/p {spec: {clusterName: h}}"), forbid("NodePool")).want("Failed"),
	})
	table(t, given(stuck, volume("vol", "Delete"), controller(2*time.Minute), policyCleans(true)), rows{
		"comes before a release":      given().want("Clean vol, " + abandoned + ", Following"),
		"failing, lets releases on":   given(fail("Clean")).want("Clean!, "+abandoned+", Following", cleanupIs(skipped), failures(1)),
		"waits for the policy":        given(deny).want("Following"),
		"begins when that allows":     given(deny, at(time.Minute, allow)).want("Clean vol, "+abandoned+", Following", actsAt(time.Minute)),
		"heeds a wish made meanwhile": given(deny, at(time.Minute, allow, declined)).want(abandoned + ", Following"),
		"heeds a sign seen meanwhile": given(deny, at(time.Minute, allow, sign(restored))).want(abandoned+", Following", remembers(restored)),
	})
}

func TestHyperShiftsAccountGoesIntoTheRecord(t *testing.T) {
	reports := func(status, reason string) option {
		return edit(hcp, func(o *snapshot.Object) {
			*o = *o.WithBody(fmt.Sprintf(`{"status":{"conditions":[{"type":"CloudResourcesDestroyed","status":%q,"reason":%q}]}}`, status, reason))
		})
	}
	const done, timedOut = v1alpha1.ReasonCloudResourcesDestroyed, v1alpha1.ReasonCleanupTimedOut
	emptied := func(w *world) { w.contents = workload.Contents{} }
	begun := given(objects(hosted), volume("vol", "Delete"), annotated("true"), deletingFor(hc, time.Second), at(2*time.Second, unwind))
	table(t, begun, rows{
		"it finishes":                     given(at(time.Second, emptied, reports("True", done))).want("Gone", cleanupIs(done), leaks(0)),
		"it finishes, but for an Ingress": given(ingress, at(time.Second, emptied, ingress, reports("True", done))).want("Gone", cleanupIs(done), leaks(1)),
		"it gives up":                     given(at(time.Second, reports("False", timedOut))).want("Gone", cleanupIs(timedOut), leaks(1), clean(false)),
		"on what has gone anyway":         given(at(time.Second, emptied, reports("False", timedOut))).want("Gone", leaks(0), clean(false)),
		"it is cut short":                 given(at(time.Second, reports("False", "ErrorOccurred"))).want("Gone", cleanupIs(timedOut), leaks(1)),
		"it never says":                   given().want("Gone", cleanupIs(skipped), leaks(1), clean(false)),
	})
}
