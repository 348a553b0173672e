package workload

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/snapshot"
)

func judged(found *Contents, terms judge.Terms) Judgement {
	return NewReading(found, v1alpha1.ProviderAWS, Target{}, Inventory{}).Judge(terms)
}

// fates lists what goes, then what is spared and why. A star marks what HyperShift would destroy all the same.
func fates(j Judgement) (all []string) {
	for _, r := range j.Going() {
		all = append(all, r.ID+" goes")
	}
	for _, s := range j.Safe() {
		all = append(all, fmt.Sprint(s.ID, " ", s.Why))
	}
	for _, s := range j.Exposed() {
		all = append(all, fmt.Sprint(s.ID, " ", s.Why, "*"))
	}
	return all
}

func shown(ids ...string) judge.Terms {
	terms := judge.Terms{Shown: map[string]bool{}}
	for _, id := range ids {
		terms.Shown[id] = true
	}
	return terms
}

const ebs = "csi: {driver: ebs.csi.aws.com, volumeHandle: vol}"

func addClaim(t *testing.T, found *Contents, namespace, name, policy, source string) *Contents {
	t.Helper()
	found.Claims = append(found.Claims, typed[corev1.PersistentVolumeClaim](t,
		fmt.Sprintf("{metadata: {namespace: %s, name: %s, uid: c}, spec: {volumeName: %[2]s}}", namespace, name)))
	found.Volumes = append(found.Volumes, typed[corev1.PersistentVolume](t, fmt.Sprintf(
		"{metadata: {name: %[2]s}, spec: {claimRef: {namespace: %[1]s, name: %[2]s, uid: c}, persistentVolumeReclaimPolicy: %[3]s, %[4]s}}",
		namespace, name, policy, source)))
	return found
}

