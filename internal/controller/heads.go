package controller

import (
	"context"

	"github.com/samber/lo"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/record"
)

// heads reads the cached records, which lack their lists. The caller must not change them.
type heads struct {
	cache     client.Reader
	clusterID string
}

// get returns nil for a cluster that has no record.
func (h heads) get(ctx context.Context, key fleet.Key) *record.Record {
	head := &record.Record{}
	if h.cache.Get(ctx, client.ObjectKey{Name: record.Name(key.Ref())}, head, client.UnsafeDisableDeepCopy) != nil {
		return nil
	}
	return head
}

// all leaves out the records that were restored from another management cluster's backup.
func (h heads) all(ctx context.Context) ([]*record.Record, error) {
	var list v1alpha1.TeardownRecordList
	err := h.cache.List(ctx, &list, client.UnsafeDisableDeepCopy)
	return lo.Filter(lo.ToSlicePtr(list.Items), func(head *record.Record, _ int) bool { return h.local(head) }), err
}

// local does not compare addresses: one server has another inside a Pod than outside.
func (h heads) local(r *record.Record) bool {
	return r.Spec.ClusterID == "" || h.clusterID == "" || r.Spec.ClusterID == h.clusterID
}
