package store

import (
	"context"
	"slices"

	"github.com/samber/lo"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// Reading is what was read of the files and of the cluster.
type Reading struct {
	// Records joins the copies of each record. Damaged stands in for those that could not be read.
	Records, Damaged []*record.Record
	// Refusal is set if the user may not read the cluster's records.
	Refusal error
	Sources []v1alpha1.RecordSource

	local []*record.Record
	// remote is nil unless the cluster's records were listed.
	remote map[string]*record.Record
}

// Gaps says what was not read.
func (r Reading) Gaps() []string {
	if r.Refusal != nil {
		return append(record.Flaws(r.Damaged), r.Refusal.Error())
	}
	return record.Flaws(r.Damaged)
}

// Read is List, with where the records were found.
func (b *Both) Read(ctx context.Context, wanted Filter) (Reading, error) {
	local, damaged, err := b.Files.List(ctx, wanted)
	if err != nil {
		return Reading{}, err
	}
	read := Reading{Records: local, Damaged: damaged, local: local, Sources: []v1alpha1.RecordSource{{Folder: b.Files.Dir, Records: len(local)}}}
	if !b.API.Installed() {
		return read, nil
	}
	stored, err := b.API.Index.find(ctx, b.API, wanted)
	switch {
	case apierrors.IsForbidden(err):
		read.Refusal = err
		return read, nil
	case err != nil:
		read.Damaged = append(read.Damaged, record.Unlisted(err))
		return read, ctx.Err()
	}
	remote, damaged := sortOut(stored)
	read.Damaged = append(read.Damaged, damaged...)
	read.Sources = append(read.Sources, v1alpha1.RecordSource{Server: b.Server, Records: len(remote)})
	read.remote = byName(slices.Concat(remote, damaged))
	for _, r := range stored {
		if !record.Damaged(r) {
			b.inCluster.Store(r.Name, true)
			b.listed.Store(r.Name, r)
		}
	}

	files := byName(local)
	joined := lo.Map(remote, func(r *record.Record, _ int) *record.Record {
		merged := record.Merge(files[r.Name], r)
		// People mark a record where kubectl can reach it.
		merged.Annotations, merged.Labels = r.Annotations, r.Labels
		delete(files, r.Name)
		return merged
	})
	read.Records = slices.SortedFunc(slices.Values(append(joined, lo.Values(files)...)), record.ByName)
	return read, nil
}

// ReadAbout is Read for the records that may speak of some objects, and for their kin.
func (b *Both) ReadAbout(ctx context.Context, objects []v1alpha1.Ref) (Reading, error) {
	first := record.MayBeAbout(objects)
	read, err := b.Read(ctx, first)
	if err != nil {
		return read, err
	}
	names := lo.Keyify(lo.Map(objects, func(o v1alpha1.Ref, _ int) string { return o.Name }))
	named := func(o v1alpha1.Ref) bool { return lo.HasKey(names, o.Name) }
	var further []v1alpha1.Ref
	for _, r := range read.Records {
		if around := record.Around(r); slices.ContainsFunc(around, named) {
			further = append(further, around...)
		}
	}
	second := record.MayBeAbout(further)
	unread := func(name string) bool { return second(name) && !first(name) }
	if !b.Files.Index.mayHold(unread) && (read.remote == nil || !b.API.Index.mayHold(unread)) {
		return read, nil
	}
	return b.Read(ctx, func(name string) bool { return first(name) || second(name) })
}

// List implements Store.
func (b *Both) List(ctx context.Context, wanted Filter) (records, damaged []*record.Record, err error) {
	read, err := b.Read(ctx, wanted)
	b.refused(read.Refusal)
	return read.Records, read.Damaged, err
}
