package assess_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const (
	boundVolume = "PersistentVolume pv {spec: {claimRef: {namespace: 'n', name: data}, " +
		"csi: {driver: rook.rbd.csi.ceph.com, volumeHandle: pv, volumeAttributes: {clusterID: rook, pool: fast}}}, status: {phase: Bound}}\n"
	deleting = "{age: 1h, finalizers: [example.test/f], "
)

// deletingNow makes a line of the fixtures the first, and deleting.
func deletingNow(line string) string { return strings.Replace(line, "{", deleting, 1) }

// Each case is withheld as given, and released after its change.
func TestForceSparesWhatIsInUse(t *testing.T) {
	for name, tc := range map[string]struct {
		objects, user string
		twin          []string
	}{
		"a claim, until its Pod has finished":    {deletingNow(fixture.BoundClaim) + fixture.MountingPod, "Pod n/pod", []string{"Running", "Succeeded"}},
		"a claim, until its Pod's grace is over": {deletingNow(fixture.BoundClaim) + strings.Replace(fixture.MountingPod, "{", "{age: 1m, grace: 1h, ", 1), "Pod n/pod", []string{"age: 1m", "age: 2h"}},
		"a claim that is being copied": {deletingNow(fixture.BoundClaim) + "PersistentVolumeClaim n/copy {spec: {dataSourceRef: {kind: PersistentVolumeClaim, name: data}}, status: {phase: Pending}}",
			"n/copy", []string{"Pending", "Bound"}},
		"a claim with a snapshot under way": {deletingNow(fixture.BoundClaim) + "VolumeSnapshot n/snap {spec: {source: {persistentVolumeClaimName: data}}, status: {readyToUse: false}}",
			"n/snap", []string{"false", "true"}},
		"a snapshot's content": {"VolumeSnapshotContent c {age: 1h, spec: {volumeSnapshotRef: {namespace: 'n', name: snap}}}\nVolumeSnapshot n/snap",
			"n/snap", []string{"n/snap", "n/other"}},
		"a volume, until it is released":           {deletingNow(boundVolume) + fixture.BoundClaim, "n/data", []string{"phase: Bound", "phase: Released"}},
		"a volume whose deleting claim is mounted": {deletingNow(boundVolume) + deletingNow(fixture.BoundClaim) + fixture.MountingPod, "Pod n/pod", []string{"Running", "Failed"}},
		"an attachment": {"VolumeAttachment va {age: 1h, spec: {source: {persistentVolumeName: pv}}}\n" + boundVolume + fixture.BoundClaim,
			"n/data", []string{"Claim n/data", "Claim n/other"}},
		"a Ceph cluster":  {"CephCluster rook/c " + deleting + "spec: {}}\n" + boundVolume + fixture.BoundClaim, "n/data", []string{"clusterID: rook", "clusterID: other"}},
		"a Ceph pool":     {"CephBlockPool rook/fast " + deleting + "spec: {}}\n" + boundVolume + fixture.BoundClaim, "n/data", []string{"pool: fast", "pool: slow"}},
		"Longhorn's data": {"Volume.longhorn.io l/pv " + deleting + "spec: {}}\n" + boundVolume + fixture.BoundClaim, "n/data", []string{"Claim n/data", "Claim n/other"}},
		"what a Ceph cluster owns": {"Namespace rook {age: 1h}\nCephCluster rook/c " + deleting + "spec: {}}\n" +
			"PersistentVolumeClaim rook/osd {age: 1h, owners: [CephCluster/c]}\n" + boundVolume + fixture.BoundClaim, "n/data", []string{"Claim n/data", "Claim n/other"}},
		"an identity in another namespace": {"Namespace ids {age: 1h}\nAzureClusterIdentity ids/shared {age: 1h}\n" + fixture.IdentityUser,
			"fleet/prod", []string{"namespace: ids", "namespace: other"}},
		"an identity, unless its user is in the scope": {"Namespace ids {age: 1h}\nAzureClusterIdentity ids/shared {age: 1h}\n" + fixture.IdentityUser,
			"fleet/prod", []string{"fleet/prod", "ids/prod"}},
		"an identity's Secret, while a cluster has the identity": {"Secret keys/s " + deleting + "}\n" +
			"AzureClusterIdentity ids/shared {spec: {type: ServicePrincipal, clientSecret: {namespace: keys, name: s}}}\n" + fixture.IdentityUser,
			"fleet/prod", []string{"name: shared", "name: other"}},
		"a namespace whose plain Secret is named": {"Namespace keys {age: 1h}\nSecret keys/s\nGCPCluster fleet/prod {spec: {credentialsRef: {namespace: keys, name: s}}}",
			"fleet/prod", []string{"name: s}", "name: t}"}},
		"an unlisted provider's Secret": {"Secret fleet/token " + deleting + "}\nAcmeCluster.infrastructure.cluster.x-k8s.io fleet/prod {spec: {acmeSecretRef: {name: token}}}",
			"fleet/prod", []string{"acmeSecretRef", "network"}},
		"a pull secret": {"Secret c/pull " + deleting + "}\nHostedCluster c/h {spec: {pullSecret: {name: pull}}}", "c/h", []string{"c/h {", "c/h {age: 1h, "}},
		"a class": {"ClusterClass classes/std " + deleting + "}\nCluster fleet/prod {spec: {topology: {classRef: {namespace: classes, name: std}}}}",
			"fleet/prod", []string{"namespace: classes, ", ""}},
		"a host": {"BareMetalHost n/h {age: 1h, spec: {consumerRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3Machine, name: m}}}\nMetal3Machine n/m {}",
			"n/m", []string{"n/m {}", "n/m {age: 1h}"}},
		"a user that its controller names": {"Pool.acme.test n/p " + deleting + "status: {message: still used by Bucket b}}\nBucket.acme.test n/b {spec: {poolRef: {name: p}}}",
			"n/b", []string{"name: p}", "name: q}"}},
		"an unlisted protection": {"ProviderConfig.acme.test default {age: 1h, finalizers: [in-use.acme.test]}\nBucket.acme.test n/b {spec: {providerConfigRef: {name: default}}}",
			"n/b", []string{"in-use.acme.test", "acme.test/cleanup"}},
	} {
		t.Run(name, func(t *testing.T) {
			a := fixture.Assess(t, graphtest.Vary(t, tc.objects), fixture.Forcing(), &assess.Facts{})
			layer := a.Force(time.Time{})
			if len(layer.Moves) > 0 || !strings.Contains(strings.Join(layer.Withheld, "\n"), tc.user) {
				t.Errorf("force does %v, and withholds %q", spell(layer), layer.Withheld)
			}
			if steps := plan.Steps(a, "Azure"); len(steps) > 0 || !strings.Contains(strings.Join(a.WithheldFromForce(), "\n"), tc.user) {
				t.Errorf("the plan has %v, and notes %q", steps, a.WithheldFromForce())
			}
			if !strings.Contains(a.Deletion.Objection, tc.user) {
				t.Errorf("the diagnosis gives %q as the reason not to force", a.Deletion.Objection)
			}

			twin := fixture.Assess(t, graphtest.Vary(t, tc.objects, tc.twin...), fixture.Forcing(), &assess.Facts{})
			if layer := twin.Force(time.Time{}); len(layer.Moves) == 0 || twin.Deletion.Objection != "" {
				t.Errorf("the twin is withheld: %q, %q", layer.Withheld, twin.Deletion.Objection)
			}
		})
	}
}

