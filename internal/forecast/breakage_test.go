package forecast_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

func crd(kind string) string {
	return "CustomResourceDefinition crd {spec: {group: infrastructure.cluster.x-k8s.io, names: {kind: " + kind + "}}}\n"
}

// sharing gives the clusters old and prod an infrastructure cluster each, with the same identityRef.
func sharing(kind, identity string) string {
	cluster := "Cluster a/NAME {spec: {infrastructureRef: {" + infraGroup + "kind: " + kind + ", name: NAME}}}\n" +
		kind + " a/NAME {cluster: NAME, spec: {identityRef: " + identity + "}}\n"
	return strings.ReplaceAll(cluster, "NAME", "old") + strings.ReplaceAll(cluster, "NAME", "prod")
}

func TestWhatWouldBreak(t *testing.T) {
	const (
		ofProd   = "AzureCluster a/prod of Cluster a/prod"
		itself   = "Cluster a/prod of Cluster a/prod"
		ofHosted = "HostedCluster c/h of HostedCluster c/h"
		template = "AzureMachineTemplate.infrastructure.cluster.x-k8s.io a/t\n" +
			"MachineDeployment a/md {cluster: prod, spec: {template: {spec: {infrastructureRef: {kind: AzureMachineTemplate, name: t}}}}}\n"
		second = "Cluster b/test {spec: {infrastructureRef: {kind: AzureCluster, name: test}}}\n" +
			"AzureCluster b/test {spec: {identityRef: {kind: AzureClusterIdentity, namespace: ids, name: id}}}\n"
		roles = "Secret capa-system/key\nAWSClusterStaticIdentity static {spec: {secretRef: key}}\n" +
			"AWSClusterRoleIdentity role {spec: {sourceIdentityRef: {kind: AWSClusterStaticIdentity, name: static}}}\n" +
			"AWSCluster a/prod {cluster: prod, spec: {identityRef: {kind: AWSClusterRoleIdentity, name: role}}}\nCluster a/prod\n"
		cloud  = "Secret a/cloud\nCluster a/prod {}\n"
		server = " {cluster: prod, spec: {identityRef: {name: cloud}}}\n"
	)
	deleting := strings.NewReplacer("\tCluster a/prod {", "Cluster a/prod {age: 1m, ", "AzureCluster a/prod {", "AzureCluster a/prod {age: 1m, ",
		"HostedCluster c/h {", "HostedCluster c/h {age: 1m, ", "a/md {", "a/md {age: 1m, ").Replace
	otherIdentity := []string{"namespace: ids, name: id}", "namespace: ids, name: other}"}
	clusterGoes := []string{"\tCluster a/prod {", "Cluster a/prod {age: 1m, "}
	noMachine := []string{"\tMachine a/m", "Machine b/m"}
	for name, tc := range map[string]struct {
		target, objects string
		users           []string
		says            string
		// twin is a change after which nothing would break.
		twin []string
	}{
		"an identity":            {"AzureClusterIdentity ids/id", prod, []string{ofProd}, "which is live", otherIdentity},
		"its Secret":             {"Secret ids/key", prod, []string{ofProd}, "through AzureClusterIdentity ids/id", otherIdentity},
		"their Namespace":        {"Namespace ids", prod, []string{ofProd, ofProd}, "in use by", otherIdentity},
		"the identities' CRD":    {"CustomResourceDefinition crd", crd("AzureClusterIdentity") + prod, []string{ofProd}, "in use by", otherIdentity},
		"the machines' CRD":      {"CustomResourceDefinition crd", crd("AzureMachine") + prod, []string{itself}, "would break", []string{"kind: AzureMachine}", "kind: Other}"}},
		"a cluster's Namespace":  {"Namespace a", "Namespace a\nSecret a/prod-ca\nCluster a/prod", []string{itself}, "would break", []string{"Cluster a/", "Cluster b/"}},
		"a provider":             {"Deployment capz-system/capz-controller-manager", prod, []string{itself}, "in use by", []string{"infrastructure-azure", "infrastructure-aws"}},
		"a provider's Namespace": {"Namespace capz-system", prod, []string{itself}, "in use by", []string{"infrastructure-azure", "infrastructure-aws"}},
		"a vital part":           {"AzureCluster a/prod", prod, []string{itself}, "would break", slices.Concat(clusterGoes, noMachine)},
		"a template":             {"AzureMachineTemplate a/t", template + prod, []string{"MachineDeployment a/md of Cluster a/prod"}, "a part of", []string{"a/md {", "a/md {age: 1m, "}},
		"a cluster-scoped chain": {"Secret capa-system/key", roles, []string{"AWSCluster a/prod of Cluster a/prod"}, "through AWSClusterRoleIdentity role", []string{"name: static", "name: other"}},
		"a claim":                {"PersistentVolumeClaim n/data", fixture.BoundClaim + fixture.MountingPod, []string{"Pod n/pod"}, "which is live", []string{"Running", "Succeeded"}},
		"a pull secret":          {"Secret c/pull", hosted, []string{ofHosted}, "which is live", []string{"name: pull", "name: other"}},
		"HyperShift's operator":  {"Deployment hypershift/operator", hosted, []string{ofHosted}, "in use by", []string{"HostedCluster c/h", "ConfigMap c/h"}},
		"a hosted control plane": {"Namespace c-h", hosted, []string{ofHosted}, "would break", []string{"HostedCluster c/h", "HostedCluster c/other"}},
		"a ClusterClass": {"ClusterClass a/class", "ClusterClass a/class\nCluster a/prod {spec: {topology: {classRef: {name: class}}}}", []string{itself}, "in use by",
			[]string{"name: class", "name: other"}},
		"a ConfigMap": {"ConfigMap c/ca", "ConfigMap c/ca\nHostedCluster c/h {spec: {additionalTrustBundle: {name: ca}}}", []string{ofHosted}, "in use by",
			[]string{"name: ca", "name: other"}},
		"every cluster": {"Secret ids/key", prod + second, []string{ofProd, "AzureCluster b/test of Cluster b/test"}, "in use by",
			[]string{"name: key", "name: other"}},
		"each only once": {"Secret a/cloud", cloud + "OpenStackMachine a/one" + server + "OpenStackMachine a/two" + server, []string{"OpenStackMachine a/one of Cluster a/prod"},
			"in use by", []string{"name: cloud", "name: other", "name: cloud", "name: other"}},

		"a provider's own Secret": {"Secret capz-system/boot", "Secret capz-system/boot {labels: {cluster.x-k8s.io/provider: infrastructure-azure}}\n" + prod,
			[]string{itself}, "through Deployment capz-system/", []string{"infrastructure-azure", "infrastructure-aws"}},
		"a bootstrap provider": {"Deployment b/b", "Deployment b/b {labels: {cluster.x-k8s.io/provider: bootstrap-kubeadm}}\nCluster a/prod\n" +
			"Machine a/m {cluster: prod, spec: {bootstrap: {configRef: {kind: KubeadmConfig, name: m}}}}", []string{"Machine a/m of Cluster a/prod"}, "in use by", []string{"KubeadmConfig", "TalosConfig"}},

		"a Secret that one of its clusters owns": {"Cluster a/old", "Secret a/cloud {owners: [Cluster/old]}\n" + sharing("OpenStackCluster", "{name: cloud}"),
			[]string{"OpenStackCluster a/prod of Cluster a/prod"}, "Secret a/cloud is in use", []string{"[Cluster/old]", "[Cluster/old, Cluster/prod]"}},
		"an identity that one of its clusters owns": {"Cluster a/old", "AzureClusterIdentity a/id {finalizers: [], owners: [Cluster/old]}\n" + sharing("AzureCluster", "{name: id}"),
			[]string{ofProd}, "AzureClusterIdentity a/id is in use", []string{"finalizers: [], owners: [Cluster/old]", "finalizers: []"}},
		"an owned Secret behind a shared identity": {"Cluster a/old", "Secret a/key {owners: [Cluster/old]}\n" +
			"AzureClusterIdentity a/id {spec: {type: ServicePrincipal, clientSecret: {name: key}}}\n" + sharing("AzureCluster", "{name: id}"),
			[]string{ofProd}, "through AzureClusterIdentity a/id", []string{"name: key", "name: other"}},
		"an identity that an application owns": {"ConfigMap ids/app", "ConfigMap ids/app\n" + strings.Replace(prod, "ids/id {", "ids/id {owners: [ConfigMap/app], ", 1),
			[]string{ofProd}, "AzureClusterIdentity ids/id is in use", otherIdentity},
		"a pull secret that one of its clusters owns": {"HostedCluster c/old", "HostedCluster c/old {spec: {pullSecret: {name: pull}}}\n" +
			strings.Replace(hosted, "Secret c/pull", "Secret c/pull {owners: [HostedCluster/old]}", 1), []string{ofHosted}, "Secret c/pull is in use", []string{"owners: [HostedCluster/old]", ""}},

		"a deleting cluster's CRD":    {"CustomResourceDefinition crd", crd("AzureMachine") + deleting(prod), []string{itself}, "has yet to finish", []string{"kind: AzureMachine}", "kind: Other}"}},
		"a deleting cluster's Secret": {"Secret ids/key", deleting(prod), []string{ofProd}, "has yet to finish", otherIdentity},
		"a deleting cluster's provider": {"Namespace capz-system", deleting(prod), []string{itself}, "has yet to finish",
			[]string{"Cluster a/prod {age: 1m, ", "Cluster a/prod {age: 1m, finalizers: [], "}},
		"a deleting machine's own Secret": {"Secret a/cloud", cloud + "OpenStackMachine a/one {age: 1m, " + server[2:], []string{"OpenStackMachine a/one of Cluster a/prod"},
			"in use by", []string{"age: 1m", "age: 1m, finalizers: []"}},
		"a Namespace with a deleting cluster and its Secret": {"Namespace a", "Namespace a\nSecret a/cloud\nCluster a/prod {age: 1m}\nOpenStackCluster a/prod" + server,
			[]string{"OpenStackCluster a/prod of Cluster a/prod"}, "has yet to finish", []string{"Secret a/cloud", "Secret a/other"}},
		"infrastructure ahead of its machines": {"AzureCluster a/prod", strings.NewReplacer(clusterGoes...).Replace(prod),
			[]string{"Machine a/m of Cluster a/prod"}, "has yet to finish", noMachine},
		"a control plane at work": {"Namespace c-h", deleting(hosted), []string{ofHosted}, "has yet to finish", []string{"c-h/h {", "c-h/h {finalizers: [], "}},
		"until only hypershift destroy is left": {"Secret c/pull", deleting(hosted), []string{ofHosted}, "has yet to finish",
			[]string{"age: 1m", "age: 1m, finalizers: [openshift.io/destroy-cluster]"}},
	} {
		t.Run(name, func(t *testing.T) {
			a := live(t, tc.target, tc.objects)
			f := a.Deletion.Forecast
			if users := lo.Map(f.WouldBreak, userOf); !slices.Equal(users, tc.users) || f.Outlook != v1alpha1.OutlookWouldBreak {
				t.Fatalf("the outlook is %s, and the users are %q", f.Outlook, users)
			}
			first := f.WouldBreak[0]
			if !strings.Contains(first.Summary, tc.says) || first.Remedy.Summary == "" || (first.Remedy.Command == "") != (first.Cluster == nil) {
				t.Errorf("it says %+v", first)
			}
			if err := refuse.Destroy(a); err == nil || !strings.Contains(err.Error(), first.Summary[1:len(first.Summary)-1]) {
				t.Errorf("destroy says %v, and the forecast %q", err, first.Summary)
			}
			twin := live(t, tc.target, tc.objects, tc.twin...)
			if err := refuse.Destroy(twin); err != nil || len(twin.Deletion.WouldBreak) > 0 {
				t.Errorf("the twin is refused for %v, and would break %+v", err, twin.Deletion.WouldBreak)
			}
		})
	}
}

func userOf(b v1alpha1.Breakage, _ int) string {
	if b.Cluster == nil {
		return b.User.String()
	}
	return b.User.String() + " of " + b.Cluster.String()
}

func TestASystemNamespaceIsNeverClear(t *testing.T) {
	const objects = "Namespace hypershift\nNamespace kube-system\n" + hosted
	for target, want := range map[string]v1alpha1.Outlook{"Namespace hypershift": v1alpha1.OutlookWouldBreak, "Namespace kube-system": v1alpha1.OutlookUnknown} {
		if f := live(t, target, objects).Deletion.Forecast; f.Outlook != want {
			t.Errorf("%s: %+v", target, f)
		}
	}
}
