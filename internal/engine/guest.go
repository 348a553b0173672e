package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// guestWork is the state of a job's work inside the workload cluster. It goes
// through prepareGuest, recordGuest and workInGuest, in that order.
type guestWork struct {
	duties guestDuties
	// client is nil when the guest was not reached; unreached then says why.
	client    *remote.Client
	unreached error
	// inventory and judgement are those of the latest reading.
	reading   workload.Reading
	inventory workload.Inventory
	judgement workload.Judgement
	// ended says how an earlier run's clean-up ended, if that stands.
	ended string

	// annotated are the changes to HyperShift's annotation that an undo takes back.
	annotated []annotated

	// stopped is true once HyperShift's own clean-up has been switched off.
	prepared, done, stopped bool
	// followed is true once HyperShift has been asked to clean, by us or by anyone.
	// stale is true when it has reported something since the inventory was taken.
	followed, stale bool
}

// prepareGuest reaches the guest, takes its inventory and runs the guards of clean-up. It changes nothing.
func (j *Job) prepareGuest(ctx context.Context, duties guestDuties) error {
	w := &j.guest
	w.duties, w.prepared = duties, true
	j.heedRecord()
	d, conditions := &w.duties, j.ledger.Record().Status.Conditions
	final := workload.Final(conditions)
	if d.refusal != nil && !final {
		return d.refusal
	}
	if (d.node.Delete || d.whole) && !j.request.Guest.NoAccess {
		if err := j.connectGuest(ctx); err != nil {
			return err
		}
	}
	if err := j.checkElsewhere(ctx); err != nil {
		return err
	}
	j.readGuest(ctx)
	if final && !j.guestRefilled() {
		w.ended = workload.Describe(conditions) + "; not starting again"
		d.standDown()
	}
	if d.refusal == nil && w.cleansItself() && w.client != nil {
		check := w.client.CheckCleanup
		if j.request.Guest.DryRun {
			check = w.client.CheckTarget
		}
		var refused *workload.RefusedError
		if err := check(ctx, j.now()); errors.As(err, &refused) {
			d.object(err)
		} else if err != nil && d.insisted {
			return err
		}
	}
	return cmp.Or(ctx.Err(), d.refusal)
}

// heedRecord turns clean-up off if any run's flag has asked to keep the guest's resources.
func (j *Job) heedRecord() {
	keep := j.ledger.Record().Spec.Keep
	if j.guest.duties.whole && keep != nil && slices.Contains(keep.Asked, v1alpha1.WishWorkloadResources) {
		j.guest.duties.keep(keptByRecord)
	}
}

func (j *Job) connectGuest(ctx context.Context) error {
	w := &j.guest
	access := remote.Access{Management: j.client, KubeconfigFile: j.request.Guest.Kubeconfig}
	w.client, w.unreached = remote.Connect(ctx, access, w.duties.cluster)
	var refused *workload.RefusedError
	if errors.As(w.unreached, &refused) && access.KubeconfigFile != "" {
		return assess.Refuse("%v", refused)
	}
	return ctx.Err()
}

// readGuest takes the inventory, on top of what the record holds, and judges it.
func (j *Job) readGuest(ctx context.Context) {
	w, state := &j.guest, j.ledger.GuestState()
	// The account of a clean-up that has ended stands, unless the cluster has lived on since.
	closed := workload.Final(state.Conditions) && !w.duties.live && !w.stale
	if w.client != nil && w.duties.whole && !closed {
		reading, err := w.client.Read(ctx, j.provider, state.Inventory)
		if err != nil {
			w.client, w.unreached = nil, err
		} else {
			w.reading, w.inventory = reading, reading.Inventory
		}
	}
	if !w.done {
		w.weigh(j.request.Options.Permit, j.target)
	}
}

// guestSpared is what the run left in the guest on purpose. Without a reading, the record says what its policies retain.
func (j *Job) guestSpared() []v1alpha1.Spared {
	spared := j.guest.spared()
	for _, r := range j.ledger.GuestState().Inventory.Resources {
		listed := func(s v1alpha1.Spared) bool { return s.ID == r.ID }
		switch {
		case r.State == v1alpha1.ResourceAbsent:
			// Something else has removed it since, such as --infra with --include-data.
			spared = slices.DeleteFunc(spared, listed)
		case r.State == v1alpha1.ResourceRetained && !slices.ContainsFunc(spared, listed):
			spared = append(spared, v1alpha1.Spared{CloudResource: r.CloudResource, Why: v1alpha1.SpareKept, Reason: r.Reason})
		}
	}
	return spared
}

