package engine

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/guest"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
)

// guestTimeout keeps a dead guest from holding a run up.
const guestTimeout = 5 * time.Second

// guestWork is the state of a job's work inside the workload cluster.
type guestWork struct {
	duties guestDuties
	// client is nil when the guest was not reached; unreached then says why.
	client    *guest.Client
	unreached error
	inventory guest.Inventory
	prepared  bool
	done      bool
	// followed is true once HyperShift has been asked to clean, by us or by anyone.
	followed bool
}

// changes reports whether anything is changed ahead of the delete.
func (w guestWork) changes() bool { return w.duties.cleaner != nobody || w.duties.node.Drain }

func (w guestWork) resources(retained bool) []v1alpha1.CloudResource {
	var resources []v1alpha1.CloudResource
	for _, r := range w.inventory.Resources {
		if (r.State == v1alpha1.ResourceRetained) == retained {
			resources = append(resources, r.CloudResource)
		}
	}
	return resources
}

func (w guestWork) cleans() bool {
	d := w.duties
	return d.excuse == nil && (d.cleaner == hyperShift || (d.cleaner == ourselves && w.unreached == nil))
}

// annotates also covers a guest that we cannot reach: HyperShift may yet come back and do the work.
func (w guestWork) annotates() bool {
	d := w.duties
	return d.excuse == nil && !guest.CleanupRequested(d.cluster.Hosted) &&
		(d.cleaner == hyperShift || (d.cleaner == ourselves && d.why != "" && w.unreached != nil))
}

func (w guestWork) steps(target v1alpha1.Ref) (before, after []v1alpha1.Step) {
	step := func(action v1alpha1.Action, object v1alpha1.Ref, resources []v1alpha1.CloudResource) v1alpha1.Step {
		return v1alpha1.Step{Action: action, When: v1alpha1.WhenAlways, Object: object, Resources: resources}
	}
	switch {
	case w.annotates():
		before = append(before, step(v1alpha1.ActionRequestCleanup, target, w.resources(false)))
	case w.cleans() && w.duties.cleaner == ourselves:
		before = append(before, step(v1alpha1.ActionCleanGuest, target, w.resources(false)))
	}
	if w.duties.node.Drain && w.unreached == nil {
		before = append(before, step(v1alpha1.ActionDrainNode, target, nil))
	}
	if w.duties.node.Delete && w.unreached == nil {
		after = append(after, step(v1alpha1.ActionDeleteNode, target, nil))
	}
	return before, after
}

func (w guestWork) stays() []v1alpha1.CloudResource {
	if w.cleans() || guest.CleanupRequested(w.duties.cluster.Hosted) {
		return w.resources(true)
	}
	return append(w.resources(false), w.resources(true)...)
}

func (w guestWork) notes() []string {
	d := w.duties
	notes := append([]string{}, w.inventory.Gaps...)
	switch requested := guest.CleanupRequested(d.cluster.Hosted); {
	case d.machine != nil:
		notes = append(notes, "Node: "+d.node.Why)
	case !d.whole:
	case d.excuse != nil:
		notes = append(notes, "guest clean-up will be skipped: "+d.excuse.Error())
	case requested && d.cleaner != ourselves:
		notes = append(notes, "HyperShift removes the workload cluster's load balancers and volumes, because "+guest.CleanupAnnotation+" is set")
	case d.cleaner == nobody && (w.client == nil || len(w.resources(false)) > 0):
		notes = append(notes, "the workload cluster's load balancers and volumes will stay; --destroy-cloud-resources removes them")
	case d.why != "":
		notes = append(notes, "HyperShift cannot clean the workload cluster: "+d.why)
	}
	if w.unreached != nil {
		notes = append(notes, w.unreached.Error())
	}
	return notes
}

// prepareGuest reaches the guest, takes its inventory and runs the guards of clean-up. It changes nothing.
func (j *Job) prepareGuest(ctx context.Context, duties guestDuties) error {
	w := &j.guest
	w.duties, w.prepared = duties, true
	d := &w.duties
	if guest.Final(j.ledger.Record().Status.Conditions) {
		d.cleaner, d.refusal, d.excuse = nobody, nil, nil
		d.whole, w.done = false, true
		j.inform(guest.Describe(j.ledger.Record().Status.Conditions) + "; not starting again")
	}
	if d.refusal != nil || j.request.Guest.NoAccess || (!d.whole && !d.node.Delete) {
		return d.refusal
	}

	access := guest.Access{Management: j.client.Config(), KubeconfigFile: j.request.Guest.Kubeconfig, Timeout: guestTimeout}
	w.client, w.unreached = guest.Connect(ctx, access, d.cluster)
	var refused *guest.RefusedError
	if errors.As(w.unreached, &refused) && access.KubeconfigFile != "" {
		return plan.Refuse("%v", refused)
	}
	if w.client == nil || !d.whole {
		return ctx.Err()
	}
	if d.cleaner == ourselves && d.excuse == nil && w.client.IsManagement() {
		// The guard's own words; with such a guest it never gets as far as a write.
		d.refuse(w.client.CheckCleanup(ctx, j.now()))
	}
	j.takeGuestInventory(ctx)
	return d.refusal
}

