package workload

import (
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestProvisioned(t *testing.T) {
	kubeadm := schema.GroupKind{Group: "controlplane.cluster.x-k8s.io", Kind: "KubeadmControlPlane"}
	cluster := func(body string) *snapshot.Object {
		return object(t, upstream.Cluster, "namespace: fleet, name: oak, uid: oak", body)
	}
	hosted := func(status string) *snapshot.Object {
		return object(t, upstream.HostedCluster, "namespace: clusters, name: larch, uid: larch", "spec: {infraID: larch-1}, status: {"+status+"}")
	}
	hostedPlane := func(status string) *snapshot.Object {
		return object(t, upstream.HostedControlPlane, "namespace: clusters-larch, name: larch, uid: hcp", "status: {"+status+"}")
	}
	plane := func(status string) *snapshot.Object {
		return object(t, kubeadm, "namespace: fleet, name: oak, uid: kcp", "status: {"+status+"}")
	}
	machine := func(status string) *snapshot.Object {
		const owner = "ownerReferences: [{apiVersion: cluster.x-k8s.io/v1, kind: Cluster, name: oak, uid: oak}]"
		return object(t, upstream.Machine, "namespace: fleet, name: m, uid: m, "+owner, "spec: {clusterName: oak}, status: {"+status+"}")
	}
	withPlane := cluster("spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: oak}}")

	for _, c := range []struct {
		name      string
		top, part *snapshot.Object
		unread    schema.GroupKind
		want      bool
	}{
		{name: "a bare Cluster", top: cluster("spec: {}")},
		{name: "initialized, v1beta1", top: cluster("status: {controlPlaneReady: true}"), want: true},
		{name: "initialized, v1beta2", top: cluster("status: {initialization: {controlPlaneInitialized: true}}"), want: true},
		{name: "not initialized", top: cluster("status: {initialization: {controlPlaneInitialized: false}}")},
		{name: "initialized by its condition", top: cluster("status: {conditions: [{type: ControlPlaneInitialized, status: 'True'}]}"), want: true},
		{name: "an endpoint", top: cluster("spec: {controlPlaneEndpoint: {host: api.oak.example}}"), want: true},
		{name: "an empty endpoint", top: cluster("spec: {controlPlaneEndpoint: {host: '', port: 0}}")},
		{name: "its control plane is initialized", top: withPlane, part: plane("initialized: true"), want: true},
		{name: "its control plane is not", top: withPlane, part: plane("initialized: false")},
		{name: "its control plane has gone", top: withPlane},
		{name: "its control plane was not read", top: withPlane, unread: kubeadm, want: true},
		{name: "a Machine has a Node", top: cluster("spec: {}"), part: machine("nodeRef: {name: n}"), want: true},
		{name: "a Machine has none", top: cluster("spec: {}"), part: machine("")},
		{name: "a bare HostedCluster", top: hosted(""), part: hostedPlane("")},
		{name: "a kubeconfig reference", top: hosted("kubeconfig: {name: larch-admin-kubeconfig}"), want: true},
		{name: "a completed version", top: hosted("version: {history: [{state: Partial}, {state: Completed}]}"), want: true},
		{name: "a version that never rolled out", top: hosted("version: {history: [{state: Partial}]}")},
		{name: "its HostedControlPlane has a kubeconfig", top: hosted(""), part: hostedPlane("kubeConfig: {name: admin-kubeconfig}"), want: true},
	} {
		var kinds []schema.GroupKind
		for _, kind := range []schema.GroupKind{upstream.Cluster, upstream.Machine, upstream.HostedCluster, upstream.HostedControlPlane, kubeadm} {
			if kind != c.unread {
				kinds = append(kinds, kind)
			}
		}
		g := waitgraph.Build(covering(kinds, c.top, c.part), graphtest.Rules(t), c.top)
		cluster, hosted := g.ClusterOf(c.top)
		if got := Provisioned(g, cluster, hosted); got != c.want {
			t.Errorf("%s: Provisioned = %t", c.name, got)
		}
	}
}
