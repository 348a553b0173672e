package engine

import (
	"context"
	"fmt"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// checkElsewhere looks for a sign that the cluster lives on, and leaves it in the
// ledger. It refuses what must not be done to such a cluster, and stops its clean-up.
func (j *Job) checkElsewhere(ctx context.Context) error {
	d := &j.guest.duties
	if !d.whole {
		return j.checkTouched(ctx)
	}
	sign := j.lookElsewhere(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if d.live && sign.Elsewhere != "" {
		return j.refuseToDestroy(d.cluster, sign)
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
		refusal := refuseToForce(j.target)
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

func (j *Job) lookElsewhere(ctx context.Context) workload.Sign {
	w := &j.guest
	if j.request.Guest.NoAccess && !j.request.Options.Allows(v1alpha1.GroundsForced) {
		return workload.Sign{}
	}
	return j.signOf(ctx, w.client, w.duties.cluster)
}

// signOf looks for a sign of one cluster. client is nil if its workload cluster was not reached.
func (j *Job) signOf(ctx context.Context, client *remote.Client, cluster workload.Target) workload.Sign {
	var sign workload.Sign
	if client != nil {
		sign = client.Elsewhere(ctx, j.now())
	}
	// A cluster that was emptied for this deletion has nothing to live on with.
	hosted := cluster.Hosted
	emptied := j.ledger.GuestCleaned() || (hosted != nil && hosted.Condition(v1alpha1.ConditionCloudResourcesDestroyed).True())
	if sign.Elsewhere == v1alpha1.ElsewhereRestored && emptied && cluster.Deleting() {
		return workload.Sign{}
	}
	if sign.Elsewhere == "" && (client == nil || client.IsManagement()) {
		return remote.ManagesItself(ctx, j.client, cluster)
	}
	return sign
}

// probe is signOf for a cluster that the job has no other business in.
func (j *Job) probe(ctx context.Context, cluster workload.Target) workload.Sign {
	// A workload cluster that cannot be reached gives no sign.
	client, _ := remote.Connect(ctx, remote.Access{Management: j.client}, cluster)
	return j.signOf(ctx, client, cluster)
}

// probeBeforeRelease is for a job that leaves the workload cluster alone. An API server that
// is down here is reason to ask once whether another answers, or a sweep could take a running cluster's machines.
func (j *Job) probeBeforeRelease(ctx context.Context) {
	if d := &j.guest.duties; d.apiDown {
		j.ledger.MayLiveOn(j.probe(ctx, d.cluster).Elsewhere)
		d.apiDown = ctx.Err() != nil
	}
}

func refuseToForce(cluster v1alpha1.Ref) error {
	return assess.Refuse("--force is refused: %s is the management cluster itself; "+
		"move its objects to another management cluster, and delete it from there", cluster)
}

// refuseToDestroy is for a live cluster that shows a sign. Its controllers here would delete the running cluster's machines.
func (j *Job) refuseToDestroy(cluster workload.Target, sign workload.Sign) error {
	top := cluster.Ref()
	if sign.Elsewhere == v1alpha1.ElsewhereSelf {
		return assess.Refuse("%s is the management cluster itself, and would take down the controllers that are deleting it; "+
			"move its objects to another management cluster, and destroy it from there", top)
	}
	commands := j.request.Options.Commands
	stop := commands.KubectlOn("patch", top, "--type", "merge", "-p", `{"spec":{"paused":true}}`)
	if cluster.Hosted != nil {
		stop = commands.KubectlOn("patch", top, "--type", "merge", "-p", `{"spec":{"pausedUntil":"true"}}`) + ", then " +
			commands.Kubectl("scale", "deployment", "--all", "--replicas", "0", "-n", upstream.ControlPlaneNamespace(cluster.Hosted))
	}
	return assess.Refuse("%s may be the stale copy of a cluster that runs elsewhere: %s. Deleting it could take that cluster's machines and data. "+
		"To remove only the copy, stop its controllers with %s; then run %s and %s",
		top, sign.Evidence, stop, commands.KubectlOn("delete", top, "--wait=false"), commands.TeardownOn("finish", top, "--force"))
}
