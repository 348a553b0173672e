package assess_test

import (
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

// Each case is withheld as given, and released after its change.
func TestForceSparesWhatAnOperatorKeepsForItsUsers(t *testing.T) {
	const (
		config = "ProviderConfig.aws.upbound.io default {age: 1h, finalizers: [in-use.crossplane.io]}\n"
		bucket = "Bucket.s3.aws.upbound.io logs {spec: {providerConfigRef: {name: default}}}"
		guest  = "\nVirtualMachine.kubevirt.io lab/guest {}"
	)
	for name, tc := range map[string]struct {
		objects, user string
		twin          []string
	}{
		"a ProviderConfig":                {config + bucket, "logs", []string{"name: default", "name: other"}},
		"unless it is another provider's": {config + bucket, "logs", []string{"s3.aws", "storage.gcp"}},
		"a ClusterProviderConfig, from any namespace": {"Cluster" + config + "Bucket.s3.aws.upbound.io team/logs {spec: {providerConfigRef: {kind: ClusterProviderConfig, name: default}}}",
			"team/logs", []string{"kind: Cluster", "kind: "}},
		"a composed Usage": {"Usage.apiextensions.crossplane.io u {age: 1h, finalizers: [usage.apiextensions.crossplane.io], labels: {crossplane.io/composite: x}, " +
			"spec: {by: {apiVersion: s3.aws.upbound.io/v1, kind: Bucket, resourceRef: {name: logs}}}}\n" + bucket, "logs", []string{"name: logs", "name: other"}},
		"Config Connector's context": {"ConfigConnectorContext team/c {age: 1h}\nStorageBucket.storage.cnrm.cloud.google.com team/logs", "team/logs", []string{"team/logs", "other/logs"}},
		"a backing image":            {"BackingImage l/os {age: 1h}\nReplica.longhorn.io l/r {spec: {backingImage: os}}", "l/r", []string{"backingImage: os", "backingImage: other"}},
		"the hyperconverged operator": {"HyperConverged cnv/h {age: 1h, spec: {uninstallStrategy: BlockUninstallIfWorkloadsExist}}" + guest,
			"lab/guest", []string{"BlockUninstallIfWorkloadsExist", "RemoveWorkloads"}},
	} {
		t.Run(name, func(t *testing.T) {
			layer := fixture.Assess(t, graphtest.Vary(t, tc.objects), fixture.Forcing(), &assess.Facts{}).Force(time.Time{})
			if len(layer.Moves) > 0 || !strings.Contains(strings.Join(layer.Withheld, "\n"), tc.user) {
				t.Errorf("force does %v, and withholds %q", spell(layer), layer.Withheld)
			}
			layer = fixture.Assess(t, graphtest.Vary(t, tc.objects, tc.twin...), fixture.Forcing(), &assess.Facts{}).Force(time.Time{})
			if len(layer.Moves) == 0 {
				t.Errorf("after the change, force withholds %q", layer.Withheld)
			}
		})
	}
}

// A search by a cluster's tags cannot find what these leave, so their gap is never Incomplete.
func TestOnlyAWishToKeepSparesAnOperatorsGap(t *testing.T) {
	const managed = "Bucket.s3.aws.upbound.io b {finalizers: [finalizer.managedresource.crossplane.io], annotations: {crossplane.io/external-name: b}, spec: "
	for name, tc := range map[string]struct{ objects, from, to string }{
		"Crossplane's deletion policy":   {managed + "{deletionPolicy: Delete}}", "Delete", "Orphan"},
		"its management policies":        {managed + "{deletionPolicy: Orphan, managementPolicies: [Observe, Delete]}}", ", Delete", ""},
		"ACK's annotation":               {"Bucket.s3.services.k8s.aws n/b {annotations: {services.k8s.aws/deletion-policy: delete}}", "delete}", "retain}"},
		"its Namespace's":                {"Bucket.s3.services.k8s.aws n/b\nNamespace n {annotations: {rds.services.k8s.aws/deletion-policy: retain}}", "rds.", "s3."},
		"Config Connector's annotation":  {"SQLInstance.sql.cnrm.cloud.google.com n/d {annotations: {cnrm.cloud.google.com/deletion-policy: none}}", "none", "abandon"},
		"a suspended HelmRelease":        {"HelmRelease n/h {spec: {suspend: false}}", "false", "true"},
		"a Kustomization that keeps all": {"Kustomization n/k {spec: {prune: false, deletionPolicy: Delete}}", "Delete", "MirrorPrune"},
	} {
		t.Run(name, func(t *testing.T) {
			gaps := func(pairs ...string) string {
				return kindsOf(forcedGaps(fixture.Assess(t, graphtest.Vary(t, tc.objects, pairs...), fixture.Forcing(), &assess.Facts{})))
			}
			if left, kept := gaps(), gaps(tc.from, tc.to); left != "FinalizerForced" || kept != "" {
				t.Errorf("the gaps are %q, and with the wish %q", left, kept)
			}
		})
	}
}
