package workload_test

import (
	"context"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/test/capi"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// runClusterAPI starts the real controllers, and provisions the cluster for them.
func (w *world) runClusterAPI() {
	w.t.Helper()
	w.mgmt.create(kinds.AWS.Cluster(), w.namespace+"/larch", "spec: {}, status: {ready: true}")
	w.mgmt.patch(kinds.Cluster, w.namespace+"/larch",
		"spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: larch}}")
	board.SetDead(w.namespace, false, standin.ClusterAPI)

	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error, 1)
	w.t.Cleanup(stop)
	controllers, err := capi.New(ctx, management, &board)
	w.mgmt.must(err)
	go func() { stopped <- controllers.Manager.Start(ctx) }()
	w.t.Cleanup(func() {
		stop()
		if err := <-stopped; err != nil {
			w.t.Errorf("Cluster API: %v", err)
		}
	})
}

// provision makes a Machine and a bare Node with a Pod, and leaves it to Cluster API to match them.
func (w *world) provision(name, labels string) {
	w.t.Helper()
	w.own(name)
	w.in.create(kinds.Node, name, "spec: {providerID: 'aws:///z/%s'}, status: {conditions: [{type: Ready, status: 'True'}]}", name)
	w.pod(name, name, "")
	w.mgmt.create(kinds.AWS.Machine(), w.namespace+"/"+name, "spec: {providerID: 'aws:///z/%s'}, status: {ready: true}", name)
	w.mgmt.create(kinds.Machine, w.namespace+"/"+name, "spec: {clusterName: larch, bootstrap: {dataSecretName: s}, "+infrastructure+"}, "+
		"metadata: {labels: {cluster.x-k8s.io/cluster-name: larch, %[2]s}}", name, labels)
	eventually(w.t, "Cluster API matches Node "+name, func() bool {
		return w.mgmt.get(kinds.Machine, w.namespace+"/"+name).Text("status.nodeRef.name") == name &&
			w.in.get(kinds.Node, name).Annotations["cluster.x-k8s.io/machine"] == name
	})
}

func (w *world) deleteMachine(name string) {
	w.t.Helper()
	w.mgmt.delete(kinds.Machine, w.namespace+"/"+name)
	eventually(w.t, "Machine "+name+" is gone", func() bool { return w.mgmt.get(kinds.Machine, w.namespace+"/"+name) == nil })
}

// duty judges the first of the cluster's Machines.
func (w *world) duty(names ...string) (*snapshot.Object, workload.Duty) {
	var machines []*snapshot.Object
	for _, name := range names {
		machines = append(machines, w.mgmt.get(kinds.Machine, w.namespace+"/"+name))
	}
	machine := machines[0]
	api := snapshot.API{Resources: map[schema.GroupKind]snapshot.Resource{upstream.Machine: {Namespaced: true}, upstream.Cluster: {Namespaced: true}}}
	return machine, workload.NodeDuty(snapshot.New(api, []*snapshot.List{
		snapshot.NewList(snapshot.Query{Kind: upstream.Machine}, machines),
		snapshot.NewList(snapshot.Query{Kind: upstream.Cluster}, []*snapshot.Object{w.mgmt.get(kinds.Cluster, w.namespace+"/larch")}),
	}), machine)
}

func TestTheNodeThatClusterAPILeavesBehind(t *testing.T) {
	t.Parallel()
	w := plain(t)
	w.runClusterAPI()
	c := w.connect()

	w.provision("without", "")
	w.deleteMachine("without")
	w.in.want("live", kinds.Node, "without")
	w.in.want("live", pod, w.namespace+"/without")
	same(t, false, w.cordoned("without"))

	w.provision("with", "")
	machine, duty := w.duty("with")
	same(t, []bool{true, true}, []bool{duty.Drain, duty.Delete})
	w.in.must(c.Drain(t.Context(), machine, quickly))
	w.in.want("gone", pod, w.namespace+"/with")
	_, err := c.DeleteNodeOf(t.Context(), machine)
	wantError[*workload.RefusedError](t, err, "still exists")
	w.deleteMachine("with")
	w.in.want("live", kinds.Node, "with")
	result, err := c.DeleteNodeOf(t.Context(), machine)
	w.in.must(err)
	same(t, workload.NodeDeleted, result.Verdict)
	w.in.want("gone", kinds.Node, "with")

	// The annotations that the real controller wrote are proof enough, once the kubelet is missed.
	same(t, map[string]workload.NodeVerdict{"without": workload.NodeKept}, w.prune(c, w.orphans(c)))
	w.in.setStatus(kinds.Node, "without", "{conditions: [{type: Ready, status: Unknown}]}")
	same(t, map[string]workload.NodeVerdict{"without": workload.NodeDeleted}, w.prune(c, w.orphans(c)))

	// With a control plane Machine there is no duty, and Cluster API bears that out.
	w.provision("master", "cluster.x-k8s.io/control-plane: ''")
	w.provision("worker", "")
	_, duty = w.duty("worker", "master")
	same(t, []bool{false, false}, []bool{duty.Drain, duty.Delete})
	w.deleteMachine("worker")
	w.in.want("gone", kinds.Node, "worker")
}