// guestRefilled reports a cluster that was cleaned, then kept, and has made cloud resources again.
func (j *Job) guestRefilled() bool {
	return j.guest.duties.live && j.ledger.GuestCleaned() && slices.ContainsFunc(j.guest.inventory.Resources, record.Pending)
}

// recordGuest puts the guest's resources, or the lack of a view of them, into the record.
func (j *Job) recordGuest(ctx context.Context) error {
	w := &j.guest
	if w.prepared {
		j.readGuest(ctx)
	} else if err := j.prepareGuest(ctx, w.duties); err != nil {
		return err
	}
	if w.duties.node.Delete && j.request.Options.Permit.Allows(v1alpha1.ActionDeleteNode, j.target.UID) {
		j.ledger.OweNode(workload.NodeNamedBy(w.duties.machine))
	}
	if ctx.Err() != nil || !w.duties.whole {
		return ctx.Err()
	}
	if j.guestRefilled() {
		j.ledger.ReopenGuest("the workload cluster has made cloud resources since it was cleaned", j.now())
	} else if w.ended != "" {
		j.inform(w.ended)
	}
	if w.duties.livesOn() {
		j.warn("%s", w.elsewhereNote())
	} else if w.duties.keeper != noKeeper {
		j.inform(w.keptNote())
	}
	// A later run need not doubt what an earlier one saw.
	if w.unreached != nil && w.ended == "" && len(j.ledger.GuestState().Inventory.Resources) == 0 {
		gap := v1alpha1.Gap{Kind: v1alpha1.GapWorkloadUnread, Message: "workload cluster: its load balancers and volumes are not known: " + w.unreached.Error()}
		var unreachable *workload.UnreachableError
		if errors.As(w.unreached, &unreachable) && unreachable.NoKubeconfig && w.duties.cleaner == nobody {
			gap = v1alpha1.Gap{Kind: v1alpha1.GapNoWorkloadCluster, Message: "workload cluster: unreachable, as it has no kubeconfig Secret; any load balancers and volumes are not known"}
		}
		j.ledger.Gap(gap)
	}
	j.ledger.EnterGuest(workload.State{Inventory: w.inventory}, j.now())
	return nil
}

// workInGuest does what must happen in the guest while its workers still run. It
// returns a time only when it has done something, which makes the look out of date.
func (j *Job) workInGuest(ctx context.Context, l *look) (time.Time, error) {
	w := &j.guest
	if w.stale {
		// Of what HyperShift gives up on, only what remains is to become a leak.
		j.readGuest(ctx)
		w.stale = false
		j.ledger.EnterGuest(workload.State{Inventory: workload.Inventory{Resources: w.inventory.Resources}}, j.now())
		return l.Now, nil
	}
	if w.done {
		return time.Time{}, nil
	}
	j.heedWishes(l)
	if !w.changes() {
		return time.Time{}, nil
	}
	if steps, _ := w.steps(j.target); len(steps) > 0 {
		change := "remove the workload cluster's cloud resources"
		if steps[len(steps)-1].Action == v1alpha1.ActionStopCleanup {
			change = "switch HyperShift's clean-up off"
		}
		// Ahead of the delete it is part of an ordinary destroy, which must not exempt a cluster from a budget.
		if ok, _ := j.admitted(ctx, change, Intent{Uncounted: w.duties.live}); !ok {
			return time.Time{}, nil
		}
		if j.request.Unattended != nil {
			// The gate may have been shut for days.
			if err := j.checkElsewhere(ctx); err != nil {
				return time.Time{}, err
			}
			j.readGuest(ctx)
			j.ledger.EnterGuest(workload.State{Inventory: w.inventory}, j.now())
		}
		if err := j.save(ctx); err != nil {
			return time.Time{}, err
		}
	}
	w.done = true
	if w.duties.node.Drain {
		return l.Now, j.drain(ctx)
	}
	err := j.clean(ctx)
	if err != nil && j.request.Unattended != nil && ctx.Err() == nil && !j.saveFailed {
		// Every restart would fail here again, and no release would ever be made.
		j.ledger.Failure("guest clean-up: " + err.Error())
		err = j.skipCleanup(ctx, err.Error())
	}
	return l.Now, err
}

// heedWishes takes in a wish to keep that was made while the job waited.
func (j *Job) heedWishes(l *look) {
	d := &j.guest.duties
	if !d.whole {
		return
	}
	was := d.keeper
	if target := l.Target(); target.Kind == upstream.HostedCluster {
		d.cluster.Hosted, d.controlPlane = target, l.controlPlane
		d.heedAnnotation(target)
	}
	j.heedRecord()
	if was == noKeeper && d.keeper != noKeeper {
		j.guest.weigh(j.request.Options.Permit, j.target)
		j.inform(j.guest.keptNote())
	}
}
