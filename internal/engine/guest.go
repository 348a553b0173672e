package engine

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/guest"
	"github.com/teardown/teardown/internal/ledger"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
)

// guestWork is the state of a job's work inside the workload cluster. It goes
// through prepareGuest, recordGuest and workInGuest, in that order.
type guestWork struct {
	duties guestDuties
	// client is nil when the guest was not reached; unreached then says why.
	client    *guest.Client
	unreached error
	inventory guest.Inventory
	// ended says how an earlier run's clean-up ended, if that stands.
	ended string

	prepared, done bool
	// followed is true once HyperShift has been asked to clean, by us or by anyone.
	// stale is true when it has reported something since the inventory was taken.
	followed, stale bool
}

// prepareGuest reaches the guest, takes its inventory and runs the guards of clean-up. It changes nothing.
func (j *Job) prepareGuest(ctx context.Context, duties guestDuties) error {
	w := &j.guest
	w.duties, w.prepared = duties, true
	d, conditions := &w.duties, j.ledger.Record().Status.Conditions
	final := guest.Final(conditions)
	if d.refusal != nil && !final {
		return d.refusal
	}
	if (d.node.Delete || d.whole) && (d.live || !final) && !j.request.Guest.NoAccess {
		if err := j.connectGuest(ctx); err != nil {
			return err
		}
	}
	if final && !j.guestRefilled() {
		w.ended = guest.Describe(conditions) + "; not starting again"
		d.cleaner, d.unable, d.refusal, d.excuse = nobody, "", nil, nil
	}
	if d.refusal == nil && w.cleansItself() && w.client != nil {
		check := w.client.CheckCleanup
		if j.request.Guest.DryRun {
			check = w.client.CheckTarget
		}
		var refused *guest.RefusedError
		if err := check(ctx, j.now()); errors.As(err, &refused) {
			d.object(err)
		} else if err != nil && d.insisted {
			return err
		}
	}
	return d.refusal
}

func (j *Job) connectGuest(ctx context.Context) error {
	w := &j.guest
	access := guest.Access{Management: j.client.Config(), KubeconfigFile: j.request.Guest.Kubeconfig}
	w.client, w.unreached = guest.Connect(ctx, access, w.duties.cluster)
	var refused *guest.RefusedError
	if errors.As(w.unreached, &refused) && access.KubeconfigFile != "" {
		return plan.Refuse("%v", refused)
	}
	j.readGuest(ctx)
	return ctx.Err()
}

// readGuest takes the inventory, on top of what the record holds.
func (j *Job) readGuest(ctx context.Context) {
	w := &j.guest
	if w.client == nil || !w.duties.whole {
		return
	}
	if inventory, err := w.client.RefreshInventory(ctx, j.provider, j.ledger.GuestState().Inventory); err != nil {
		w.client, w.unreached = nil, err
	} else {
		w.inventory = inventory
	}
}

// guestRefilled reports a cluster that was cleaned, then kept, and has made cloud resources again.
func (j *Job) guestRefilled() bool {
	return j.guest.duties.live && j.ledger.GuestCleaned() && slices.ContainsFunc(j.guest.inventory.Resources, ledger.Pending)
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
		j.ledger.OweNode(guest.NodeNamedBy(w.duties.machine))
	}
	if ctx.Err() != nil || !w.duties.whole {
		return ctx.Err()
	}
	if j.guestRefilled() {
		j.ledger.ReopenGuest("the workload cluster has made cloud resources since it was cleaned", j.now())
	} else if w.ended != "" {
		j.inform(w.ended)
	}
	// A later run need not doubt what an earlier one saw.
	if w.unreached != nil && len(j.ledger.GuestState().Inventory.Resources) == 0 {
		gap := record.GuestGap + "its load balancers and volumes are not known: " + w.unreached.Error()
		var unreachable *guest.UnreachableError
		if errors.As(w.unreached, &unreachable) && unreachable.NoKubeconfig && w.duties.cleaner == nobody {
			gap = record.NoGuestGap
		}
		j.ledger.Gap(gap)
	}
	j.ledger.EnterGuest(guest.State{Inventory: w.inventory}, j.now())
	return nil
}

// workInGuest does what must happen in the guest while its workers still run. It
// returns a time only when it has done something, which makes the look out of date.
func (j *Job) workInGuest(ctx context.Context, l *look) (time.Time, error) {
	w := &j.guest
	if w.stale {
		// Of what HyperShift gives up on, only what remains is to become a leak.
		w.stale = false
		j.readGuest(ctx)
		j.ledger.EnterGuest(guest.State{Inventory: guest.Inventory{Resources: w.inventory.Resources}}, j.now())
		return l.Now, nil
	}
	if w.done || !w.changes() {
		return time.Time{}, nil
	}
	if steps, _ := w.steps(j.target); len(steps) > 0 {
		// Ahead of the delete it is part of an ordinary destroy, which must not exempt a cluster from a budget.
		if ok, _ := j.admitted(ctx, "remove the workload cluster's cloud resources", Intent{Uncounted: w.duties.live}); !ok {
			return time.Time{}, nil
		}
		if err := j.save(ctx); err != nil {
			return time.Time{}, err
		}
	}
	w.done = true
	if w.duties.node.Drain {
		return l.Now, j.drain(ctx)
	}
	err := j.requestCleanup(ctx, l.Target())
	if err == nil {
		err = j.cleanGuest(ctx)
	}
	if err != nil && j.request.Unattended != nil && ctx.Err() == nil && !j.saveFailed {
		// Every restart would fail here again, and no release would ever be made.
		j.ledger.Failure("guest clean-up: " + err.Error())
		err = j.skipCleanup(ctx, err.Error())
	}
	return l.Now, err
}
