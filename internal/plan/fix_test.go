package plan_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const (
	// pausedMidway is a plain cluster that was paused while its one machine was being deleted.
	pausedMidway = `
	Cluster n/c {age: 1h, labels: {}, spec: {paused: true, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: c}}}
	AzureCluster n/c {cluster: c, finalizers: [], owners: [Cluster/c], spec: {subscriptionID: s, resourceGroup: g}}
	Machine n/m {age: 58m, cluster: c, owners: [Cluster/c], spec: {clusterName: c, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: m}}}
	AzureMachine n/m {age: 57m, cluster: c, owners: [Machine/m], spec: {providerID: "azure://` + fixture.VM + `"}, status: {conditions: []}}
	Deployment capi-system/capi-controller-manager {spec: {replicas: 1}, status: {availableReplicas: 1}}
	` + capzUp
	capzUp    = capzHead + "replicas: 1}, status: {availableReplicas: 1}}"
	capzDown  = capzHead + "replicas: 0}, status: {}}"
	capzHead  = "Deployment capz-system/capz-controller-manager {labels: {cluster.x-k8s.io/provider: infrastructure-azure}, spec: {"
	guardDown = `
	ValidatingWebhookConfiguration.admissionregistration.k8s.io v {webhooks: [{name: w.test, clientConfig: {service: {namespace: x, name: hook}}, rules: [{apiGroups: [cluster.x-k8s.io], operations: [UPDATE], resources: [clusters]}]}]}
	Service x/hook {finalizers: [], spec: {selector: {app: guard}}}
	EndpointSlice.discovery.k8s.io x/hook {labels: {kubernetes.io/service-name: hook}, endpoints: []}
	Deployment x/guard {finalizers: [], spec: {replicas: 0, template: {metadata: {labels: {app: guard}}}}}`

	unpaused, started = "Unpause Cluster/c, ", "Start Deployment/capz-controller-manager, "
)

var (
	providerDown = objects(pausedMidway, "paused: true", "paused: false", capzUp, capzDown)
	machineGoes  = remove("AzureMachine/m", "Machine/m")
	clusterGoes  = given(machineGoes, remove("AzureCluster/c", "Cluster/c"))
)

func fix(w *world) {
	w.request.Fix, w.request.Options.Settle = &plan.Fix{Timeout: 2 * time.Minute}, 20*time.Second
}

func rewrite(name, from, to string) option {
	return edit(name, func(o *snapshot.Object) { *o = *o.WithBody(strings.Replace(o.Body(), from, to, 1)) })
}

func (w *world) repair(r plan.Repair) {
	switch name := nameOf(r.Judged); {
	case r.Action == v1alpha1.RepairStart:
		rewrite(name, `"replicas":0`, `"replicas":1`)(w)
	case r.Key != "":
		annotate(name, r.Key, r.Value)(w)
	default:
		rewrite(name, `"paused":true`, `"paused":false`)(w)
	}
}

func withholds(text string) check {
	return equal("a repair is withheld, and not advised, since "+text, true, func(w *world) bool {
		advised := func(b v1alpha1.Blocker) bool { return b.Remedy.Repair != nil }
		return strings.Contains(fmt.Sprint(w.result.Unrepaired), text) && !lo.SomeBy(w.result.Diagnosis.Troubles(), advised)
	})
}

func moved(want bool) check {
	return equal("moved", want, func(w *world) bool { return w.result.Moved })
}