func TestJudgementOfClaims(t *testing.T) {
	const claim = "PersistentVolumeClaim app/db"
	driver := func(name string) string { return "csi: {driver: " + name + ", volumeHandle: vol}" }
	for name, c := range map[string]struct {
		policy, source string
		terms          judge.Terms
		change         func(*Contents)
		want           string
	}{
		"a disk":               {policy: "Delete", source: ebs, want: "vol goes"},
		"another cloud's disk": {policy: "Delete", source: driver("pd.csi.storage.gke.io"), want: "vol goes"},
		"retained":             {policy: "Retain", source: ebs, want: "vol Kept"},
		"recycled":             {policy: "Recycle", source: ebs, want: "vol Kept"},
		"a file server":        {policy: "Delete", source: driver("nfs.csi.k8s.io"), want: claim + " Kept*"},
		"in-tree NFS":          {policy: "Delete", source: "nfs: {server: s, path: /}", want: claim + " Kept*"},
		"Ceph":                 {policy: "Delete", source: driver("openshift-storage.rbd.csi.ceph.com"), want: claim + " Kept*"},
		"an unknown driver":    {policy: "Delete", source: driver("array.example.com"), want: "vol NotOwned*"},
		"shown":                {policy: "Delete", source: ebs, terms: shown("vol"), want: "vol goes"},
		"not shown":            {policy: "Delete", source: ebs, terms: shown("other"), want: "vol NotShown*"},
		"wished": {policy: "Delete", source: ebs, want: "vol Kept*",
			terms: judge.Terms{Wishes: []v1alpha1.Wish{v1alpha1.WishWorkloadResources}}},
		"another wish": {policy: "Delete", source: ebs, want: "vol goes",
			terms: judge.Terms{Wishes: []v1alpha1.Wish{v1alpha1.WishResourceGroup}}},
		"elsewhere": {policy: "Delete", source: ebs, terms: judge.Terms{Elsewhere: v1alpha1.ElsewhereRestored}, want: "vol Elsewhere*"},
		"its volume is missing": {policy: "Delete", source: ebs, want: claim + " Unread*",
			change: func(found *Contents) { found.Volumes = nil }},
		"volumes are unread": {policy: "Delete", source: ebs, want: "vol Unread*",
			change: func(found *Contents) { found.Unread = map[Class]error{ClassVolumes: errors.New("403")} }},
		"unbound": {policy: "Delete", source: ebs, want: claim + " Unread*",
			change: func(found *Contents) { found.Claims[0].Spec.VolumeName, found.Volumes = "", nil }},
		"a twin volume retains the disk": {policy: "Delete", source: ebs, want: "vol Kept vol Kept*",
			change: func(found *Contents) { addClaim(t, found, "app", "twin", "Retain", ebs) }},
		"its claim is protected": {policy: "Delete", source: ebs, want: "vol Kept*",
			change: func(found *Contents) { found.Claims[0].Labels = map[string]string{v1alpha1.ProtectAnnotation: "true"} }},
		"its volume is protected": {policy: "Delete", source: ebs, want: "vol Kept*",
			change: func(found *Contents) {
				found.Volumes[0].Annotations = map[string]string{v1alpha1.ProtectAnnotation: "true"}
			}},
		"its volume is a namesake's": {policy: "Retain", source: ebs, want: "vol Kept " + claim + " Unread*",
			change: func(found *Contents) { found.Claims[0].UID = "new" }},
	} {
		found := addClaim(t, &Contents{}, "app", "db", c.policy, c.source)
		if c.change != nil {
			c.change(found)
		}
		if got := fmt.Sprint(fates(judged(found, c.terms))); got != "["+c.want+"]" {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestARecordedRetainOutlastsAChangeOfPolicy(t *testing.T) {
	for earlier, want := range map[string]string{"Retain": "vol Kept*", "Delete": "vol goes"} {
		recorded := Inventory{}.update(addClaim(t, &Contents{}, "app", "db", earlier, ebs), "", Target{})
		j := NewReading(addClaim(t, &Contents{}, "app", "db", "Delete", ebs), "", Target{}, recorded).Judge(judge.Terms{})
		if diff := cmp.Diff([]string{want}, fates(j)); diff != "" {
			t.Errorf("%s: %s", earlier, diff)
		}
	}
}

func TestTheClaimOfAnUnmanagedRegistryStays(t *testing.T) {
	for state, want := range map[string]string{"Unmanaged": "vol Kept*", "Managed": "vol goes"} {
		found := addClaim(t, &Contents{}, registryNamespace, "images", "Delete", ebs)
		found.Registries = []*snapshot.Object{
			object(t, RegistryKind.GroupKind(), "name: cluster", "status: {storage: {managementState: "+state+", pvc: {claim: images}}}"),
		}
		if diff := cmp.Diff([]string{want}, fates(judged(found, judge.Terms{}))); diff != "" {
			t.Errorf("%s: %s", state, diff)
		}
	}
}

func TestJudgementOfSnapshots(t *testing.T) {
	for _, c := range []struct{ spec, status, want string }{
		{"deletionPolicy: Delete, driver: ebs.csi.aws.com", "snapshotHandle: snap", "snap goes"},
		{"deletionPolicy: Retain, driver: ebs.csi.aws.com", "snapshotHandle: snap", "snap Kept"},
		{"deletionPolicy: Delete, driver: nfs.csi.k8s.io", "snapshotHandle: snap", "VolumeSnapshot app/s Kept*"},
		{"deletionPolicy: Delete, driver: ebs.csi.aws.com", "", "VolumeSnapshot app/s NotOwned*"},
	} {
		found := &Contents{
			Snapshots:        []*snapshot.Object{object(t, SnapshotKind.GroupKind(), "namespace: app, name: s", "status: {boundVolumeSnapshotContentName: c}")},
			SnapshotContents: []*snapshot.Object{object(t, SnapshotContentKind.GroupKind(), "name: c", "spec: {"+c.spec+"}, status: {"+c.status+"}")},
		}
		if diff := cmp.Diff([]string{c.want}, fates(judged(found, judge.Terms{}))); diff != "" {
			t.Errorf("%+v: %s", c, diff)
		}
	}
}

func TestAnIngressControllerGoesOnlyIfItsLoadBalancerWasShown(t *testing.T) {
	found := &Contents{
		IngressControllers: []*snapshot.Object{object(t, IngressControllerKind.GroupKind(), "name: default", "spec: {}")},
		Services: []*corev1.Service{
			typed[corev1.Service](t, "{metadata: {name: router, labels: {"+ingressOwnerKey+": default}}, spec: {type: LoadBalancer}, "+
				"status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}"),
			typed[corev1.Service](t, "{metadata: {name: pending}, spec: {type: LoadBalancer}}"),
		},
	}
	var all []string
	for _, r := range judged(found, judge.Terms{}).Going() {
		all = append(all, r.ID)
	}
	for _, c := range []struct{ shown, deleted []string }{
		{all, []string{"IngressController default", "Service pending"}},
		{[]string{"192.0.2.1"}, []string{"IngressController default"}},
		{[]string{"Service pending"}, []string{"Service pending"}},
		{nil, nil},
	} {
		var deleted []string
		for _, it := range judged(found, shown(c.shown...)).Removal().Objects {
			deleted = append(deleted, it.Object.String())
		}
		if diff := cmp.Diff(c.deleted, deleted); diff != "" {
			t.Errorf("shown %q: %s", c.shown, diff)
		}
	}
}

func TestOnlyAClaimThatGoesCostsAPod(t *testing.T) {
	found := addClaim(t, &Contents{}, "app", "goes", "Delete", ebs)
	addClaim(t, found, "app", "p-kept", "Delete", "nfs: {server: s, path: /}")
	plan := judged(found, judge.Terms{}).Removal()
	const goes, kept = "{name: a, persistentVolumeClaim: {claimName: goes}}", "{name: b, persistentVolumeClaim: {claimName: p-kept}}"
	for volumes, want := range map[string][2]bool{
		goes:                                   {true, true},
		kept:                                   {false, false},
		goes + ", " + kept:                     {true, false},
		goes + ", {name: kept, ephemeral: {}}": {false, false},
	} {
		remove, now := plan.podFate(typed[corev1.Pod](t, "{metadata: {namespace: app, name: p}, spec: {nodeName: node, volumes: ["+volumes+"]}}"))
		if got := [2]bool{remove, now}; got != want {
			t.Errorf("%s: remove and now are %v, want %v", volumes, got, want)
		}
	}
}

func TestAPodStaysIfItsClaimWasNotDeletedAfterAll(t *testing.T) {
	plan := judged(addClaim(t, &Contents{}, "app", "db", "Delete", ebs), judge.Terms{}).Removal()
	pods := []*corev1.Pod{typed[corev1.Pod](t,
		"{metadata: {namespace: app, name: p}, spec: {nodeName: node, volumes: [{name: a, persistentVolumeClaim: {claimName: db}}]}}")}
	before := len(plan.Pods(pods))
	plan.NotDeleted(plan.Objects[0].Object)
	if after := len(plan.Pods(pods)); before != 1 || after != 0 {
		t.Errorf("%d Pods go with the claim and %d without, want 1 and 0", before, after)
	}
}