func TestUnreadUsersWithhold(t *testing.T) {
	pool := func(message string) string {
		return "Pool.acme.test n/p " + deleting + "status: {message: " + message + "}}\nBucket.acme.test n/b-1 {spec: {poolRef: {name: q}}}\n"
	}
	for name, tc := range map[string]struct{ objects, users string }{
		"a claim":                       {deletingNow(fixture.BoundClaim) + strings.Replace(fixture.MountingPod, "Running", "Succeeded", 1), "Pod"},
		"a user that is named":          {pool("still used by Bucket b-1"), "Bucket"},
		"a user named without its kind": {pool("still used by b-1"), "Bucket"},
	} {
		for forbidden, moves := range map[string]int{tc.users: 0, "Service": 1} {
			layer := fixture.Assess(t, graphtest.Vary(t, tc.objects+"Service n/s"), fixture.Forcing(), &assess.Facts{}, forbidden).Force(time.Time{})
			if len(layer.Moves) != moves {
				t.Errorf("%s, without %s: force does %v, and withholds %q", name, forbidden, spell(layer), layer.Withheld)
			}
		}
	}
}

func TestAnUnlabelledControlPlaneIsRememberedToTheEnd(t *testing.T) {
	const bare = "HostedCluster c/h {age: 1h, spec: {infraID: i}}\nNamespace c-h\n"
	facts := &assess.Facts{}
	next := func() []string {
		return spell(fixture.Assess(t, graphtest.Vary(t, bare), fixture.Forcing(), facts).Force(time.Time{}))
	}
	if got := next(); !slices.Equal(got, []string{"Release HostedCluster/h"}) {
		t.Errorf("with only the name to go by, force does %v", got)
	}
	earlier := fixture.Assess(t, graphtest.Vary(t, bare+"Cluster c-h/i"), fixture.Forcing(), facts)
	facts.Remember(earlier.Graph, earlier.Now)
	if got := next(); !slices.Equal(got, []string{"Delete Namespace/c-h"}) {
		t.Errorf("after the Cluster was seen there, force does %v", got)
	}
}
