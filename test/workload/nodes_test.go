package workload_test

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
	w.in.create(kinds.Node, name, "metadata: {annotations: {cluster.x-k8s.io/cluster-name: larch, cluster.x-k8s.io/cluster-namespace: %s, "+
		"cluster.x-k8s.io/machine: %s}}, spec: {providerID: 'aws:///z/%[2]s'}, status: {conditions: [{type: Ready, status: '%s'}]}",
		w.controlPlane, name, ready)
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
	return verdicts(results)
}

func verdicts(findings []workload.NodeFinding) map[string]workload.NodeVerdict {
	all := map[string]workload.NodeVerdict{}
	for _, f := range findings {
		all[f.Node.Name] = f.Verdict
	}
	return all
}

func TestPruneDeletesOnlyOrphans(t *testing.T) {
	w := hosted(t)
	w.target.Cluster = nil
	for _, name := range []string{"orphan", "claimed", "pooled", "foreign", "unmatched"} {
		w.node(name, "Unknown")
	}
	w.node("ready", "True")
	w.node("sick", "False")
	w.node("shut-down", "False")
	w.in.create(lease, "kube-node-lease/sick", "spec: {renewTime: '%s'}", time.Now().UTC().Format(metav1.RFC3339Micro))
	w.machine("claimed", "")
	w.mgmt.create(kinds.Machine.GroupVersion().WithKind("MachinePool"), w.controlPlane+"/pool", "spec: {providerIDList: ['aws:///z/pooled'], "+
		"clusterName: larch, template: {spec: {clusterName: larch, bootstrap: {dataSecretName: s}, "+infrastructure+"}}}", "pool")
	w.in.patch(kinds.Node, "foreign", "metadata: {annotations: {cluster.x-k8s.io/cluster-name: fir}}")
	w.in.patch(kinds.Node, "unmatched", "metadata: {annotations: null}")

	c := w.connect()
	findings := w.orphans(c)
	w.in.want("live", kinds.Node, "orphan")
	same(t, map[string]workload.NodeVerdict{
		"orphan": workload.NodeDeleted, "shut-down": workload.NodeDeleted, "claimed": workload.NodeKept, "pooled": workload.NodeKept,
		"foreign": workload.NodeKept, "unmatched": workload.NodeKept, "ready": workload.NodeKept, "sick": workload.NodeKept,
	}, w.prune(c, findings))
	w.in.want("gone", kinds.Node, "orphan", "shut-down")
	w.in.want("live", kinds.Node, "claimed", "pooled", "foreign", "unmatched", "ready", "sick")
}

func TestPruneLooksAgain(t *testing.T) {
	w := plain(t)
	for _, name := range []string{"orphan", "revived", "adopted", "replaced"} {
		w.node(name, "Unknown")
	}
	c := w.connect()
	findings := w.orphans(c)
	w.in.setStatus(kinds.Node, "revived", "{conditions: [{type: Ready, status: 'True'}]}")
	w.machine("adopted", "")
	w.in.delete(kinds.Node, "replaced")
	w.node("replaced", "Unknown")
	w.node("never-shown", "Unknown")
	same(t, map[string]workload.NodeVerdict{
		"orphan": workload.NodeDeleted, "revived": workload.NodeKept, "adopted": workload.NodeKept, "replaced": workload.NodeGone,
	}, w.prune(c, findings))
	w.in.want("live", kinds.Node, "revived", "adopted", "replaced", "never-shown")
}

func TestAMissingMachineCanProveNothing(t *testing.T) {
	w := plain(t)
	w.node("orphan", "Unknown")
	c := w.connect()
	findings, kept := w.orphans(c), map[string]workload.NodeVerdict{"orphan": workload.NodeKept}

	for _, readable := range []string{"machines", "machinepools"} {
		w.access.Management = w.kube(w.user(management, []string{"get", "list"}, "secrets", "clusters", readable).Config)
		_, err := w.connect().Prune(t.Context(), findings)
		wantError[error](t, err, "forbidden")
	}
	w.mgmt.patch(kinds.Cluster, w.namespace+"/larch", "spec: {paused: true}")
	same(t, kept, w.prune(c, findings))
	w.mgmt.delete(kinds.Cluster, w.namespace+"/larch")
	same(t, kept, w.prune(c, findings))
	w.in.want("live", kinds.Node, "orphan")
}

func TestPruneInAClusterThatManagesItself(t *testing.T) {
	w := plain(t)
	w.in = w.mgmt
	defer w.in.empty(kinds.Node)
	w.reach(management.Kubeconfig)
	w.node("orphan", "Unknown")
	w.node("claimed", "Unknown")
	w.machine("claimed", "")
	for _, file := range []string{"", management.Kubeconfig} {
		w.access.KubeconfigFile = file
		same(t, true, w.connect().IsManagement())
	}
	c := w.connect()
	same(t, map[string]workload.NodeVerdict{"orphan": workload.NodeDeleted, "claimed": workload.NodeKept}, w.prune(c, w.orphans(c)))
}

func TestDeleteNodeOf(t *testing.T) {
	w := plain(t)
	c := w.connect()
	const role = "labels: {cluster.x-k8s.io/control-plane: ''}"
	machines := map[string]*snapshot.Object{}
	for name, metadata := range map[string]string{"worker": "", "reused": "", "remade": "", "first": role, "last": role + ", finalizers: [a/b]"} {
		machines[name] = w.machine(name, metadata)
		w.node(name, "True")
	}
	_, err := c.DeleteNodeOf(t.Context(), machines["worker"])
	wantError[*workload.RefusedError](t, err, "still exists")

	for name := range machines {
		w.mgmt.delete(kinds.Machine, w.namespace+"/"+name)
	}
	w.machine("remade", "")
	w.in.delete(kinds.Node, "reused")
	w.in.create(kinds.Node, "reused", "spec: {providerID: 'aws:///z/another'}")
	for _, name := range []string{"worker", "reused", "remade", "first", "last"} {
		if name == "last" {
			w.mgmt.release(kinds.Machine, w.namespace+"/last")
		}
		_, err := c.DeleteNodeOf(t.Context(), machines[name])
		w.in.must(err)
	}
	w.in.want("gone", kinds.Node, "worker", "first")
	w.in.want("live", kinds.Node, "reused", "remade", "last")
}
