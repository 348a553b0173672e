// Package store keeps records durably, in files and in the API.
package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// ErrNotFound means that a store holds no such record.
var ErrNotFound = errors.New("no such record")

// Filter chooses records by name, so that the rest need not be read. A nil Filter passes all.
type Filter func(name string) bool

// Passes reports whether a record is wanted.
func (f Filter) Passes(name string) bool { return f == nil || f(name) }

// Store keeps records durably. Implementations are safe for concurrent use.
type Store interface {
	// Get returns the record that is stored under a name, or ErrNotFound. A damaged record is an error.
	Get(ctx context.Context, name string) (*record.Record, error)
	// List returns each record that the filter passes, with its copies merged, and apart from them what is left of the damaged ones.
	// The caller must not change them.
	List(ctx context.Context, wanted Filter) (records, damaged []*record.Record, err error)
	// Save merges r into the stored record and returns the result once it is durable. It does not change r.
	// It fails if either is flawed, since writing would lose what was not understood.
	Save(ctx context.Context, r *record.Record) (*record.Record, error)
	// Locations says where a record is kept.
	Locations(name string) []string
}

// Own reads the record of a target by its UID, or failing that its copies under other names.
func Own(ctx context.Context, s Store, target v1alpha1.Ref) (*record.Record, error) {
	name := record.Name(target)
	own, err := s.Get(ctx, name)
	if !errors.Is(err, ErrNotFound) {
		return own, err
	}
	copies, _, listErr := s.List(ctx, func(other string) bool { return other == name })
	if copied, found := lo.Find(copies, func(r *record.Record) bool { return r.Name == name }); found {
		return copied.DeepCopy(), nil
	}
	return nil, cmp.Or(ctx.Err(), listErr, err)
}

// Latest finds the newest record of a target that no longer exists, on the given cluster.
func Latest(ctx context.Context, s Store, target v1alpha1.Ref, server, clusterID string) (*record.Record, error) {
	if target.UID != "" {
		own, err := Own(ctx, s, target)
		if err == nil && !record.SameCluster(own.Spec.Server, own.Spec.ClusterID, server, clusterID) {
			return nil, ErrNotFound
		}
		return own, err
	}
	prefix := record.Prefix(target)
	records, damaged, err := s.List(ctx, func(name string) bool { return record.PrefixOf(name) == prefix })
	if err != nil {
		return nil, err
	}
	// The record that could not be read may be the newest, and may list leaks.
	if doubted := record.FlawedOf(damaged, target, clusterID); doubted != nil {
		return nil, doubted.Flaw.Err()
	}
	if latest := record.Latest(records, target, server, clusterID); latest != nil {
		return latest.DeepCopy(), nil
	}
	return nil, ErrNotFound
}

// Kin reads the records that record.Kin ties to r, as far as their names give them away. gaps are those that are flawed.
func Kin(ctx context.Context, s Store, r *record.Record) (kin []*record.Record, gaps []string, err error) {
	records, damaged, err := s.List(ctx, record.MayBeKin(r))
	kin = record.Kin(append(records, r))[r]
	// A stray file whose name and content show no target is a gap of the folder, and not of each record in it.
	damaged = slices.DeleteFunc(damaged, func(d *record.Record) bool {
		return d.Name != "" && record.NameIn(d.Name) == "" && d.Spec.Target.Name == ""
	})
	return kin, record.Flaws(slices.Concat(damaged, kin)), err
}

// All lists every record, the damaged ones too, for a caller that is about to delete: any of them may wish to keep something.
func All(ctx context.Context, s Store) ([]*record.Record, error) {
	records, damaged, err := s.List(ctx, nil)
	return append(records, damaged...), err
}
