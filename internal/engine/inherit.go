package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// inherit gives a Cluster that has outlived its HostedCluster the wishes and the sign in that one's record.
func (j *Job) inherit(ctx context.Context, target *snapshot.Object, d *guestDuties) error {
	namespace, name, hosted := strings.Cut(target.Annotations[upstream.HostedClusterAnnotation], "/")
	if !hosted || !d.whole || target.Kind != upstream.Cluster {
		return nil
	}
	owner := (&snapshot.Object{Kind: upstream.HostedCluster, Namespace: namespace, Name: name}).Ref()
	r, err := store.Latest(ctx, j.engine.Records, owner, j.client.Server(), j.engine.ClusterID)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err != nil:
		return fmt.Errorf("read the record of %s: %w", owner, err)
	case r.Spec.Site != nil && r.Spec.Site.InfraID != target.Name:
		// The record is a namesake's.
		return nil
	}
	j.ledger.MayLiveOn(r.Spec.Elsewhere)
	if r.Spec.Keep != nil {
		j.ledger.Ask(r.Spec.Keep.Asked...)
	}
	if r.Spec.Keep.Has(v1alpha1.WishWorkloadResources) && !d.overrides {
		d.keep(keptByAnnotation)
	}
	return nil
}
