package store

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// Upload gives the cluster each of its records that a reading found only in a file, or newer there.
// It creates no CRD, and a failure is only a warning.
func (b *Both) Upload(ctx context.Context, read Reading) {
	if read.remote != nil {
		b.each(ctx, read.local, func(file *record.Record) error { return b.reconcile(ctx, file, read.remote[file.Name]) })
	}
}

// UploadPending is Upload for a run, which reads of the cluster's records only those that may be behind.
func (b *Both) UploadPending(ctx context.Context) {
	if b.Local || !b.API.Installed() {
		return
	}
	files, _, _ := b.Files.List(ctx, nil) // leaks reports what cannot be read
	files = slices.DeleteFunc(files, func(file *record.Record) bool {
		to := destinationOf(file)
		return (to == unnoted && expirable(file)) || (to.uploaded() && file.Status.State == v1alpha1.StateGone && to == b.installation(ctx))
	})
	b.each(ctx, files, func(file *record.Record) error {
		remote, err := b.API.Get(ctx, file.Name)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
		return b.reconcile(ctx, file, remote)
	})
}

// Keep gives the cluster the record of a target that a run has left standing, if that still holds cloud resources.
// Whatever removes its finalizers later, this record may be all that names them.
func (b *Both) Keep(ctx context.Context, target v1alpha1.Ref) {
	file, err := b.Files.Get(ctx, record.Name(target))
	if err == nil && b.writes(file) && !b.API.Installed() && slices.ContainsFunc(file.Status.Resources, v1alpha1.RecordedResource.IsPending) {
		_, _ = b.push(ctx, file) // the run is over, so an interrupt stops nothing else
	}
}

// each works on this cluster's files, side by side. A refusal of one record need not be that of the next.
func (b *Both) each(ctx context.Context, files []*record.Record, do func(*record.Record) error) {
	var group errgroup.Group
	group.SetLimit(b.API.Client.Concurrency())
	for _, file := range files {
		if b.writes(file) {
			group.Go(func() error { return do(file) })
		}
	}
	if err := group.Wait(); err != nil && ctx.Err() == nil {
		b.warn(err)
	}
}

// reconcile makes two copies of a record agree. remote is nil if the cluster has none.
func (b *Both) reconcile(ctx context.Context, file, remote *record.Record) error {
	switch {
	case remote == nil && pruned(file, func() destination { return b.installation(ctx) }):
	case remote == nil || adds(file, remote):
		_, err := b.push(ctx, file)
		return err
	case !destinationOf(file).uploaded() || adds(remote, file):
		// A file that stayed behind would list its leaks again once the cluster's copy has expired.
		_, _ = b.Files.save(ctx, remote, b.installation(ctx))
	}
	return nil
}