func TestFixUnpausesOnlyWhatLivesNowhereElse(t *testing.T) {
	inNamespace := objects("Namespace n {age: 1h}" + pausedMidway)
	table(t, given(objects(pausedMidway), fix), rows{
		"paused":                   given().want(unpaused+"StillThere", remembers(""), moved(false), endsAt(2*time.Minute)),
		"a young deletion":         given(deletingFor("Cluster/c", time.Second), deletingFor("AzureMachine/m", time.Second)).want(unpaused + "StillThere"),
		"finish saw the pause":     earlierRun(func(w *world) { w.request.Fix = nil }).want(unpaused+"StillThere", remembers("")),
		"paused in two ways":       given(machineGoes, annotate("Cluster/c", upstream.PausedAnnotation, "true")).want(unpaused+unpaused+"StillThere", remembers("")),
		"paused again":             at(time.Second, rewrite("Cluster/c", `"paused":false`, `"paused":true`)).want(unpaused+"StillThere", withholds("undone"), remembers(v1alpha1.ElsewherePaused)),
		"live":                     edit("Cluster/c", func(o *snapshot.Object) { o.Deleted = time.Time{} }).want("Refused", says("explain"), recorded(false)),
		"moved":                    annotate("Cluster/c", upstream.MovedAnnotation, "x").want("StillThere", recorded(false), endsAt(0)),
		"moved during the probe":   after("SeekSigns", annotate("Machine/m", upstream.MovedAnnotation, "x")).want("StillThere"),
		"it answers from afar":     sign(v1alpha1.ElsewhereRestored).want("StillThere", withholds("restored elsewhere")),
		"it once did":              earlierRun(func(w *world) { w.request.Fix = nil }, sign(v1alpha1.ElsewhereRestored)).want("StillThere", withholds("restored elsewhere")),
		"the management cluster":   sign(v1alpha1.ElsewhereSelf).want("StillThere", withholds("management cluster")),
		"a part cannot be read":    forbid("AzureMachine").want("Failed", says("partial view")),
		"marked, and selected":     given(annotate("Cluster/c", v1alpha1.ProtectAnnotation, "true"), selected).want("Refused"),
		"marked, and named":        annotate("Cluster/c", v1alpha1.ProtectAnnotation, "true").want(unpaused + "StillThere"),
		"in a named namespace":     inNamespace.want(unpaused + "StillThere"),
		"marked, in that":          given(inNamespace, annotate("Cluster/c", v1alpha1.ProtectAnnotation, "true")).want("Refused", says("take it along")),
		"the write is turned down": fail("Unpause").want("Unpause Cluster/c!, Unpause Cluster/c!, Unpause Cluster/c!, Failed", says("could not unpause"), remembers(v1alpha1.ElsewherePaused)),
	})
}

func TestFixHeedsWhatTheRecordsKnow(t *testing.T) {
	recall := func(name string) option {
		return func(w *world) { w.request.Fix.LiveOn = map[types.UID]string{w.find(name).UID: "may run elsewhere"} }
	}
	noFix := func(w *world) { w.request.Fix = nil }
	live := edit("Cluster/c", func(o *snapshot.Object) { o.Deleted = time.Time{} })
	pause := func(from, to string) option { return rewrite("Cluster/c", `"paused":`+from, `"paused":`+to) }
	destroying := earlierRun(noFix, destroy, force, after("Delete", interrupt))
	neighbour := put("Cluster other/d {age: 1h, spec: {infrastructureRef: {kind: AzureCluster, name: d}}}")
	table(t, given(objects(pausedMidway), fix), rows{
		"destroyed as a stale copy": given(live, destroying).want("StillThere", withholds("stale copy")),
		"paused after its destroy":  given(live, pause("true", "false"), destroying, pause("false", "true")).want(unpaused + "StillThere"),
		"forced halfway":            earlierRun(noFix, force, after("Release", interrupt)).want("StillThere", withholds("stale copy")),
		"reached by its namespace":  given(objects("Namespace n {age: 1h}"+pausedMidway), recall("Cluster/c")).want("StillThere", withholds("Cluster n/c may run")),
		"a neighbour's record":      given(providerDown, neighbour, recall("Cluster/d")).want("StillThere", withholds("Cluster other/d may run")),
	})
}

func TestAPlanOffersFixOnlyIfTheRecordAllowsIt(t *testing.T) {
	for offered, earlier := range map[bool]option{true: given(), false: earlierRun(force, after("Release", interrupt))} {
		offers := equal("fix is offered", offered, func(w *world) bool { return len(w.plan.FixClears) > 0 })
		table(t, given(objects(pausedMidway)), rows{fmt.Sprint(offered): given(earlier, preview).want("Previewed", offers)})
	}
}

func TestFixStartsAControllerThatHarmsNoOther(t *testing.T) {
	const neighbour = "Cluster other/d {age: 1h, spec: {paused: false, infrastructureRef: {kind: AzureCluster, name: d}}, labels: {velero.io/restore-name: r}}"
	vary := func(from, to string) option { return put(strings.Replace(neighbour, from, to, 1)) }
	bar := func(w *world) {
		start := v1alpha1.Repair{Action: v1alpha1.RepairStart, Object: w.find("Deployment/capz-controller-manager").Ref()}
		w.request.Fix.Barred = []v1alpha1.WithheldRepair{{Repair: start, Reason: "another's"}}
	}
	table(t, given(providerDown, fix), rows{
		"scaled to zero":              given().want(started+"StillThere", says("no ready Pod yet")),
		"a restored neighbour":        put(neighbour).want("StillThere", withholds("Cluster other/d")),
		"which its pause keeps":       vary("paused: false", "paused: true").want(started + "StillThere"),
		"which is live":               vary("age: 1h, ", "").want(started + "StillThere"),
		"which has another provider":  vary("AzureCluster", "AWSCluster").want(started + "StillThere"),
		"a protected neighbour":       vary("labels: {velero.io/restore-name: r}", fixture.Protect).want("StillThere", withholds("protected")),
		"an ordinary neighbour":       vary("velero.io/restore-name: r", "").want(started + "StillThere"),
		"another preview withheld it": given(bar).want("StillThere", withholds("another's")),
	})
}

