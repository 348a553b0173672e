package workload_test

import (
	"context"
	"testing"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/kinds"
)

const infrastructure = "infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: %[1]s}"

// machine makes a Machine whose Node has the same name.
func (w *world) machine(name, metadata string) *snapshot.Object {
	w.t.Helper()
	return w.mgmt.create(kinds.Machine, w.controlPlane+"/"+name, "spec: {clusterName: larch, providerID: 'aws:///z/%[1]s', "+
		"bootstrap: {dataSecretName: s}, "+infrastructure+"}, metadata: {%[2]s}, status: {nodeRef: {name: %[1]s}}", name, metadata)
}

// node makes the Node that Cluster API matched to the Machine of the same name.
func (w *world) node(name, ready string) {
	w.t.Helper()
	w.own(name)
	w.in.create(kinds.Node, name, "metadata: {annotations: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/cluster-namespace: %s, "+
		"cluster.x-k8s.io/machine: %s}}, spec: {providerID: 'aws:///z/%[2]s'}, status: {conditions: [{type: Ready, status: '%s'}]}",
		w.controlPlane, name, ready)
}

// own makes a Node this world's, and deletes it after the test.
func (w *world) own(node string) {
	w.nodes = append(w.nodes, node)
	w.t.Cleanup(func() {
		w.in.must(client.IgnoreNotFound(w.in.Client.Delete(context.Background(), named(kinds.Node, node))))
	})
}

func (w *world) orphans(c *remote.Client) []workload.NodeFinding {
	w.t.Helper()
	findings, err := c.Orphans(w.t.Context())
	w.in.must(err)
	return findings
}

func (w *world) prune(c *remote.Client, findings []workload.NodeFinding) map[string]workload.NodeVerdict {
	w.t.Helper()
	results, err := c.Prune(w.t.Context(), findings)
	w.in.must(err)
	verdicts := lo.SliceToMap(results, func(f workload.NodeFinding) (string, workload.NodeVerdict) { return f.Node.Name, f.Verdict })
	return lo.PickByKeys(verdicts, w.nodes)
}

func TestPruneDeletesOnlyWhatIsStillOrphaned(t *testing.T) {
	t.Parallel()
	w := hosted(t)
	w.target.Cluster = nil
	for _, name := range []string{"orphan", "claimed", "pooled", "revived"} {
		w.node(name, "Unknown")
	}
	w.node("sick", "False")
	w.node("shut-down", "False")
	w.in.create(lease, "kube-node-lease/sick", "spec: {renewTime: '%s'}", time.Now().UTC().Format(metav1.RFC3339Micro))
	defer w.in.delete(lease, "kube-node-lease/sick")
	w.machine("claimed", "")
	w.mgmt.create(kinds.Machine.GroupVersion().WithKind("MachinePool"), w.controlPlane+"/pool", "spec: {providerIDList: ['aws:///z/pooled'], "+
		"clusterName: larch, template: {spec: {clusterName: larch, bootstrap: {dataSecretName: s}, "+infrastructure+"}}}", "pool")

	c := w.connect()
	findings := w.orphans(c)
	w.in.want("live", kinds.Node, "orphan")
	w.in.setStatus(kinds.Node, "revived", "{conditions: [{type: Ready, status: 'True'}]}")
	same(t, map[string]workload.NodeVerdict{
		"orphan": workload.NodeDeleted, "shut-down": workload.NodeDeleted,
		"claimed": workload.NodeKept, "pooled": workload.NodeKept, "revived": workload.NodeKept, "sick": workload.NodeKept,
	}, w.prune(c, findings))
	w.in.want("gone", kinds.Node, "orphan", "shut-down")
	w.in.want("live", kinds.Node, "claimed", "pooled", "revived", "sick")
}

func TestAMissingMachineCanProveNothing(t *testing.T) {
	t.Parallel()
	w := plain(t)
	w.node("doubtful", "Unknown")
	c := w.connect()
	findings := w.orphans(c)
	for _, readable := range []string{"machines", "machinepools"} {
		w.access.Management = w.kube(w.user(management, []string{"get", "list"}, "secrets", "clusters", readable).Config)
		_, err := w.connect().Prune(t.Context(), findings)
		wantError[error](t, err, "forbidden")
	}
	w.mgmt.delete(kinds.Cluster, w.namespace+"/larch")
	same(t, map[string]workload.NodeVerdict{"doubtful": workload.NodeKept}, w.prune(c, findings))
	w.in.want("live", kinds.Node, "doubtful")
}

func TestAClusterThatManagesItself(t *testing.T) {
	t.Parallel()
	w := plain(t)
	w.in = w.mgmt
	w.reach(management.Kubeconfig)
	w.machine("own", "")
	w.node("orphan", "Unknown")
	same(t, "", remote.ManagesItself(t.Context(), w.access.Management, w.target).Elsewhere)
	w.node("own", "Unknown")
	same(t, v1alpha1.ElsewhereSelf, remote.ManagesItself(t.Context(), w.access.Management, w.target).Elsewhere)

	w.access.KubeconfigFile = management.Kubeconfig
	c := w.connect()
	same(t, v1alpha1.ElsewhereSelf, c.Elsewhere(t.Context(), time.Now()).Elsewhere)
	same(t, map[string]workload.NodeVerdict{"orphan": workload.NodeDeleted, "own": workload.NodeKept}, w.prune(c, w.orphans(c)))
}
