package workload

import (
	"cmp"
	"encoding/json"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

const lastControlPlane = "it is the last control plane Machine's Node"

// Duty is the work on a Machine's Node that Cluster API will leave undone.
type Duty struct {
	// Drain is due before the Machine is deleted, and Delete after it has gone.
	Drain, Delete bool
	// Node is empty for a Machine that has only a providerID to find it by.
	Node string
	Why  string
}

// NodeDuty judges a Machine as Cluster API will once it is deleting. Whatever
// could not be read gives no duty.
func NodeDuty(s *snapshot.Snapshot, machine *snapshot.Object) Duty {
	machine = s.Whole(machine)
	duty := Duty{Node: upstream.NodeName(machine)}
	duty.Delete, duty.Why = leftToUs(s, machine)
	if !duty.Delete {
		return duty
	}
	if why := DrainExcused(machine); why != "" {
		duty.Why += "; not draining, because " + why
	} else {
		duty.Drain = true
	}
	return duty
}

// NodeNamedBy is what a record keeps of a Machine, to find its Node by.
func NodeNamedBy(machine *snapshot.Object) v1alpha1.MachineNode {
	return v1alpha1.MachineNode{
		Cluster: upstream.MachineCluster(machine).Name, Name: upstream.NodeName(machine), ProviderID: machine.Text("spec.providerID"),
	}
}

// OwedNode returns the duty that an interrupted run left, and a stand-in for its Machine, which is otherwise nil.
func OwedNode(r *v1alpha1.TeardownRecord) (Duty, *snapshot.Object) {
	node, target := r.Spec.Node, r.Spec.Target
	if node == nil || r.Status.State == v1alpha1.StateGone || r.Status.UpdatedAt == nil {
		return Duty{}, nil
	}
	machine := &snapshot.Object{
		Kind: upstream.Machine, Namespace: target.Namespace, Name: target.Name, UID: target.UID, Labels: r.Spec.TargetLabels,
		Deleted: r.Status.UpdatedAt.Time, Vanished: true,
	}
	body, _ := json.Marshal(map[string]any{ // plain data always marshals
		"spec":   map[string]string{"clusterName": node.Cluster, "providerID": node.ProviderID},
		"status": map[string]any{"nodeRef": map[string]string{"name": node.Name}},
	})
	duty := Duty{Delete: true, Node: node.Name, Why: "an earlier run was interrupted before it had deleted the Node"}
	return duty, machine.WithBody(string(body))
}

func leftToUs(s *snapshot.Snapshot, machine *snapshot.Object) (bool, string) {
	if upstream.NodeName(machine) == "" && machine.Text("spec.providerID") == "" {
		return false, "the Machine has no Node"
	}
	cluster, _ := s.Get(upstream.Cluster, machine.Namespace, upstream.MachineCluster(machine).Name)
	if cluster == nil || cluster.Partial {
		return false, "its Cluster is gone or could not be read"
	}
	if why := cmp.Or(Suspended(cluster), Suspended(machine)); why != "" {
		return false, why
	}
	if cluster.Deleting() {
		return false, "the whole cluster is being deleted"
	}

	controlPlane, presence := controlPlaneOf(s, cluster)
	machines, covered := s.Select(upstream.Machine, machine.Namespace, upstream.MachinesOf(cluster.Name))
	if presence == snapshot.Unknown || !covered {
		return false, "its cluster's control plane or Machines could not be read"
	}
	var others, active int
	for _, m := range machines {
		if m.Name != machine.Name && upstream.CountsAsControlPlane(m) {
			others++
			if !m.Deleting() {
				active++
			}
		}
	}
	switch {
	case upstream.CountsAsControlPlane(machine) && others == 0:
		return false, lastControlPlane
	case controlPlane != nil && controlPlane.Deleting():
		return true, "Cluster API leaves the Node, because the control plane is being deleted"
	case active > 0, upstream.ExternallyManaged(controlPlane):
		return false, "Cluster API drains and deletes the Node itself"
	case others > 0:
		return true, "Cluster API leaves the Node, because every other control plane Machine is being deleted"
	}
	return true, "Cluster API leaves the Node, because the cluster has no control plane Machines"
}

func controlPlaneOf(s *snapshot.Snapshot, cluster *snapshot.Object) (*snapshot.Object, snapshot.Presence) {
	refs := waitgraph.References(cluster.Field("spec.controlPlaneRef"), schema.GroupKind{}, cluster.Namespace)
	if len(refs) == 0 {
		return nil, snapshot.Absent
	}
	o, presence := s.Get(refs[0].Kind, cluster.Namespace, refs[0].Name)
	if o != nil && o.Partial {
		return nil, snapshot.Unknown
	}
	return o, presence
}
