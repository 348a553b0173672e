package engine

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/guest"
)

// changes reports whether anything is changed ahead of the delete.
func (w guestWork) changes() bool { return w.duties.cleaner != nobody || w.duties.node.Drain }

// cleansItself reports whether teardown will do the clean-up.
func (w guestWork) cleansItself() bool {
	return w.duties.cleaner == ourselves && w.duties.excuse == nil && w.unreached == nil
}

// annotates reports whether HyperShift is to be asked. That covers a guest that
// neither of us can clean now, since HyperShift may yet come back.
func (w guestWork) annotates() bool {
	d := w.duties
	return d.excuse == nil && !guest.CleanupRequested(d.cluster.Hosted) &&
		(d.cleaner == hyperShift || (d.unable != "" && w.unreached != nil))
}

// resources splits the inventory into what clean-up removes and what it retains.
func (w guestWork) resources() (removed, retained []v1alpha1.CloudResource) {
	for _, r := range w.inventory.Resources {
		if r.State == v1alpha1.ResourceRetained {
			retained = append(retained, r.CloudResource)
		} else if r.State != v1alpha1.ResourceAbsent {
			removed = append(removed, r.CloudResource)
		}
	}
	return removed, retained
}

// steps returns the changes before the target's delete, and those after it has gone.
func (w guestWork) steps(target v1alpha1.Ref) (before, after []v1alpha1.Step) {
	step := func(action v1alpha1.Action, resources []v1alpha1.CloudResource) v1alpha1.Step {
		return v1alpha1.Step{Action: action, When: v1alpha1.WhenAlways, Object: target, Resources: resources}
	}
	switch removed, _ := w.resources(); {
	case w.annotates():
		before = append(before, step(v1alpha1.ActionRequestCleanup, removed))
	case w.cleansItself():
		before = append(before, step(v1alpha1.ActionCleanGuest, removed))
	}
	if w.duties.node.Drain && w.unreached == nil {
		before = append(before, step(v1alpha1.ActionDrainNode, nil))
	}
	if w.duties.node.Delete && w.unreached == nil {
		after = append(after, step(v1alpha1.ActionDeleteNode, nil))
	}
	return before, after
}

func (w guestWork) stays() []v1alpha1.CloudResource {
	removed, retained := w.resources()
	if w.cleansItself() || w.annotates() || guest.CleanupRequested(w.duties.cluster.Hosted) {
		return retained
	}
	return slices.Concat(removed, retained)
}

func (w guestWork) notes() []string {
	d := w.duties
	notes := slices.Clone(w.inventory.Gaps)
	switch removed, _ := w.resources(); {
	case d.machine != nil:
		notes = append(notes, "Node: "+d.node.Why)
	case !d.whole:
	case w.ended != "":
		notes = append(notes, w.ended)
	case d.excuse != nil:
		notes = append(notes, "guest clean-up will be skipped: "+d.excuse.Error())
	case d.unable != "":
		notes = append(notes, "HyperShift cannot clean the workload cluster: "+d.unable)
	case d.cleaner != ourselves && guest.CleanupRequested(d.cluster.Hosted):
		notes = append(notes, "HyperShift removes the workload cluster's load balancers and volumes, because "+guest.CleanupAnnotation+" is set")
	case d.cleaner == nobody && (w.client == nil || len(removed) > 0):
		notes = append(notes, "the workload cluster's load balancers and volumes will stay; --destroy-cloud-resources removes them")
	}
	if w.unreached != nil {
		notes = append(notes, w.unreached.Error())
	}
	return notes
}