func TestAStartIsJudgedByAllThatItsWorkloadServes(t *testing.T) {
	const (
		restored = "labels: {velero.io/restore-name: r}"
		operator = "Deployment hypershift/operator {spec: {replicas: 0}}\n"
		hosted   = "HostedCluster c/h {age: 1h}\n" + operator + "HostedCluster c/old {spec: {pausedUntil: 'true'}}\nNodePool c/p {age: 1h, spec: {clusterName: old}}"
		hive     = "ClusterDeployment.hive.openshift.io n/c {age: 1h, finalizers: [hive.openshift.io/deprovision]}\nDeployment hive/hive-controllers {spec: {replicas: 0}}\n" +
			"ClusterDeployment.hive.openshift.io other/d {age: 1h, finalizers: [hive.openshift.io/deprovision], " + restored + "}"
		rosa = "AWSMachine n/m {age: 1h, cluster: c}\nCluster n/c {spec: {infrastructureRef: {kind: AWSCluster, name: c}}}\n" +
			"Deployment capa-system/capa-controller-manager {labels: {cluster.x-k8s.io/provider: infrastructure-aws}, spec: {replicas: 0}}\n" +
			"Cluster other/d {age: 1h, spec: {infrastructureRef: {kind: ROSACluster, name: d}}, " + restored + "}"
		component = "Deployment c-h/cluster-api {age: 1h, finalizers: [hypershift.openshift.io/component-finalizer]}\n" + operator +
			"HostedCluster c/old {age: 1h, " + restored + "}"
		standby = "Cluster other/d {" + restored + "}\nAzureMachine other/x {age: 1h, cluster: d}"
	)
	barred := func(other string) check { return withholds("also go on deleting " + other) }
	table(t, given(fix), rows{
		"a migrated cluster's pool":   objects(hosted).want("StillThere", barred("NodePool c/p")),
		"an ordinary cluster's pool":  objects(hosted, "pausedUntil: 'true'", "").want("Start Deployment/operator, StillThere"),
		"a restored cluster of Hive":  objects(hive).want("StillThere", barred("ClusterDeployment other/d")),
		"a protected one":             objects(hive, restored, fixture.Protect).want("StillThere", withholds("protected")),
		"an ordinary one":             objects(hive, restored, "labels: {}").want("Start Deployment/hive-controllers, StillThere"),
		"another kind of the same":    objects(rosa).want("StillThere", barred("Cluster other/d")),
		"another provider's kind":     objects(rosa, "ROSACluster", "AzureCluster").want("Start Deployment/capa-controller-manager, StillThere"),
		"for a built-in kind":         objects(component).want("StillThere", barred("HostedCluster c/old")),
		"which harms nothing":         objects(component, restored, "labels: {}").want("Start Deployment/operator, StillThere"),
		"a live copy's machine":       given(providerDown, put(standby)).want("StillThere", barred("AzureMachine other/x")),
		"a protected cluster's spare": given(providerDown, put(strings.Replace(standby, restored, fixture.Protect, 1))).want(started + "StillThere"),
	})
}

func TestFixGoesOnToWhatARepairUncovers(t *testing.T) {
	serves := put("EndpointSlice.discovery.k8s.io x/hook {labels: {kubernetes.io/service-name: hook}, endpoints: [{conditions: {ready: true}}]}")
	table(t, given(objects(pausedMidway), fix), rows{
		"a stopped provider":          put(capzDown).want(unpaused + started + "StillThere"),
		"which the plan foresaw":      given(put(capzDown), reviewed).want(unpaused + started + "StillThere"),
		"which the plan could not":    given(reviewed, put(capzDown)).want(unpaused+"StillThere", withholds("did not show")),
		"a webhook's server first":    given(put(guardDown), reviewed, at(30*time.Second, serves)).want("Start Deployment/guard, "+unpaused+"StillThere", intervened(30*time.Second)),
		"also with no time to follow": given(put(guardDown), func(w *world) { w.request.Fix.Timeout = 0 }, at(30*time.Second, serves)).want("Start Deployment/guard, " + unpaused + "StillThere"),
		"which never comes up":        put(guardDown).want("Start Deployment/guard, Failed", says("has no ready endpoint"), endsAt(2*time.Minute)),
	})
}

func TestFixGivesAStartedControllerTimeToLead(t *testing.T) {
	renewed := graphtest.Now.Add(-time.Hour).Format(time.RFC3339)
	lease := put("Lease.coordination.k8s.io capz-system/controller-leader-election-capz {spec: {holderIdentity: old, leaseDurationSeconds: 60, renewTime: '" + renewed + "'}}")
	table(t, given(providerDown, fix, lease, at(time.Second, put(capzUp))), rows{
		"it leads after the old term": at(time.Minute, clusterGoes).want(started+"Gone", leaks(0)),
		"it never does":               given().want(started+"StillThere", endsAt(2*time.Minute)),
	})
}

