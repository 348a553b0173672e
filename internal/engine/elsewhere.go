package engine

import (
	"context"
	"fmt"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/guest"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/plan"
)

// checkElsewhere looks for a sign that the cluster lives on, and leaves it in the
// ledger. It refuses what must not be done to such a cluster, and stops its clean-up.
func (j *Job) checkElsewhere(ctx context.Context) error {
	d := &j.guest.duties
	if !d.whole {
		return nil
	}
	sign := j.lookElsewhere(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if d.live && sign.Elsewhere != "" {
		return j.refuseToDestroy(sign)
	}
	j.ledger.MayLiveOn(sign.Elsewhere)
	for _, seen := range []v1alpha1.Elsewhere{sign.Elsewhere, j.ledger.Record().Spec.Elsewhere} {
		if seen == v1alpha1.ElsewhereRestored || seen == v1alpha1.ElsewhereSelf {
			d.elsewhere = seen
		}
	}
	if !d.livesOn() {
		return nil
	}

	if d.elsewhere == v1alpha1.ElsewhereSelf && j.request.Options.Allows(v1alpha1.GroundsForced) {
		refusal := plan.Refuse("--force is refused: %s is the management cluster itself; "+
			"move its objects to another management cluster, and delete it from there", j.target)
		if j.request.Unattended == nil {
			return refusal
		}
		// The controller goes on observing what it may not force.
		j.request.Options.Force = false
		j.warn("%v", refusal)
	}
	if d.cleaner != nobody {
		d.object(fmt.Errorf("%s %s, so its data may still be in use", j.target, judge.Sign(d.elsewhere)))
	}
	return nil
}

func (j *Job) lookElsewhere(ctx context.Context) guest.Sign {
	w := &j.guest
	if j.request.Guest.NoAccess && !j.request.Options.Allows(v1alpha1.GroundsForced) {
		return guest.Sign{}
	}
	var sign guest.Sign
	if w.client != nil {
		sign = w.client.Elsewhere(ctx, j.now())
	}
	// A cluster that was emptied for this deletion has nothing to live on with.
	hosted := w.duties.cluster.Hosted
	emptied := j.ledger.GuestCleaned() || (hosted != nil && hosted.Condition(v1alpha1.ConditionCloudResourcesDestroyed).True())
	if sign.Elsewhere == v1alpha1.ElsewhereRestored && emptied && !w.duties.live {
		return guest.Sign{}
	}
	if sign.Elsewhere == "" && (w.client == nil || w.client.IsManagement()) {
		return guest.ManagesItself(ctx, j.client.Config(), w.duties.cluster)
	}
	return sign
}

// refuseToDestroy is for a live cluster that shows a sign. Its controllers here would delete the running cluster's machines.
func (j *Job) refuseToDestroy(sign guest.Sign) error {
	if sign.Elsewhere == v1alpha1.ElsewhereSelf {
		return plan.Refuse("%s is the management cluster itself, and would take down the controllers that are deleting it; "+
			"move its objects to another management cluster, and destroy it from there", j.target)
	}
	commands := j.request.Options.Commands
	stop := commands.KubectlOn("patch", j.target, "--type", "merge", "-p", `{"spec":{"paused":true}}`)
	if j.guest.duties.cluster.Hosted != nil {
		stop = commands.KubectlOn("patch", j.target, "--type", "merge", "-p", `{"spec":{"pausedUntil":"true"}}`) + ", then " +
			commands.Kubectl("scale", "deployment", "--all", "--replicas", "0", "-n", j.controlPlaneNamespace())
	}
	return plan.Refuse("%s may be the stale copy of a cluster that runs elsewhere: %s. Deleting it could take that cluster's machines and data. "+
		"To remove only the copy, stop its controllers with %s; then run %s and %s",
		j.target, sign.Evidence, stop, commands.KubectlOn("delete", j.target, "--wait=false"), commands.TeardownOn("finish", j.target, "--force"))
}
