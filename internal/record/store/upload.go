package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/samber/lo"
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

// UploadPending is Upload for a run. It reads only the files that have changed since a run last left none behind,
// and of the cluster's records only those that may be behind them.
func (b *Both) UploadPending(ctx context.Context) {
	if b.Local || !b.API.Installed() {
		return
	}
	// The mark is an empty file. Its time is that of the newest record that was dealt with.
	mark := filepath.Join(b.Files.Dir, fmt.Sprintf(".uploaded-%.6x", sha256.Sum256([]byte(b.Server+b.ClusterID+string(b.installation(ctx))))))
	var since, newest time.Time
	if info, err := os.Stat(mark); err == nil {
		since = info.ModTime()
	}
	names := []string{}
	_ = b.Files.each(func(name string, file fs.FileInfo) { // leaks reports what cannot be read
		if !file.ModTime().Before(since) {
			names, newest = append(names, name), lo.Latest(newest, file.ModTime())
		}
	})
	stored, _ := b.Files.read(ctx, names)
	files, _ := sortOut(stored)
	b.uploadBehind(ctx, files)
	if len(names) > 0 && !b.troubled.Load() && ctx.Err() == nil && os.WriteFile(mark, nil, 0o600) == nil {
		_ = os.Chtimes(mark, time.Time{}, lo.Earliest(newest, time.Now())) // the next run only reads more
	}
}

func (b *Both) uploadBehind(ctx context.Context, files []*record.Record) {
	files = slices.DeleteFunc(files, func(file *record.Record) bool {
		to := destinationOf(file)
		return !b.writes(file) || (to == unnoted && expirable(file)) ||
			(to.uploaded() && file.Status.State == v1alpha1.StateGone && to == b.installation(ctx))
	})
	stored, err := b.API.read(ctx, lo.Map(files, func(file *record.Record, _ int) string { return file.Name }))
	if err != nil {
		if ctx.Err() == nil {
			b.warn(err)
		}
		return
	}
	b.Upload(ctx, Reading{local: files, remote: byName(stored)})
}

// Keep gives the cluster the record of a target that a run has left standing, if that still holds cloud resources.
// Whatever removes its finalizers later, this record may be all that names them.
func (b *Both) Keep(ctx context.Context, target v1alpha1.Ref) {
	file, err := b.Files.Get(ctx, record.Name(target))
	if err == nil && file.Flaw == nil && b.writes(file) && !b.API.Installed() && slices.ContainsFunc(file.Status.Resources, v1alpha1.RecordedResource.IsPending) {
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
	case file.Flaw != nil, remote != nil && remote.Flaw != nil:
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