func (j *Job) takeGuestInventory(ctx context.Context) {
	w := &j.guest
	inventory, err := w.client.Inventory(ctx, j.provider)
	if err != nil {
		w.client, w.unreached = nil, err
		return
	}
	w.inventory = inventory
}

// recordGuest puts the guest's resources, or the lack of a view of them, into the record.
func (j *Job) recordGuest(ctx context.Context) error {
	w := &j.guest
	switch {
	case !w.prepared:
		if err := j.prepareGuest(ctx, w.duties); err != nil {
			return err
		}
	case w.client != nil && w.duties.whole:
		j.takeGuestInventory(ctx)
	}
	if ctx.Err() != nil || !w.duties.whole {
		return ctx.Err()
	}
	state := j.ledger.GuestState()
	// A later run need not doubt what an earlier one saw.
	if w.unreached != nil && len(state.Inventory.Resources) == 0 {
		j.ledger.Gap(record.GuestGap + "its load balancers and volumes are not known: " + w.unreached.Error())
	}
	state.Inventory = w.inventory
	j.ledger.EnterGuest(state, j.now())
	return nil
}

// workInGuest does what must happen in the guest while its workers still run. It
// returns a time only when it has done something, which makes the look out of date.
func (j *Job) workInGuest(ctx context.Context, l *look) (time.Time, error) {
	w := &j.guest
	if w.done || !w.changes() {
		return time.Time{}, nil
	}
	if steps, _ := w.steps(j.target); len(steps) > 0 {
		if ok, _ := j.admitted(ctx, "remove the workload cluster's cloud resources"); !ok {
			return time.Time{}, nil
		}
		j.ledger.Acted(l.Now)
		if err := j.save(ctx); err != nil {
			return time.Time{}, err
		}
	}
	w.done = true
	if w.duties.node.Drain {
		return l.Now, j.drain(ctx)
	}
	if w.annotates() && l.Options.Permit.Allows(v1alpha1.ActionRequestCleanup, j.target.UID) {
		if err := j.requestCleanup(ctx, l.Target()); err != nil {
			return time.Time{}, err
		}
	}
	return l.Now, j.cleanGuest(ctx)
}

func (j *Job) requestCleanup(ctx context.Context, hosted *snapshot.Object) error {
	err := j.patch(ctx, hosted, func(current *snapshot.Object) []operation {
		switch {
		case guest.CleanupRequested(current):
			return nil
		case current.Annotations == nil:
			return []operation{unchanged(current), {"add", "/metadata/annotations", map[string]string{guest.CleanupAnnotation: "true"}}}
		default:
			return []operation{{"add", "/metadata/annotations/" + strings.ReplaceAll(guest.CleanupAnnotation, "/", "~1"), "true"}}
		}
	})
	if err == nil {
		j.unseen = append(j.unseen, written{hosted, func(seen *snapshot.Object) bool { return !guest.CleanupRequested(seen) }})
		j.inform("asked HyperShift to remove the workload cluster's cloud resources")
	}
	return unlessGone(err, "annotate", hosted)
}

func (j *Job) cleanGuest(ctx context.Context) error {
	w := &j.guest
	why := errors.Join(w.duties.excuse, w.unreached)
	switch {
	case w.duties.excuse == nil && w.duties.cleaner == hyperShift:
		return nil
	case why == nil && w.client == nil:
		why = errors.New("there is no access to the workload cluster")
	case why == nil && !j.request.Options.Permit.Allows(v1alpha1.ActionCleanGuest, j.target.UID):
		why = errors.New("it is not in the plan")
	case why == nil:
		why = w.client.Cleanup(ctx, guest.CleanupOptions{
			Timeout: j.request.Guest.Timeout, Now: j.now, Provider: j.provider, State: j.ledger.GuestState(), Progress: j.inform,
			Save: func(ctx context.Context, state guest.State) error {
				j.ledger.EnterGuest(state, j.now())
				return j.save(ctx)
			},
		})
		var refused *guest.RefusedError
		if !errors.As(why, &refused) {
			// The grace period was not meant to be spent on this.
			j.lastRelease = j.now()
			return why
		}
		if w.duties.insisted {
			return plan.Refuse("%v", refused)
		}
	}
	state := guest.Skip(j.ledger.GuestState(), why.Error(), j.now())
	j.ledger.EnterGuest(state, j.now())
	j.warn("%s", guest.Describe(state.Conditions))
	return j.save(ctx)
}

// followHyperShift copies HyperShift's account of its own clean-up, and reports whether that changed.
func (j *Job) followHyperShift(l *look) bool {
	var hosted *snapshot.Object
	if l.Assessment != nil {
		if hosted = l.Target(); hosted.Kind != snapshot.HostedCluster || l.controlPlanePresence == snapshot.Unknown {
			return false
		}
		j.guest.followed = j.guest.followed || guest.CleanupRequested(hosted) || guest.CleanupRequested(l.controlPlane)
	}
	// Our own clean-up keeps the condition until it has ended.
	if !j.guest.followed || (j.guest.duties.cleaner == ourselves && !j.guest.done && j.request.Unattended == nil) {
		return false
	}
	state := j.ledger.GuestState()
	state.Conditions = guest.Follow(hosted, l.controlPlane, state.Conditions, j.now())
	changed := j.ledger.EnterGuest(state, j.now())
	if changed {
		j.inform(guest.Describe(state.Conditions))
	}
	return changed
}
