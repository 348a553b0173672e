package workload

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// These two let an undo take back only what clean-up did.
const (
	exemptedAnnotation = "teardown.dev/holds-cluster-version-operator"
	replicasAnnotation = "teardown.dev/replicas-before-cleanup"
)

// OperatorState is what a pass found of the cluster-version-operator, which would bring back what clean-up removes.
type OperatorState int

// OperatorRunning includes one that is scaled to zero and still has a Pod.
const (
	OperatorRunning OperatorState = iota
	OperatorStopped
	OperatorAbsent
)

// Operator is the Deployment of a cluster-version-operator. Its zero value stands for a cluster that has none.
type Operator struct{ Deployment *snapshot.Object }

// Operator disowns a neighbour's Deployment, since two HostedClusters can map to one namespace. deployment may be nil.
func (t Target) Operator(deployment *snapshot.Object) Operator {
	controlPlane, hosted := t.HostedControlPlane()
	neighbours := func(owner snapshot.Owner) bool {
		return owner.Kind == upstream.HostedControlPlane && owner.Name != controlPlane.Name
	}
	if hosted && deployment != nil && slices.ContainsFunc(deployment.Owners, neighbours) {
		return Operator{}
	}
	return Operator{deployment}
}

// State says whether the operator has stopped.
func (o Operator) State() OperatorState {
	switch {
	case o.Deployment == nil:
		return OperatorAbsent
	case replicas(o.Deployment) == 0 && o.Deployment.Field("status.replicas").Int() == 0:
		return OperatorStopped
	}
	return OperatorRunning
}

// Scaling is a Deployment's new size, and annotations to merge in the same write.
type Scaling struct {
	Replicas    int
	Annotations map[string]*string
}

// Stop returns the write that scales the operator to zero and notes its size, or nil if none is due.
func (o Operator) Stop() *Scaling {
	if o.Deployment == nil || replicas(o.Deployment) == 0 {
		return nil
	}
	return &Scaling{Annotations: map[string]*string{replicasAnnotation: new(strconv.Itoa(replicas(o.Deployment)))}}
}

// Restart returns the write that undoes Stop, or nil if clean-up did not stop the operator.
func (o Operator) Restart() *Scaling {
	if o.Deployment == nil {
		return nil
	}
	before, err := strconv.Atoi(o.Deployment.Annotations[replicasAnnotation])
	if err != nil {
		return nil
	}
	return &Scaling{Replicas: before, Annotations: map[string]*string{replicasAnnotation: nil}}
}

func replicas(deployment *snapshot.Object) int {
	if wanted := deployment.Field("spec.replicas"); wanted.Exists() {
		return int(wanted.Int())
	}
	return 1
}

// ExemptOperator returns the annotations that keep HyperShift from scaling the operator back, to merge into
// a HostedCluster or HostedControlPlane. Other Deployments in the list stay.
func ExemptOperator(o *snapshot.Object) map[string]*string {
	names := debugDeployments(o)
	if slices.Contains(names, upstream.ClusterVersionOperator) {
		return nil
	}
	list := strings.Join(append(names, upstream.ClusterVersionOperator), ",")
	return map[string]*string{upstream.DebugDeploymentsAnnotation: &list, exemptedAnnotation: new("true")}
}

// EndExemption undoes ExemptOperator. It leaves an entry that somebody else made.
func EndExemption(o *snapshot.Object) map[string]*string {
	if !o.HasAnnotation(exemptedAnnotation) {
		return nil
	}
	list := strings.Join(lo.Without(debugDeployments(o), upstream.ClusterVersionOperator), ",")
	return map[string]*string{upstream.DebugDeploymentsAnnotation: lo.EmptyableToPtr(list), exemptedAnnotation: nil}
}

func debugDeployments(o *snapshot.Object) []string {
	return lo.Compact(strings.Split(o.Annotations[upstream.DebugDeploymentsAnnotation], ","))
}
