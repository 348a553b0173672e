package engine_test

import (
	"context"
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
)

var errDiskFull = errors.New("the disk is full")

func (w *world) Get(_ context.Context, name string) (*record.Record, error) {
	if w.records[name] == nil {
		return nil, store.ErrNotFound
	}
	return w.records[name].DeepCopy(), nil
}

func (w *world) List(_ context.Context, wanted store.Filter) (records, damaged []*record.Record, err error) {
	for name, r := range w.records {
		if wanted.Passes(name) {
			records = append(records, r.DeepCopy())
		}
	}
	return records, nil, nil
}

func (w *world) Save(ctx context.Context, r *record.Record) (*record.Record, error) {
	w.moment()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	w.saves++
	if w.saves == w.failingSave {
		return nil, errDiskFull
	}
	merged := record.Merge(w.records[r.Name], r).DeepCopy()
	w.records[r.Name], w.saved = merged, append(w.saved, merged)
	return merged.DeepCopy(), nil
}

func (w *world) Locations(name string) []string { return []string{"memory/" + name} }

// durable is what the store holds of the target.
func (w *world) durable() v1alpha1.RecordStatus {
	return lo.LastOr(w.saved, &record.Record{}).Status
}

// requireRecorded fails the test unless the store names a release, its grounds and what it leaves.
func (w *world) requireRecorded(release v1alpha1.Release) {
	status := w.durable()
	named := slices.ContainsFunc(status.Releases, func(r v1alpha1.RecordedRelease) bool {
		return r.Object.UID == release.Object.UID && r.Finalizer == release.Finalizer && r.Grounds == release.Grounds
	})
	if !named {
		w.t.Errorf("%s of %s is released ahead of the record", release.Finalizer, release.Object)
	}
	for _, left := range release.Leaves {
		if !slices.ContainsFunc(status.Resources, func(r v1alpha1.RecordedResource) bool { return record.Key(r.CloudResource) == record.Key(left) }) {
			w.t.Errorf("%s is left ahead of the record", left.ID)
		}
	}
}
