package engine

import (
	"errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/upstream"
)

var errUnbounded = errors.New("a plan or a prompt allows only what it shows, and the workload cluster could not be read; " +
	"--guest-kubeconfig gives another way in, and --yes without a plan has HyperShift delete whatever is there")

// terms are what bounds clean-up, beside the facts of each object.
func (w guestWork) terms(permit *assess.Permit) judge.Terms {
	terms := judge.Terms{Elsewhere: w.duties.elsewhere, Shown: permit.GuestResources()}
	if w.duties.keeper != noKeeper {
		terms.Wishes = []v1alpha1.Wish{v1alpha1.WishWorkloadResources}
	}
	if !w.duties.on || w.duties.leftToHyperShift() {
		// No step of ours deletes anything, so none had to show it.
		terms.Shown = nil
	}
	return terms
}

// weigh judges the latest reading. HyperShift's clean-up deletes everything and cannot
// be bounded, so it is taken over wherever it would go beyond that judgement.
func (w *guestWork) weigh(permit *assess.Permit, target v1alpha1.Ref) {
	d := &w.duties
	w.judgement = w.reading.Judge(w.terms(permit))
	if d.cleaner != hyperShift || d.leftToHyperShift() || d.excuse != nil {
		return
	}
	var exposed []string
	for _, spared := range w.judgement.Exposed() {
		exposed = append(exposed, spared.ID)
	}
	unread := w.judgement.Unread()
	switch {
	case w.unreached != nil:
		if d.bound && !upstream.CleanupRequested(d.cluster.Hosted) {
			d.excuse = errUnbounded
		}
	case len(exposed) > 0:
		d.cleaner, d.unfit = ourselves, "it would also delete "+humanize.Some(exposed, 3)
	case d.bound && len(unread) > 0:
		d.cleaner, d.unfit = ourselves, "it would also delete what could not be shown: "+unread[0]
	case !permit.Allows(v1alpha1.ActionRequestCleanup, target.UID):
		d.cleaner, d.unfit = ourselves, "asking it is not in the plan"
	}
}

// changes reports whether anything is changed ahead of the delete.
func (w guestWork) changes() bool {
	return w.duties.cleaner != nobody || w.duties.node.Drain || w.stops()
}

// cleansItself reports whether teardown will do the clean-up.
func (w guestWork) cleansItself() bool {
	return w.duties.cleaner == ourselves && w.duties.excuse == nil && w.unreached == nil
}

// annotates reports whether HyperShift is to be asked. Where nothing bounds the run, that
// covers a guest that neither of us can clean now, since HyperShift may yet come back.
func (w guestWork) annotates() bool {
	d := w.duties
	return d.excuse == nil && !upstream.CleanupRequested(d.cluster.Hosted) &&
		(d.cleaner == hyperShift || (d.unable != "" && w.unreached != nil && !d.bound))
}

// stops reports whether HyperShift's own clean-up is to be switched off.
func (w guestWork) stops() bool {
	d := w.duties
	hosted := d.cluster.Hosted
	requested := upstream.CleanupRequested(hosted) || upstream.CleanupRequested(d.controlPlane)
	switch {
	case !d.whole || (hosted == nil && d.controlPlane == nil):
		return false
	case d.keeper != noKeeper:
		return requested || (d.keeper == keptByFlag && hosted != nil && !upstream.CleanupDeclined(hosted))
	case d.livesOn():
		return requested
	default:
		return requested && d.live && (d.unfit != "" || len(w.judgement.Exposed()) > 0)
	}
}

// hyperShiftCleans reports whether HyperShift's clean-up will be on when the cluster goes.
func (w guestWork) hyperShiftCleans() bool {
	return w.annotates() || (upstream.CleanupRequested(w.duties.cluster.Hosted) && !w.stops())
}

// steps returns the changes before the target's delete, and those after it has gone.
func (w guestWork) steps(target v1alpha1.Ref) (before, after []v1alpha1.Step) {
	step := func(action v1alpha1.Action, resources []v1alpha1.CloudResource) v1alpha1.Step {
		return v1alpha1.Step{Action: action, When: v1alpha1.WhenAlways, Object: target, Resources: resources}
	}
	if w.stops() {
		before = append(before, step(v1alpha1.ActionStopCleanup, nil))
	}
	switch {
	case w.cleansItself():
		before = append(before, step(v1alpha1.ActionCleanGuest, w.judgement.Going()))
	case w.annotates(), w.duties.live && w.duties.on && w.hyperShiftCleans():
		// Where the annotation is set already, the delete is what asks.
		before = append(before, step(v1alpha1.ActionRequestCleanup, w.judgement.Going()))
	}
	if w.duties.node.Drain && w.unreached == nil {
		before = append(before, step(v1alpha1.ActionDrainNode, nil))
	}
	if w.duties.node.Delete && w.unreached == nil {
		after = append(after, step(v1alpha1.ActionDeleteNode, nil))
	}
	return before, after
}

// stays returns what the inventory holds and clean-up does not remove.
func (w guestWork) stays() []v1alpha1.CloudResource {
	spared := map[string]bool{}
	for _, s := range w.spared() {
		spared[s.ID] = true
	}
	cleaned := w.cleansItself() || w.hyperShiftCleans()
	var stays []v1alpha1.CloudResource
	for _, r := range w.inventory.Resources {
		if r.State != v1alpha1.ResourceAbsent && (!cleaned || spared[r.ID] || r.State == v1alpha1.ResourceRetained) {
			stays = append(stays, r.CloudResource)
		}
	}
	return stays
}

// spared returns what the judgement keeps, but for what HyperShift deletes without having been asked by us.
func (w guestWork) spared() []v1alpha1.Spared {
	if w.hyperShiftCleans() {
		return w.judgement.Safe()
	}
	return w.judgement.Spared()
}

func (w guestWork) keptNote() string {
	return "the workload cluster's load balancers and volumes are kept, because " + w.duties.keeper.String()
}

func (w guestWork) elsewhereNote() string {
	return "the cluster " + judge.Sign(w.duties.elsewhere) + "; it is not cleaned, and neither --infra nor a sweep touches its cloud resources"
}

func (w guestWork) unfitNote() string {
	return "teardown cleans the workload cluster in HyperShift's place, because " + w.duties.unfit
}

func (w guestWork) notes() []string {
	d := w.duties
	notes := v1alpha1.GapMessages(w.inventory.Gaps)
	switch {
	case d.livesOn():
		notes = append(notes, w.elsewhereNote())
	case d.machine != nil:
		notes = append(notes, "Node: "+d.node.Why)
	case !d.whole:
	case d.keeper != noKeeper:
		notes = append(notes, w.keptNote())
	case w.ended != "":
		notes = append(notes, w.ended)
	case d.excuse != nil:
		notes = append(notes, "guest clean-up will be skipped: "+d.excuse.Error())
	case d.unable != "":
		notes = append(notes, "HyperShift cannot clean the workload cluster: "+d.unable)
	case d.unfit != "":
		notes = append(notes, w.unfitNote())
	case d.cleaner != ourselves && upstream.CleanupRequested(d.cluster.Hosted):
		notes = append(notes, "HyperShift removes the workload cluster's load balancers and volumes, because "+upstream.CleanupAnnotation+" is set")
	case d.cleaner == nobody && (w.client == nil || len(w.judgement.Going()) > 0):
		notes = append(notes, "the workload cluster's load balancers and volumes will stay; --destroy-cloud-resources removes them")
	}
	if w.unreached != nil {
		notes = append(notes, w.unreached.Error())
	}
	return notes
}
