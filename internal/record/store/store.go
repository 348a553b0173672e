// Package store keeps records durably, in files and in the API.
package store

import (
	"context"
	"errors"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// ErrNotFound means that a store holds no such record.
var ErrNotFound = errors.New("no such record")

// Store keeps records durably. Implementations are safe for concurrent use.
type Store interface {
	// Get returns a whole record by its name, or ErrNotFound.
	Get(ctx context.Context, name string) (*record.Record, error)
	// List returns every whole record whose name starts with prefix, and says which could not be read.
	List(ctx context.Context, prefix string) (records []*record.Record, gaps []string, err error)
	// Save merges r into the stored record and returns the result once it is durable. It does not change r.
	Save(ctx context.Context, r *record.Record) (*record.Record, error)
	// Locations says where a record is kept.
	Locations(name string) []string
}

// Latest finds the newest record of a target that no longer exists, on the given cluster.
func Latest(ctx context.Context, s Store, target v1alpha1.Ref, server, clusterID string) (*record.Record, error) {
	records, gaps, err := s.List(ctx, record.Prefix(target))
	if err != nil {
		return nil, err
	}
	records = slices.DeleteFunc(records, func(r *record.Record) bool {
		t := r.Spec.Target
		return t.GroupKind() != target.GroupKind() || t.Namespace != target.Namespace || t.Name != target.Name ||
			(target.UID != "" && t.UID != target.UID) || !record.SameCluster(r.Spec.Server, r.Spec.ClusterID, server, clusterID)
	})
	if len(records) == 0 && len(gaps) > 0 {
		// It may be the one, and may list leaks.
		return nil, errors.New(gaps[0])
	}
	if len(records) == 0 {
		return nil, ErrNotFound
	}
	return slices.MaxFunc(records, func(a, b *record.Record) int { return record.Began(a).Compare(record.Began(b)) }), nil
}
