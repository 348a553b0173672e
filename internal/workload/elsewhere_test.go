package workload

import (
	"fmt"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func TestWhetherAHostedControlPlaneAnswered(t *testing.T) {
	scaled := func(wanted, available int) *snapshot.Object {
		return object(t, snapshot.Deployment, "name: d", fmt.Sprintf("spec: {replicas: %d}, status: {availableReplicas: %d}", wanted, available))
	}
	pod := func(metadata, ready string) []*snapshot.Object {
		status := "status: {conditions: [{type: Ready, status: '" + ready + "'}]}"
		return []*snapshot.Object{object(t, snapshot.Pod, "name: kube-apiserver-here, "+metadata, status)}
	}
	lease := func(host, renewed string) *coordinationv1.Lease {
		return typed[coordinationv1.Lease](t, "{metadata: {labels: {kubernetes.io/hostname: "+host+"}}, spec: {renewTime: '2026-03-01T"+renewed+".000000Z'}}")
	}
	type leases = []*coordinationv1.Lease
	for name, c := range map[string]struct {
		Whereabouts
		metadata, unread, want string
	}{
		"up":                 {Whereabouts: Whereabouts{Deployment: scaled(2, 1)}},
		"scaled to zero":     {Whereabouts: Whereabouts{Deployment: scaled(0, 0)}, want: "scaled to zero"},
		"being scaled down":  {Whereabouts: Whereabouts{Deployment: scaled(0, 1)}},
		"unavailable":        {Whereabouts: Whereabouts{Deployment: scaled(2, 0), Pods: pod("", "False")}, want: "unavailable"},
		"only just ready":    {Whereabouts: Whereabouts{Deployment: scaled(2, 0), Pods: pod("", "True")}},
		"gone":               {metadata: deleting, want: "is gone"},
		"shutting down":      {metadata: deleting, Whereabouts: Whereabouts{Pods: pod("deletionTimestamp: '2026-03-01T12:01:00Z'", "False")}},
		"on a dead Node":     {metadata: deleting, Whereabouts: Whereabouts{Pods: pod(deleting, "True")}, want: "is gone"},
		"unread Deployments": {unread: "deployments"},
		"unread Pods":        {metadata: deleting, unread: "pods"},
		"unread Pods, live":  {Whereabouts: Whereabouts{Deployment: scaled(0, 0)}, unread: "pods", want: "scaled to zero"},
		"our Pod serves": {Whereabouts: Whereabouts{Deployment: scaled(1, 1), Pods: pod("", "True"),
			Leases: leases{lease("kube-apiserver-here", "11:59:52"), lease("kube-apiserver-next", "11:59:59")}}},
		"another Pod serves": {want: "none of its Pods", Whereabouts: Whereabouts{Deployment: scaled(1, 1), Pods: pod("", "True"),
			Leases: leases{lease("kube-apiserver-here", "11:20:00"), lease("kube-apiserver-there", "11:59:59")}}},
		"a host name that is no Pod's": {Whereabouts: Whereabouts{Deployment: scaled(1, 1), Pods: pod("", "True"),
			Leases: leases{lease("worker-1", "11:59:59")}}},
	} {
		w := c.Whereabouts
		w.Target, w.Now = Target{Hosted: object(t, upstream.HostedCluster, "name: a, "+c.metadata, "spec: {}")}, noon
		w.DeploymentRead, w.PodsRead = c.unread != "deployments", c.unread != "pods"
		wantReason(t, name, w.Restored(), c.want)
	}
}

func TestWhetherAPlainClustersMachinesAnswered(t *testing.T) {
	target := Target{Cluster: object(t, upstream.Cluster, "namespace: fleet, name: a", "spec: {}")}
	for name, c := range map[string]struct{ machine, cluster, providerID, want string }{
		"its own":                {cluster: "a", providerID: "vm-1"},
		"replaced elsewhere":     {cluster: "a", providerID: "vm-2", want: "none of its Machines"},
		"being deleted":          {machine: deleting, cluster: "a", providerID: "vm-2"},
		"another cluster":        {machine: deleting, cluster: "b", providerID: "vm-2", want: "another's"},
		"renamed, but its own":   {cluster: "b", providerID: "vm-1"},
		"no provider id to tell": {cluster: "a", providerID: "''"},
	} {
		machine := object(t, upstream.Machine, "name: m, labels: {"+upstream.MachineControlPlaneLabel+": ''}, "+c.machine, "spec: {clusterName: a, providerID: vm-1}")
		node := typed[corev1.Node](t, fmt.Sprintf("{metadata: {labels: {%s: ''}, annotations: {%s: %s, %s: fleet}}, spec: {providerID: %s}}",
			controlPlaneRole, upstream.NodeClusterName, c.cluster, upstream.NodeClusterNamespace, c.providerID))
		w := Whereabouts{Target: target, Nodes: []*corev1.Node{node}}
		wantReason(t, name+", with Machines unread", w.Restored(), "")
		w.Fleet = NewFleet(target.ClusterName(), []*snapshot.Object{machine})
		wantReason(t, name, w.Restored(), c.want)
	}
}
