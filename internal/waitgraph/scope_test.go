package waitgraph_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// build takes the first object as the target.
func build(t *testing.T, text string, forbidden ...string) *waitgraph.Graph {
	t.Helper()
	objects := graphtest.Objects(t, text)
	return waitgraph.Build(graphtest.Live(objects, forbidden...), graphtest.Rules(t), objects[0])
}

func names(nodes []*waitgraph.Node, keep func(*waitgraph.Node) bool) string {
	var all []string
	for _, n := range nodes {
		if keep == nil || keep(n) {
			all = append(all, n.Object.Name)
		}
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

func inScope(n *waitgraph.Node) bool { return n.InScope }

const (
	hostedCluster = "HostedCluster a/b-c {age: 1h, spec: {infraID: id}}\n"
	controlPlane  = `
		Cluster a-b-c/id {annotations: {hypershift.openshift.io/cluster: a/b-c}}
		Machine a-b-c/machine {cluster: id}
		Secret a-b-c/secret
	`
	privateLink = "AWSEndpointService a-b-c/link {}\n"
	ownObjects  = "b-c id machine"
)

func TestScope(t *testing.T) {
	for name, test := range map[string]struct{ objects, forbidden, want string }{
		"control plane namespace":               {hostedCluster + controlPlane, "", "a-b-c b-c id machine secret"},
		"another cluster maps to the namespace": {hostedCluster + controlPlane + "HostedCluster a-b/c", "", ownObjects},
		"it holds another cluster's object": {
			hostedCluster + controlPlane + "Machine a-b-c/theirs {cluster: id, annotations: {hypershift.openshift.io/cluster: x/y}}", "", ownObjects},
		"it is home to other HostedClusters": {hostedCluster + controlPlane + "HostedCluster a-b-c/tenant", "", ownObjects},
		"skip-delete": {
			`HostedCluster a/b-c {spec: {infraID: id}, annotations: {hypershift.openshift.io/skip-delete-hosted-controlplane-namespace: "true"}}` + controlPlane, "", ownObjects},
		"other HostedClusters cannot be listed": {hostedCluster + controlPlane, "HostedCluster", ownObjects},
		"its content cannot all be listed":      {hostedCluster + controlPlane, "Secret", ownObjects},
		"a private link, with Secrets unread":   {hostedCluster + controlPlane + privateLink, "Secret", "b-c id link machine"},
		"a private link, with Machines unread":  {hostedCluster + controlPlane + privateLink, "Machine", "b-c id"},
		"a private link, with clusters unread":  {hostedCluster + controlPlane + privateLink, "HostedCluster", ownObjects},
		"a private link beside a neighbour":     {hostedCluster + controlPlane + privateLink + "HostedCluster a-b/c", "Secret", ownObjects},
		"it is a system namespace": {`HostedCluster kube/system {spec: {infraID: id}}
			Secret kube-system/secret
			Cluster kube-system/id`, "", "id system"},
		"a neighbour's NodePool, even with a stray owner": {hostedCluster + `
			NodePool a/ours {spec: {clusterName: b-c}}
			NodePool a/theirs {spec: {clusterName: other}}
			NodePool a/stray {owners: [HostedCluster/b-c], spec: {clusterName: other}}`, "", "b-c ours"},
		"Machines whose Cluster and NodePool are gone": {hostedCluster + `
			HostedCluster a-b/c
			MachineSet other/set
			Machine a-b-c/machine {cluster: id, owners: [MachineSet/gone]}
			AzureMachine a-b-c/orphan {cluster: id}
			AzureMachine a-b-c/theirs {cluster: other}`, "", "b-c machine orphan"},
		"a NodePool's machines, though the Cluster owns them": {`NodePool a/pool {spec: {clusterName: b}}
			Cluster a-b/id
			MachineDeployment a-b/ours {owners: [Cluster/id], annotations: {hypershift.openshift.io/nodePool: a/pool}}
			MachineDeployment a-b/theirs {owners: [Cluster/id], annotations: {hypershift.openshift.io/nodePool: a/other}}`, "", "ours pool"},
		"a Cluster in a system namespace keeps its own objects": {`Cluster default/c
			Machine default/m {cluster: c}
			Secret default/other`, "", "c m"},
		"a system namespace as the target": {"Namespace kube-system {age: 1h}\nSecret kube-system/s", "", ""},
		"shared with a live owner, and what is below that": {`Cluster n/c
			Cluster n/other
			Secret n/own {owners: [Cluster/c]}
			Secret n/shared {owners: [Cluster/c, Cluster/other]}
			Secret n/below {owners: [Secret/shared]}
			Secret n/once-shared {owners: [Cluster/c, Cluster/gone]}`, "", "c once-shared own"},
		"an owner that cannot be read": {`Cluster n/c
			MachineSet n/set
			Machine n/m {cluster: c, owners: [MachineSet/set]}`, "MachineSet", "c"},
		"an identity": {"AzureCluster n/c\nAzureClusterIdentity n/identity {owners: [AzureCluster/c]}", "", "c"},
		"a reference that leaves the namespace or cluster": {`Cluster n/c {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: far, namespace: x}, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: theirs}}}
			AWSCluster x/far
			KubeadmControlPlane n/theirs {cluster: other}`, "", "c"},
		"an awaited host": {`Metal3Machine n/m {age: 1h, cluster: c, annotations: {metal3.io/BareMetalHost: n/host}}
			BareMetalHost n/host {age: 1h, cluster: c}`, "", "m"},
		"the Pod that uses a claim": {`PersistentVolumeClaim n/claim {age: 1h}
			Pod n/pod {age: 1h, spec: {nodeName: a, volumes: [{persistentVolumeClaim: {claimName: claim}}]}}`, "", "claim"},
		"an orphaning delete": {"Deployment n/d {age: 1h, finalizers: [orphan]}\nReplicaSet n/r {owners: [Deployment/d]}", "", "d"},
		"objects that own each other": {`ConfigMap n/a
			ConfigMap n/b {owners: [ConfigMap/a, ConfigMap/c]}
			ConfigMap n/c {owners: [ConfigMap/b]}`, "", "a b c"},
		"a CRD's instances": {`CustomResourceDefinition boxes.acme.test {spec: {group: acme.test, names: {kind: Box}}}
			Box.acme.test one/x
			Box.acme.test two/y
			Secret two/s`, "", "boxes.acme.test x y"},
		"what a local work applied":                           {`ManifestWork local-cluster/work ` + work + applied, "", "c work"},
		"the namesake of what another cluster's work applied": {`ManifestWork spoke/work ` + work + applied, "", "work"},
	} {
		t.Run(name, func(t *testing.T) {
			g := build(t, test.objects, test.forbidden)
			if diff := cmp.Diff(test.want, names(g.Nodes, inScope)); diff != "" {
				t.Errorf("in scope (-want +got):\n%s", diff)
			}
		})
	}
}

const (
	manifests = `spec: {workload: {manifests: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: {namespace: a, name: c}}]}}`
	work      = "{" + manifests + "}\n"
	applied   = "HostedCluster a/c {owners: [AppliedManifestWork/hash-work]}\nAppliedManifestWork hash-work\n"
)

func TestRecreator(t *testing.T) {
	for name, test := range map[string][2]string{
		"a live work":           {applied + "ManifestWork local-cluster/work " + work, "work"},
		"a deleting work":       {applied + "ManifestWork local-cluster/work {age: 1h, " + manifests + "}", ""},
		"a hub elsewhere":       {applied, "hash-work"},
		"a work without anchor": {"HostedCluster a/c\nManifestWork local-cluster/work " + work, "work"},
		"another cluster's":     {"HostedCluster a/c\nManifestWork spoke/work " + work, ""},
	} {
		got := ""
		if o := build(t, test[0]).Recreator(); o != nil {
			got = o.Name
		}
		if got != test[1] {
			t.Errorf("%s: got %q, want %q", name, got, test[1])
		}
	}
}

func TestVanishedNamespaceNeedsASecondWitnessInADump(t *testing.T) {
	const left = "ConfigMap x/live\nConfigMap x/held {age: 1h, finalizers: [a/b]}\n"
	told := func(name string) string {
		return `Machine x/m {status: {conditions: [{type: Ready, status: "False", message: 'namespaces "` + name + `" not found'}]}}` + "\n"
	}
	for name, test := range map[string]struct {
		objects string
		want    bool
	}{
		"no Namespace captured":       {left, false},
		"only some captured":          {left + "Namespace a\nConfigMap b/c", false},
		"the whole list captured":     {left + "Namespace default\nNamespace kube-system", false},
		"the whole list, and a purge": {"ConfigMap x/held {age: 1h, finalizers: [a/b]}\nNamespace default\nNamespace kube-system", true},
		"every other one captured":    {left + "Namespace a\nConfigMap a/c", false},
		"only what a purge leaves":    {"ConfigMap x/held {age: 1h, finalizers: [a/b]}\nNamespace a\nConfigMap b/c", false},
		"a dump of one HostedCluster": {"HostedCluster x/c {age: 1h}\nNamespace x-c\nConfigMap x-c/c", false},
		"a controller was told so":    {left + told("x") + "Namespace a\nConfigMap b/c", true},
		"told so of another":          {left + told("y") + "Namespace a\nConfigMap b/c", false},
		"nothing left in it":          {"Namespace default\nNamespace kube-system", false},
	} {
		if got := waitgraph.VanishedNamespace(graphtest.Dump(graphtest.Objects(t, test.objects)), "x") != nil; got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestADumpedNamespaceSpeaksOnlyForTheGroupsThatItDiscovered(t *testing.T) {
	const emptied = `Namespace n {age: 1h, status: {conditions: [{type: NamespaceContentRemaining, status: "False"}, ` +
		`{type: NamespaceDeletionDiscoveryFailure, status: "%s", message: "unable to retrieve the complete list of server APIs: %s/v1: stale"}]}}`
	for name, tc := range map[string]struct {
		failed, group string
		covered       bool
	}{
		"no failure":              {"False", upstream.Machine.Group, true},
		"another group's failure": {"True", "metrics.k8s.io", true},
		"its own group's failure": {"True", upstream.Machine.Group, false},
	} {
		objects := graphtest.Objects(t, fmt.Sprintf(emptied, tc.failed, tc.group))
		if _, covered := waitgraph.Unrooted(graphtest.Dump(objects), graphtest.Rules(t)).List(upstream.Machine, "n"); covered != tc.covered {
			t.Errorf("%s: covered is %t", name, covered)
		}
	}
}
