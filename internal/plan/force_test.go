package plan_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

func TestForceGoesLayerByLayer(t *testing.T) {
	const (
		tree = `Cluster n/c {age: 1h}
		Machine n/m {cluster: c, owners: [Cluster/c], spec: {clusterName: c}}`
		machine, cluster = "Delete Machine/m, Release Machine/m (Forced), ", "Release Cluster/c (Forced), "
		child            = "ConfigMap n/plain {owners: [Cluster/c]}"
	)
	finalizer := func(name, finalizer string) option {
		return edit(name, func(o *snapshot.Object) { o.Finalizers = append(slices.Clip(o.Finalizers), finalizer) })
	}
	table(t, given(objects(tree), force), rows{
		"from the top, then from the bottom": given().want(machine + cluster + "Gone"),
		"as it was shown":                    given(put(child), reviewed).want(machine + "Delete ConfigMap/plain, " + cluster + "Gone"),
		"on fresh lists":                     given(traced("Refresh")).want("Refresh?, " + machine + cluster + "Gone"),
		"not without the flag":               given(func(w *world) { w.request.Options.Force = false }).want("StillThere"),
		"not a neighbour":                    given(put("Machine n/other {cluster: d, spec: {clusterName: d}}\nConfigMap n/loose")).want(machine + cluster + "Gone"),
		"plain children just before the end": given(put(child)).want(machine + "Delete ConfigMap/plain, " + cluster + "Gone"),
		"not one with a live owner outside":  given(put("Cluster n/d\nConfigMap n/plain {owners: [Cluster/c, Cluster/d]}")).want(machine + cluster + "Gone"),
		"not one that came since the plan":   given(reviewed, put(child)).want(machine + cluster + "Gone"),
		"not if their owner is to stay": given(remove("Machine/m"), put(child), reviewed, put("Cluster n/c {age: 1h, finalizers: [example.test/f]}")).
			want("StillThere", says("not in the plan")),
		"one that cannot go is a failure": given(put(child), fail("Delete"), remove("Machine/m")).
			want("Delete ConfigMap/plain!, "+cluster+"Gone", failures(1), clean(false)),
		"those that come back, only twice": given(put(child), ignore("Delete"), remove("Machine/m")).
			want("Delete ConfigMap/plain, Delete ConfigMap/plain, " + cluster + "Gone"),
		"not a Machine that came since the plan": given(remove("Machine/m"), reviewed, objects(tree)).want("StillThere", says("not in the plan")),
		"not a finalizer that came since": given(reviewed, finalizer("Machine/m", "example.test/later")).
			want(machine+"StillThere", says("example.test/later")),
		"an unknown finalizer is a gap": given(objects("Cluster n/c {age: 1h, finalizers: [example.test/f]}")).
			want(cluster+"Gone", gap(v1alpha1.GapFinalizerForced, true), clean(false)),
		"no parent of what cannot go": given(fail("Release")).
			want("Delete Machine/m, " + strings.Repeat("Release Machine/m (Forced)!, ", 3) + "StillThere"),
		"a resumed run does not wait again": given(earlierRun(after("Release", interrupt))).want(cluster + "Gone"),
	})
	mounted := strings.Replace(fixture.BoundClaim, "{", "{age: 1h, ", 1) + fixture.MountingPod
	table(t, force, rows{
		"a Pod past its grace period": given(objects("Pod n/p {age: 2h, grace: 1h}")).want("Release Pod/p (Forced), Gone", actsAt(0)),
		"not a Pod within it":         given(objects("Pod n/p {age: 58m, grace: 1h}"), grace(0)).want("Release Pod/p (Forced), Gone", actsAt(2*time.Minute)),
		"a claim that nothing mounts": given(objects(mounted, "Running", "Succeeded")).want("Release PersistentVolumeClaim/data (Forced), Gone"),
		"not a mounted claim":         given(objects(mounted)).want("StillThere", says("Pod n/pod")),
		"a deleting cluster's part":   given(objects("AzureCluster n/c {age: 1h, cluster: c}\nCluster n/c {age: 1h}")).want("Release AzureCluster/c (Forced), Gone"),
		"not one whose cluster came back": given(objects("AzureCluster n/c {age: 1m, cluster: c}"), at(time.Second, put("Cluster n/c"))).
			want("Refused", says("which is live")),
		"not a live cluster's": given(objects("AzureCluster n/c {age: 1h, cluster: c}\nCluster n/c")).want("Refused", says("which is live")),
	})
}

func TestANamespaceIsFinalizedOnlyWhenSeenEmpty(t *testing.T) {
	const widget = "Widget.example.test n/w {finalizers: [example.test/w]}"
	const forced = "Delete Widget/w, Release Widget/w (Forced), "
	broken := func(w *world) { w.brokenGroups = map[string]string{"metrics.k8s.io": "unavailable"} }
	table(t, given(objects("Namespace n {age: 1h}\nConfigMap n/plain"), force), rows{
		"emptied first":           given().want("Empty, Finalize, Gone", gap(v1alpha1.GapUnread, false)),
		"as it was shown":         given(reviewed).want("Empty, Finalize, Gone"),
		"after what holds it":     given(put(widget)).want(forced + "Empty, Finalize, Gone"),
		"not if that was unshown": given(reviewed, put(widget)).want("StillThere", says("not in the plan")),
		"not if a list fails":     given(fail("Empty")).want("Empty!, Empty!, Empty!, StillThere"),
		"not while things remain": given(ignore("Empty")).want("Empty, Empty, Empty, StillThere"),
		"not for want of a watch": given(put(widget), forbid("Widget")).want("Empty, Empty, Empty, StillThere"),
		"afresh after a failure":  given(fail("Finalize"), after("Finalize", mend)).want("Empty, Finalize!, Empty, Finalize, Gone"),
		"afresh after a wait":     given(controller(time.Minute), after("Empty", deny), at(time.Second, allow)).want("Empty, Empty, Finalize, Gone"),
		"afresh after a newcomer": given(after("Empty", put(widget))).want("Empty, " + forced + "Empty, Finalize, Gone"),
		"a broken group is a gap": given(broken).want("Empty, Finalize, Gone", gap(v1alpha1.GapUnread, true), clean(false)),
	})
}

func TestAStrandedNamespaceIsRepaired(t *testing.T) {
	const stranded = "Namespace n {age: 1h, spec: {}}\nWidget.example.test n/w {finalizers: [example.test/w]}"
	const remade = "annotations: {" + assess.RecreatedAnnotation + ": 'true'}"
	table(t, objects(stranded), rows{
		"and then given time":       given().want("Repair, StillThere", endsAt(10*time.Minute)),
		"as it was shown":           given(reviewed).want("Repair, StillThere"),
		"not one that is only slow": given(objects(stranded, ", spec: {}", "")).want("StillThere"),
		"not if that was not shown": given(objects(stranded, ", spec: {}", ""), reviewed, objects(stranded)).want("StillThere"),
		"the rest of a repair that was shown": given(reviewed, put("Namespace n {"+remade+"}"), newUID("Namespace/n"), after("Repair", interrupt)).
			want("Repair, Interrupted"),
		"not with a live cluster":     given(put("Cluster n/c")).want("Refused", says("which is live")),
		"not with a marked one":       given(put("Cluster n/c {age: 1h, " + fixture.OptOut + "}")).want("Refused"),
		"not on a partial view":       given(put("Machine n/m\nMachineSet n/s"), forbid("MachineSet")).want("Failed"),
		"not while a policy observes": given(controller(time.Minute), deny).want("Following"),
	})
}