func TestFixReleasesNothing(t *testing.T) {
	grace := annotate(hc, upstream.DestroyGraceAnnotation, "600")
	table(t, given(stuck, fix), rows{
		"with grounds":      given().want("StillThere", recorded(false)),
		"after a repair":    given(grace, machineGoes, remove("Cluster/i"), force).want("CorrectGracePeriod HostedCluster/h, StillThere"),
		"nor cleans":        given(grace, machineGoes, remove("Cluster/i"), annotate(hc, upstream.CleanupAnnotation, "true"), volume("vol", "Delete")).want("CorrectGracePeriod HostedCluster/h, StillThere"),
		"and stops at rest": objects(pausedMidway, "conditions: []", "conditions: ["+fixture.Denied+"]").want(unpaused+"StillThere", endsAt(20*time.Second)),
	})
}

func TestARepairedDeletionLeavesNoFalseLeak(t *testing.T) {
	unverified := func(want bool) check { return gap(v1alpha1.GapUnverified, want) }
	searchable := equal("a search can close the gaps", true, func(w *world) bool { return record.AwaitsSearch(w.record()) })
	// leaksLater lets the cluster go while nothing watches, and counts what a reader of the record then finds.
	leaksLater := func(want bool) check {
		return equal("there are leaks later", want, func(w *world) bool {
			clusterGoes(w)
			l := record.Open(w.record(), false)
			if err := l.Follow(waitgraph.Unrooted(graphtest.Live(w.objects), graphtest.Rules(w.t)), w.now); err != nil {
				w.t.Fatal(err)
			}
			return lo.SomeBy(l.Record().Status.Resources, v1alpha1.RecordedResource.IsLeak)
		})
	}
	startedByAnother := func(w *world) {
		w.request.Fix.Planned = []v1alpha1.Repair{{Action: v1alpha1.RepairStart, Object: w.find("Deployment/capz-controller-manager").Ref()}}
		rewrite("Deployment/capz-controller-manager", `"replicas":0`, `"replicas":1`)(w)
	}
	table(t, given(objects(pausedMidway), fix), rows{
		"seen unpaused":            at(time.Minute, clusterGoes).want(unpaused+"Gone", leaks(0), unverified(false), searchable, moved(true)),
		"gone at once":             after("Unpause", clusterGoes).want(unpaused+"Gone", leaks(0), unverified(true), clean(false), remembers("")),
		"seen started":             given(providerDown, at(time.Second, put(capzUp)), at(time.Minute, clusterGoes)).want(started+"Gone", leaks(0), unverified(false)),
		"gone before it was ready": given(providerDown, at(time.Second, clusterGoes)).want(started+"Gone", leaks(0), unverified(true)),
		"started by another run":   given(providerDown, startedByAnother, at(time.Second, clusterGoes)).want(started+"Gone", leaks(0), unverified(true)),
		"stopped again, and gone":  given(providerDown, at(time.Second, put(capzDown), clusterGoes)).want(started+"Gone", leaks(3)),
		"gone after the run":       given().want(unpaused+"StillThere", leaksLater(false)),
		"failing, and gone after":  objects(pausedMidway, "conditions: []", "conditions: ["+fixture.Denied+"]").want(unpaused+"StillThere", leaksLater(true)),
	})
}

func TestASharedStartIsShownOnceAndWithheldForAll(t *testing.T) {
	start := v1alpha1.Repair{Action: v1alpha1.RepairStart, Object: v1alpha1.Ref{Kind: "Deployment", Name: "capz"}}
	needing := func() v1alpha1.TargetPlan {
		return v1alpha1.TargetPlan{Steps: []v1alpha1.Step{{Action: v1alpha1.ActionFix, When: v1alpha1.WhenAlways, Object: start.Object, Repair: &start}}}
	}
	for want, third := range map[int]v1alpha1.TargetPlan{1: {}, 0: {Unrepaired: []v1alpha1.WithheldRepair{{Repair: start}}}} {
		previews, fix := []v1alpha1.TargetPlan{needing(), needing(), third}, &plan.Fix{}
		requests := []plan.Request{{Fix: fix}, {Fix: fix}, {Fix: fix}}
		plan.ShareStarts(requests, previews)
		shared := plan.HoistStarts(previews)
		if first := requests[0].Fix; len(shared) != want || len(previews[0].Shares) != want || len(previews[1].Steps) > 0 || len(first.Planned) != want || len(first.Barred) != 1-want {
			t.Errorf("want %d starts: got %v, the previews %+v and the request %+v", want, shared, previews, first)
		}
	}
}
