package plan

import (
	"errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

var errUnbounded = errors.New("a plan or a prompt allows only what it shows, and the workload cluster could not be read; " +
	"--guest-kubeconfig gives another way in, and --yes without a plan has HyperShift delete whatever is there")

// terms are what bounds clean-up, beside the facts of each object.
func (w *workloadState) terms(permit *assess.Permit) judge.Terms {
	terms := judge.Terms{Elsewhere: w.elsewhere, Shown: permit.WorkloadResources()}
	if w.keeper != noKeeper {
		terms.Wishes = []v1alpha1.Wish{v1alpha1.WishWorkloadResources}
	}
	if !w.on || w.leftToHyperShift() {
		// No step of ours deletes anything, so none had to show it.
		terms.Shown = nil
	}
	return terms
}

// weigh judges the latest reading. HyperShift's clean-up deletes everything and cannot
// be bounded, so it is taken over wherever it would go beyond that judgement, or fall short of it.
func (w *workloadState) weigh(permit *assess.Permit, target v1alpha1.Ref) {
	if w.begun {
		return
	}
	w.judgement = w.reading.Judge(w.terms(permit))
	if w.cleaner != hyperShift || w.leftToHyperShift() || w.excuse != nil {
		return
	}
	var exposed []string
	for _, spared := range w.judgement.Exposed() {
		exposed = append(exposed, spared.ID)
	}
	unread, missed := w.judgement.Unread(), w.judgement.BeyondHyperShift()
	switch {
	case w.unreached != nil:
		if w.bound && !upstream.CleanupRequested(w.cluster.Hosted) {
			w.excuse = errUnbounded
		}
	case len(exposed) > 0:
		w.cleaner, w.unfit = ourselves, "it would also delete "+humanize.Some(exposed, 3)
	case len(missed) > 0:
		w.cleaner, w.unfit = ourselves, "it would leave the load balancer of "+humanize.Some(missed, 3)
	case w.bound && len(unread) > 0:
		w.cleaner, w.unfit = ourselves, "it would also delete what could not be shown: "+unread[0]
	case !permit.Allows(v1alpha1.ActionRequestCleanup, target.UID):
		w.cleaner, w.unfit = ourselves, "asking it is not in the plan"
	}
}

// hasWork reports whether anything is changed ahead of the delete.
func (w *workloadState) hasWork() bool {
	return w.cleaner != nobody || w.node.Drain || w.stops()
}

// cleansItself reports whether teardown will do the clean-up.
func (w *workloadState) cleansItself() bool {
	return w.cleaner == ourselves && w.excuse == nil && w.unreached == nil
}

// annotates reports whether HyperShift is to be asked. Where nothing bounds the run, that
// covers a workload cluster that neither of us can clean now, since HyperShift may yet come back.
func (w *workloadState) annotates() bool {
	return w.excuse == nil && !upstream.CleanupRequested(w.cluster.Hosted) &&
		(w.cleaner == hyperShift || (w.unable != "" && w.unreached != nil && !w.bound))
}

// stops reports whether HyperShift's own clean-up is to be switched off.
func (w *workloadState) stops() bool {
	hosted := w.cluster.Hosted
	requested := upstream.CleanupRequested(hosted) || upstream.CleanupRequested(w.controlPlane)
	switch {
	case !w.whole || (hosted == nil && w.controlPlane == nil):
		return false
	case w.keeper != noKeeper:
		return requested || (w.keeper == keptByFlag && hosted != nil && !upstream.CleanupDeclined(hosted))
	case w.livesOn():
		return requested
	default:
		return requested && w.live && (w.unfit != "" || len(w.judgement.Exposed()) > 0)
	}
}

// hyperShiftCleans reports whether HyperShift's clean-up will be on when the cluster goes.
func (w *workloadState) hyperShiftCleans() bool {
	return w.annotates() || (upstream.CleanupRequested(w.cluster.Hosted) && !w.stops())
}

// stays returns what the inventory holds and clean-up does not remove.
func (w *workloadState) stays() []v1alpha1.CloudResource {
	spared := map[string]bool{}
	for _, s := range w.spared() {
		spared[s.ID] = true
	}
	var stays []v1alpha1.CloudResource
	for _, r := range w.reading.Inventory.Resources {
		cleaned := w.cleansItself() || (w.hyperShiftCleans() && !workload.OfEntrance(r))
		if r.State != v1alpha1.ResourceAbsent && (!cleaned || spared[r.ID] || r.State == v1alpha1.ResourceRetained) {
			stays = append(stays, r.CloudResource)
		}
	}
	return stays
}

// spared returns what the judgement keeps, but for what HyperShift deletes without having been asked by us.
func (w *workloadState) spared() []v1alpha1.Spared {
	if w.hyperShiftCleans() {
		return w.judgement.Safe()
	}
	return w.judgement.Spared()
}

func (w *workloadState) keptNote() string {
	return "the workload cluster's load balancers and volumes are kept, because " + w.keeper.String()
}

func (w *workloadState) elsewhereNote() string {
	return "the cluster " + judge.Sign(w.elsewhere) + "; it is not cleaned, and neither --infra nor a sweep touches its cloud resources"
}

func (w *workloadState) unfitNote() string {
	return "teardown cleans the workload cluster in HyperShift's place, because " + w.unfit
}

// notes says what becomes of the workload cluster. foretold is true if the plan's forecast says that its resources stay.
func (w *workloadState) notes(foretold bool) []string {
	notes := v1alpha1.GapMessages(w.reading.Inventory.Gaps)
	switch {
	case w.livesOn():
		notes = append(notes, w.elsewhereNote())
	case w.machine != nil:
		notes = append(notes, "Node: "+w.node.Why)
	case !w.whole:
	case foretold && w.keeper == keptByAnnotation && w.cluster.Hosted != nil:
	case w.keeper != noKeeper:
		notes = append(notes, w.keptNote())
	case w.ended != "":
		notes = append(notes, w.ended)
	case w.excuse != nil:
		notes = append(notes, "workload cluster clean-up will be skipped: "+w.excuse.Error())
	case foretold && w.unable != "" && upstream.CleanupRequested(w.cluster.Hosted):
	case w.unable != "":
		notes = append(notes, "HyperShift cannot clean the workload cluster: "+w.unable)
	case w.unfit != "":
		notes = append(notes, w.unfitNote())
	case w.cleaner != ourselves && upstream.CleanupRequested(w.cluster.Hosted):
		notes = append(notes, "HyperShift removes the workload cluster's load balancers and volumes, because "+upstream.CleanupAnnotation+" is set")
	case w.cleaner == nobody && !foretold && (!w.reached && !w.live || len(w.judgement.Going()) > 0):
		notes = append(notes, "the workload cluster's load balancers and volumes will stay; --destroy-cloud-resources removes them")
	}
	if w.unreached != nil {
		notes = append(notes, w.unreached.Error())
	}
	return notes
}
