// Package store keeps records durably, in files and in the API.
package store

import (
	"context"
	"errors"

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
	if latest := record.Latest(records, target, server, clusterID); latest != nil {
		return latest, nil
	}
	if len(gaps) > 0 {
		// The record that could not be read may be the one, and may list leaks.
		return nil, errors.New(gaps[0])
	}
	return nil, ErrNotFound
}
