package diagnose

import (
	"cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// repairable marks a finding's remedy as one that teardown fix applies, unless there is an objection to that.
// It marks nothing under a live target, which fix leaves alone.
func (s subject) repairable(f *finding, repair v1alpha1.Repair, objection string) *finding {
	live := !s.graph.Target.Object.Deleting()
	if live && repair.Action != v1alpha1.RepairUnpause {
		return f
	}
	if why := cmp.Or(Elsewhere(s.graph, s.object, s.Now), Remembered(s.graph, s.object, s.LiveOn)); why != "" {
		return f.ask("First make sure that it does not live on elsewhere: "+why+". If this is the only copy: "+f.remedy.Summary, f.remedy.Command)
	}
	if live {
		return f
	}
	if objection != "" {
		return f.ask(f.remedy.Summary+" Weigh that first: "+objection+".", f.remedy.Command)
	}
	f.remedy.Repair = &repair
	return f
}

// startable is repairable for a workload that is scaled to zero, and that is known to be what the object needs.
func (s subject) startable(f *finding, workload *snapshot.Object) *finding {
	f.blame(workload.Ref())
	repair := v1alpha1.Repair{Action: v1alpha1.RepairStart, Object: workload.Ref()}
	return s.repairable(f, repair, cmp.Or(s.goingAway(workload), s.sizedByHyperShift(workload)))
}

// startableController is startable for the object's own controller, unless that is only guessed or would ignore the object.
func (s subject) startableController(f *finding, workload *snapshot.Object) *finding {
	if s.liveness(false).Guessed || s.controller() != nil && s.outOfShard(workload) != nil {
		return f
	}
	return s.startable(f, workload)
}

func (s subject) goingAway(workload *snapshot.Object) string {
	switch {
	case workload.Deleting():
		return workload.String() + " is being deleted, so it starts no Pod"
	case s.terminating(workload.Namespace):
		return "namespace " + workload.Namespace + " is terminating, so no Pod starts there"
	}
	return ""
}

// sizedByHyperShift finds a part of a live hosted control plane. HyperShift stops reconciling those only with the cluster's deletion.
func (s subject) sizedByHyperShift(workload *snapshot.Object) string {
	_, hosted := s.graph.ClusterOf(s.object)
	if hosted == nil || hosted.Deleting() || workload.Namespace != upstream.ControlPlaneNamespace(hosted) {
		return ""
	}
	return hosted.String() + " is live, and HyperShift sets the size of its control plane's Deployments"
}
