package plan_test

import (
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

func goesOnWith(want string) check {
	return equal("the parts to go on with", want, func(w *world) string {
		return strings.Join(lo.Map(w.result.Parts, func(part v1alpha1.Ref, _ int) string { return part.Kind + "/" + part.Name }), " ")
	})
}

func TestAClusterIsNotGoneWhileItsPartsRemain(t *testing.T) {
	const component = "Deployment c-h/capi-provider {finalizers: [hypershift.openshift.io/component-finalizer]}"
	watchedOnce := earlierRun(unscripted, only(v1alpha1.GroundsGone), grace(0))
	stripped, machinesGo := remove(hc), remove("Cluster/i", "Machine/m", "AzureMachine/m")
	liveCluster := put("Cluster c-h/i {annotations: {hypershift.openshift.io/cluster: c/h}}")
	remain := func(want bool) check { return gap(v1alpha1.GapPartsRemain, want) }
	table(t, stuck, rows{
		"its Cluster":                   given(stripped).want("StillThere", goesOnWith("Cluster/i"), says("1 Cluster, 1 AzureMachine and 1 Machine")),
		"only a machine":                given(watchedOnce, stripped, remove("Cluster/i", "Machine/m")).want("StillThere", goesOnWith("AzureMachine/m")),
		"its namespace, being deleted":  given(stripped, deletingFor("Namespace/c-h", time.Hour)).want("StillThere", goesOnWith("Namespace/c-h")),
		"a NodePool":                    given(unwind, put("NodePool c/p {age: 1h, spec: {clusterName: h}}")).want("StillThere", goesOnWith("NodePool/p")),
		"another cluster's NodePool":    given(unwind, put("NodePool c/p {age: 1h, spec: {clusterName: other}}")).want("AlreadyGone"),
		"a neighbour in its namespace":  given(unwind, put(fixture.ControlPlaneNamespace+"Cluster c-h/j {annotations: {hypershift.openshift.io/cluster: c-h/x}}")).want("AlreadyGone"),
		"finish deletes nothing":        given(stripped, liveCluster).want("StillThere", goesOnWith(""), says("destroy cluster")),
		"destroy does":                  given(stripped, liveCluster, destroy).want("StillThere", goesOnWith("Cluster/i")),
		"unless it was protected":       given(protected, watchedOnce, stripped, liveCluster, destroy).want("StillThere", goesOnWith("")),
		"or paused":                     given(paused, watchedOnce, stripped, liveCluster, destroy).want("StillThere", goesOnWith("")),
		"a namespace that was to go":    given(watchedOnce, stripped, machinesGo, put(component), destroy).want("StillThere", goesOnWith("Namespace/c-h")),
		"one that may have been kept":   given(stripped, machinesGo, put(component), destroy).want("StillThere", goesOnWith(""), says("destroy namespace/c-h --force")),
		"leftovers hide no leak":        given(volume("vol", "Delete"), watchedOnce, stripped, machinesGo, put(component)).want("StillThere", leaks(4), remain(true)),
		"they are no leaks yet":         given(watchedOnce, stripped).want("StillThere", leaks(0), remain(true), clean(false)),
		"until they go unwatched":       given(watchedOnce, stripped, earlierRun(), unwind).want("AlreadyGone", leaks(3), remain(false)),
		"it is stripped during the run": given(silent, grace(2*time.Hour), at(time.Second, stripped)).want("StillThere", goesOnWith("Cluster/i")),
		"the controller waits for them": given(silent, controller(time.Minute), at(time.Second, stripped), at(20*time.Second, unwind)).want("Gone", remain(false), endsAt(20*time.Second)),
		"--infra waits for them":        given(watchedOnce, stripped, destroy, infra).want("StillThere"),
		"and follows them":              given(watchedOnce, unwind, destroy, infra).want("RemoveInfra h-i, AlreadyGone"),
	})
	table(t, given(objects("Cluster n/c {age: 1h}"), remove("Cluster/c")), rows{
		"a plain cluster's machine": put("Machine n/m {age: 1h, cluster: c}").want("StillThere", goesOnWith("Machine/m")),
		"a neighbour's":             put("Machine n/m {age: 1h, cluster: d}").want("AlreadyGone"),
	})
}

func TestALiveClustersPartsAreNobodysRemains(t *testing.T) {
	const parts = "Cluster c-d-h/i {annotations: {hypershift.openshift.io/cluster: c-d/h}}\nMachine c-d-h/m {cluster: i}\n"
	named := func(apiVersion, kind, namespace, name string) option {
		return func(w *world) {
			w.request.Target = v1alpha1.Ref{APIVersion: apiVersion, Kind: kind, Namespace: namespace, Name: name}
		}
	}
	hosted := func(namespace, name string) option {
		return named("hypershift.openshift.io/v1beta1", "HostedCluster", namespace, name)
	}
	cluster, stripped := given(named("cluster.x-k8s.io/v1beta2", "Cluster", "c-d-h", "i"), remove("Cluster/i")), remove("HostedCluster/h")
	const namespace = "Namespace c-d-h {labels: {hypershift.openshift.io/hosted-control-plane: \"true\"}}\n"
	table(t, given(objects("HostedCluster c-d/h {spec: {infraID: i}}\n"+namespace+parts), destroy), rows{
		"a name with the same control plane namespace": hosted("c", "d-h").want("AlreadyGone", goesOnWith("")),
		"its own name, once it has gone":               given(hosted("c-d", "h"), stripped).want("StillThere", goesOnWith("Cluster/i")),
		"but not if it was paused":                     given(hosted("c-d", "h"), stripped, put(`HostedControlPlane c-d-h/h {spec: {pausedUntil: "true"}}`)).want("StillThere", goesOnWith("")),
		"its missing Cluster":                          cluster.want("StillThere", goesOnWith(""), says("which still exists")),
		"that Cluster, once it has gone too":           given(cluster, stripped).want("StillThere", goesOnWith("Machine/m")),
	})
}

func TestANameInAnotherNamespaceIsNotAlreadyGone(t *testing.T) {
	byName := func(w *world) { w.request.Target.UID = "" }
	elsewhere := put("Cluster other/c")
	table(t, given(plain, byName, destroy), rows{
		"it is nowhere":     given(remove("Cluster/c")).want("AlreadyGone", clean(false)),
		"it is in another":  given(elsewhere).want("Refused", says("-n other")),
		"a record has this": given(earlierRun(after("Delete", unwind)), elsewhere).want("AlreadyGone", clean(true)),
	})
}

func TestFold(t *testing.T) {
	gone := v1alpha1.Result{Outcome: v1alpha1.OutcomeGone, Leaks: 3, Released: map[v1alpha1.Grounds]int{v1alpha1.GroundsForced: 2}}
	folded := plan.Fold(v1alpha1.Result{Outcome: v1alpha1.OutcomeAlreadyGone, Leaks: 3, Clean: true}, []v1alpha1.Result{gone})
	if folded.Outcome != v1alpha1.OutcomeGone || folded.Leaks != 3 || folded.Clean || folded.Released[v1alpha1.GroundsForced] != 2 {
		t.Errorf("got %+v", folded)
	}
	refused := v1alpha1.Result{Outcome: v1alpha1.OutcomeRefused, Message: "it is paused"}
	folded = plan.Fold(v1alpha1.Result{Outcome: v1alpha1.OutcomeStillThere}, []v1alpha1.Result{gone, refused})
	if folded.Outcome != v1alpha1.OutcomeRefused || !strings.Contains(folded.Message, "it is paused") {
		t.Errorf("got %+v", folded)
	}
}
