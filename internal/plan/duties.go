package plan

import (
	"cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// cleaner is who removes a workload cluster's cloud resources.
type cleaner int

const (
	nobody cleaner = iota
	hyperShift
	ourselves
)

// keeper is who has asked that a workload cluster's cloud resources be kept.
type keeper int

const (
	noKeeper keeper = iota
	keptByAnnotation
	keptByRecord
	keptByFlag
)

// String says why clean-up is off.
func (k keeper) String() string {
	switch k {
	case keptByAnnotation:
		return "its annotation " + upstream.CleanupAnnotation + ` is not "true"; --destroy-cloud-resources overrides that`
	case keptByRecord:
		return "an earlier run had --destroy-cloud-resources=false, which no later flag or policy overrides"
	case keptByFlag:
		return "--destroy-cloud-resources is false"
	default:
		return ""
	}
}

// duties is what a request calls for inside the workload cluster.
type duties struct {
	cluster workload.Target
	// controlPlane is the HostedControlPlane, if there is one.
	controlPlane *snapshot.Object
	// whole is true when the target is the cluster itself, and live when it is not being deleted yet.
	whole, live bool
	// touched are the clusters whose machines go with a target that is a part of one, or holds them.
	touched []workload.Target
	// apiDown is true when the hosted kube-apiserver is there and has no replica available.
	apiDown bool
	// bound is true when a plan or the prompt limits the run to what it has shown.
	bound bool

	// on is true when the request has clean-up on, whether or not it can be done.
	on     bool
	keeper keeper
	// overrides is true when the flag asks for clean-up, which counts for more than the annotation.
	overrides bool
	// elsewhere is set for a cluster that may live on.
	elsewhere v1alpha1.Elsewhere

	cleaner cleaner
	// unable says why HyperShift cannot be the cleaner, and unfit why it must not, if it should have been.
	unable, unfit string
	// insisted is true when the user asked for clean-up, or begins the deletion with it on.
	insisted bool
	// A guard's objection is a refusal of the whole run if insisted, and otherwise an excuse for skipping clean-up.
	refusal, excuse error

	machine *snapshot.Object
	node    workload.Duty
}

func dutiesOf(a *assess.Assessment, request Request) duties {
	target, s := a.Target(), a.Graph.Snapshot
	cluster, hosted := a.Graph.ClusterOf(target)
	d := duties{
		cluster: workload.Target{Cluster: cluster, Hosted: hosted},
		whole:   target.Kind == upstream.HostedCluster || (target.Kind == upstream.Cluster && hosted == nil),
		live:    !target.Deleting(),
		bound:   request.Workload.Reviewed || request.Options.Permit != nil,
	}
	if target.Kind == upstream.Machine && request.Destroy && !request.Workload.NoAccess {
		d.machine, d.node = target, workload.NodeDuty(s, target)
	}
	if !d.whole {
		for _, top := range a.Graph.TouchedClusters() {
			var touched workload.Target
			touched.Cluster, touched.Hosted = a.Graph.ClusterOf(top)
			d.touched = append(d.touched, touched)
		}
		return d
	}
	if name, ok := d.cluster.HostedControlPlane(); ok {
		d.controlPlane, _ = s.Get(upstream.HostedControlPlane, name.Namespace, name.Name)
		d.apiDown = request.Workload.NoAccess && workload.APIServerDown(s, name.Namespace)
	}
	paused := workload.CleanupRefusal(d.cluster, a.Now)
	if paused != nil {
		d.elsewhere = v1alpha1.ElsewherePaused
	}

	asked, flagged := cmp.Or(request.Workload.Cleanup, request.Workload.ByDefault), request.Workload.Cleanup != nil
	d.on = upstream.CleanupRequested(hosted) || (hosted != nil && request.Destroy)
	if asked != nil {
		d.on = *asked
	}
	d.overrides = flagged && d.on
	if flagged && !d.on {
		d.keep(keptByFlag)
	}
	d.heedAnnotation(hosted)
	d.heedAnnotation(cluster)
	if hosted == nil {
		// The HostedControlPlane's copy is all that is left of the HostedCluster's word.
		d.heedAnnotation(d.controlPlane)
	}
	if !d.on || request.Fix != nil {
		return d
	}

	d.cleaner, d.insisted = ourselves, d.live || flagged
	if hosted != nil && !request.Workload.Ourselves {
		can, why := workload.HyperShiftCanClean(s, hosted)
		if can || workload.HyperShiftHasEnded(s, hosted) {
			d.cleaner = hyperShift
		} else {
			d.unable = why
		}
	}
	if !d.leftToHyperShift() {
		d.object(paused)
	}
	return d
}

// leftToHyperShift reports whether the deletion began with HyperShift's clean-up on, and so without a choice of ours.
func (d *duties) leftToHyperShift() bool {
	return d.cleaner == hyperShift && !d.live && upstream.CleanupRequested(d.cluster.Hosted)
}

// heedAnnotation takes in the wish that an object's clean-up annotation makes, if it makes one. The object may be nil.
func (d *duties) heedAnnotation(o *snapshot.Object) {
	if upstream.CleanupDeclined(o) && !d.overrides {
		d.keep(keptByAnnotation)
	}
}

// keep turns clean-up off.
func (d *duties) keep(by keeper) {
	d.on, d.keeper = false, max(d.keeper, by)
	d.standDown()
}

// standDown leaves no clean-up to do, and so nothing to object to.
func (d *duties) standDown() {
	d.cleaner, d.unable, d.unfit, d.refusal, d.excuse = nobody, "", "", nil, nil
}

// livesOn reports whether the cluster was seen to run without the objects that are being deleted.
func (d *duties) livesOn() bool {
	return d.elsewhere == v1alpha1.ElsewhereRestored || d.elsewhere == v1alpha1.ElsewhereSelf
}

// object takes in a guard's objection, if there is one.
func (d *duties) object(err error) {
	switch {
	case err == nil:
	case d.insisted:
		d.refusal = refuse.Because(refuse.Unfit, "%v", err)
	default:
		d.excuse = err
	}
}

// isOwn reports whether the target is a part of the cluster.
func (d *duties) isOwn(cluster workload.Target) bool {
	return d.cluster.Top() != nil && d.cluster.Ref() == cluster.Ref()
}
