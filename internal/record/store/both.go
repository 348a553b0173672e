package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/internal/record"
)

// Both is the CLI's store where the CRD is installed: files, and the API too.
type Both struct {
	Files Files
	API   API
	// Server and ClusterID keep other clusters' records, from the same folder, out of this API.
	Server, ClusterID string
	// Warn is told once if the user may not keep records in the API. The files then do the job alone.
	Warn func(error)

	forbidden atomic.Bool
}

func (b *Both) refused(err error) bool {
	if !apierrors.IsForbidden(err) {
		return false
	}
	if !b.forbidden.Swap(true) {
		b.Warn(err)
	}
	return true
}

// Locations implements Store.
func (b *Both) Locations(name string) []string {
	if b.forbidden.Load() {
		return b.Files.Locations(name)
	}
	return append(b.Files.Locations(name), b.API.Locations(name)...)
}

// Get implements Store.
func (b *Both) Get(ctx context.Context, name string) (*record.Record, error) {
	local, err := b.Files.Get(ctx, name)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return nil, err
	}
	remote, remoteErr := b.API.Get(ctx, name)
	if errors.Is(remoteErr, ErrNotFound) || b.refused(remoteErr) {
		return local, err
	}
	if remoteErr != nil {
		return nil, remoteErr
	}
	return record.Merge(local, remote), nil
}

// List implements Store.
func (b *Both) List(ctx context.Context, prefix string) (records []*record.Record, gaps []string, err error) {
	local, gaps, err := b.Files.List(ctx, prefix)
	if err != nil {
		return nil, nil, err
	}
	remote, remoteGaps, err := b.API.List(ctx, prefix)
	// Looking for one target's record is no different from Get.
	if err != nil && (prefix == "" || !b.refused(err)) {
		remoteGaps = []string{err.Error()}
	}
	byName := map[string]*record.Record{}
	for _, r := range slices.Concat(local, remote) {
		byName[r.Name] = record.Merge(byName[r.Name], r)
	}
	// People mark a record where kubectl can reach it.
	for _, r := range remote {
		byName[r.Name].Annotations, byName[r.Name].Labels = r.Annotations, r.Labels
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		records = append(records, byName[name])
	}
	return records, append(gaps, remoteGaps...), nil
}

// Save implements Store.
func (b *Both) Save(ctx context.Context, r *record.Record) (*record.Record, error) {
	local, err := b.Files.Save(ctx, r)
	if err != nil || !record.SameCluster(r.Spec.Server, r.Spec.ClusterID, b.Server, b.ClusterID) {
		return local, err
	}
	remote, err := b.API.Save(ctx, local)
	if b.refused(err) {
		return local, nil
	}
	if err == nil {
		b.forbidden.Store(false)
	}
	return remote, err
}
