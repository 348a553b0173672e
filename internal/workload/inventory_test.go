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
	"github.com/teardown/teardown/internal/upstream"
)

func lines(inv Inventory) (all []string) {
	for _, r := range inv.Resources {
		all = append(all, fmt.Sprintf("%s %s %s data=%t left=%t", r.Type, r.ID, r.State, r.Data, r.Left))
	}
	return append(all, v1alpha1.GapMessages(inv.Gaps)...)
}

func TestInventoryOfVolumes(t *testing.T) {
	const disk = "csi: {driver: d, volumeHandle: h}"
	for _, c := range []struct{ provider, metadata, policy, source, phase, want string }{
		{"AWS", "", "Delete", disk, "Bound", "Volume h Unknown data=true left=false"},
		{"Azure", "", "Delete", "csi: {driver: disk.csi.azure.com, volumeHandle: h}", "Bound", "Disk h Unknown data=true left=false"},
		{"AWS", "", "Retain", disk, "Bound", "Volume h Retained data=true left=false"},
		{"AWS", "", "Delete", disk, "Available", "Volume h Retained data=true left=false"},
		{"AWS", deleting, "Delete", disk, "Bound", "Volume h Unknown data=true left=true"},
		{"AWS", deleting + ", finalizers: [kubernetes.io/pv-controller]", "Delete", disk, "Bound", "Volume h Unknown data=true left=false"},
		{"AWS", "", "Delete", "awsElasticBlockStore: {volumeID: 'aws://z/vol-1'}", "Bound", "Volume vol-1 Unknown data=true left=false"},
		{"Azure", "", "Delete", "azureDisk: {diskURI: /s/d}", "Bound", "Disk /s/d Unknown data=true left=false"},
		{"Azure", "", "Delete", "csi: {driver: file.csi.azure.com, volumeHandle: h}", "Bound", "Volume h Unknown data=true left=false"},
		{"AWS", "", "Delete", "hostPath: {path: /x}", "Bound", ""},
		{"AWS", "", "Delete", "nfs: {server: s}", "Bound", ""},
		{"AWS", "", "Delete", "csi: {driver: nfs.csi.k8s.io, volumeHandle: h}", "Bound", ""},
	} {
		volume := typed[corev1.PersistentVolume](t, fmt.Sprintf(
			"{metadata: {%s}, spec: {persistentVolumeReclaimPolicy: %s, %s}, status: {phase: %s}}", c.metadata, c.policy, c.source, c.phase))
		got := lines(Inventory{}.update(&Contents{Volumes: []*corev1.PersistentVolume{volume}}, c.provider, Target{}))
		if fmt.Sprint(got) != "["+c.want+"]" {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestInventoryOfTheRegistry(t *testing.T) {
	target := Target{Hosted: object(t, upstream.HostedCluster, "name: a", "spec: {platform: {azure: {subscriptionID: s, resourceGroup: g}}}")}
	for storage, want := range map[string]string{
		"managementState: Managed, s3: {bucket: b}":   "Bucket b Unknown data=true left=false",
		"managementState: Unmanaged, s3: {bucket: b}": "Bucket b Retained data=true left=false",
		"s3: {bucket: b}":                        "",
		"managementState: Managed, emptyDir: {}": "",
		"managementState: Managed, azure: {accountName: a}": "StorageAccount " +
			"/subscriptions/s/resourceGroups/g/providers/Microsoft.Storage/storageAccounts/a Unknown data=true left=false",
	} {
		config := object(t, RegistryKind.GroupKind(), "name: cluster", "status: {storage: {"+storage+"}}")
		if got := lines(Inventory{}.update(&Contents{Registries: []*snapshot.Object{config}}, "", target)); fmt.Sprint(got) != "["+want+"]" {
			t.Errorf("%s: got %q", storage, got)
		}
	}
}

func TestRegistryStorageThatWasJustHandedOverStays(t *testing.T) {
	for state, want := range map[string]int{"Managed": 1, "Unmanaged": 0} {
		config := object(t, RegistryKind.GroupKind(), "name: cluster",
			"spec: {storage: {managementState: "+state+"}}, status: {storage: {managementState: Managed, s3: {bucket: b}}}")
		if got := judged(&Contents{Registries: []*snapshot.Object{config}}, judge.Terms{}).Removal(); len(got.Registries) != want {
			t.Errorf("%s: would remove %v", state, got.Registries)
		}
	}
}

func TestOnlyAReadListShowsThatAResourceWent(t *testing.T) {
	service := func(status string) *Contents {
		return &Contents{Services: []*corev1.Service{typed[corev1.Service](t,
			"{metadata: {name: web, uid: u}, spec: {type: LoadBalancer}, status: {loadBalancer: {"+status+"}}}")}}
	}
	const awaited = "LoadBalancer lb Unknown data=false left=false"
	first := Inventory{}.update(service("ingress: [{hostname: lb}]"), "AWS", Target{})
	for name, c := range map[string]struct {
		found *Contents
		want  []string
	}{
		"gone":           {&Contents{}, []string{"LoadBalancer lb Absent data=false left=false"}},
		"unread":         {&Contents{Unread: map[Class]error{ClassLoadBalancers: errors.New("403")}}, []string{awaited, "workload cluster: 403"}},
		"status cleared": {service(""), []string{awaited, "workload cluster: Service web names no cloud resource yet"}},
	} {
		if diff := cmp.Diff(c.want, lines(first.update(c.found, "AWS", Target{}))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
