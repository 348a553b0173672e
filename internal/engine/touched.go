package engine

import (
	"context"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/workload"
)

// checkTouched is checkElsewhere for a target that is a part of a cluster, or holds
// clusters. The same machines go, whichever object the deletion is reached by.
func (j *Job) checkTouched(ctx context.Context) error {
	w := &j.guest
	d := &w.duties
	signs := make([]workload.Sign, len(d.touched))
	j.each(ctx, len(signs), func(i int) error {
		if w.client != nil && d.isOwn(d.touched[i]) {
			signs[i] = j.signOf(ctx, w.client, d.touched[i])
		} else {
			signs[i] = j.probe(ctx, d.touched[i])
		}
		return nil
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	for i, sign := range signs {
		cluster, self := d.touched[i], sign.Elsewhere == v1alpha1.ElsewhereSelf
		switch {
		case sign.Elsewhere == "":
		case self && d.isOwn(cluster) && !cluster.Deleting():
			// A cluster that manages itself replaces its machines like any other.
		case d.live:
			return j.refuseToDestroy(cluster, sign)
		case self && j.request.Options.Allows(v1alpha1.GroundsForced):
			return refuseToForce(cluster.Ref())
		default:
			j.ledger.MayLiveOn(sign.Elsewhere)
			d.elsewhere, d.node = sign.Elsewhere, workload.Duty{}
			j.warn("%s", w.elsewhereNote())
		}
	}
	return nil
}

// isOwn reports whether the target is a part of the cluster.
func (d *guestDuties) isOwn(cluster workload.Target) bool {
	return (d.cluster.Hosted != nil || d.cluster.Cluster != nil) && d.cluster.Ref() == cluster.Ref()
}
