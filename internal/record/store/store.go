// Package store keeps records durably, in files and in the API.
package store

import (
	"context"
	"errors"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// ErrNotFound means that a store holds no such record.
var ErrNotFound = errors.New("no such record")

// Filter chooses records by name, before they are read. A nil Filter passes all.
type Filter func(name string) bool

// Passes reports whether a record is wanted.
func (f Filter) Passes(name string) bool { return f == nil || f(name) }

// Store keeps records durably. Implementations are safe for concurrent use.
type Store interface {
	// Get returns a whole record by its name, or ErrNotFound.
	Get(ctx context.Context, name string) (*record.Record, error)
	// List returns every whole record that the filter passes, and says which could not be read.
	List(ctx context.Context, wanted Filter) (records []*record.Record, gaps []string, err error)
	// Save merges r into the stored record and returns the result once it is durable. It does not change r.
	Save(ctx context.Context, r *record.Record) (*record.Record, error)
	// Locations says where a record is kept.
	Locations(name string) []string
}

// Latest finds the newest record of a target that no longer exists, on the given cluster.
func Latest(ctx context.Context, s Store, target v1alpha1.Ref, server, clusterID string) (*record.Record, error) {
	prefix := record.Prefix(target)
	records, gaps, err := s.List(ctx, func(name string) bool { return strings.HasPrefix(name, prefix) })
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

// Kin reads the records that record.Kin ties to r, as far as their names give them away.
func Kin(ctx context.Context, s Store, r *record.Record) (kin []*record.Record, gaps []string, err error) {
	records, gaps, err := s.List(ctx, record.MayBeKin(r))
	return record.Kin(append(records, r))[r], gaps, err
}
