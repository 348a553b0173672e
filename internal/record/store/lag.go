package store

import (
	"context"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// saveInCluster saves a large record of a deletion under way, which the cluster has, there alone. The cluster takes
// only the parts that have changed, where a file is written whole. It returns nil if the file has to be written now.
func (b *Both) saveInCluster(ctx context.Context, r *record.Record) *record.Record {
	_, inCluster := b.inCluster.Load(r.Name)
	if !inCluster || !b.Files.Memory.holds(r.Name) || r.Status.State == v1alpha1.StateGone {
		return nil
	}
	merged, err := b.API.Save(ctx, r)
	if err != nil {
		return nil
	}
	b.lagging.Store(r.Name, true)
	return merged
}

// CatchUp writes the files that lag behind the cluster's records. One that fails is made up for by each reader's merge.
func (b *Both) CatchUp(ctx context.Context) {
	for key := range b.lagging.Range {
		b.lagging.Delete(key)
		name, _ := key.(string)
		if last := b.API.Memory.take(name).record; last != nil {
			_, _ = b.Files.save(ctx, last, unnoted)
		}
	}
}
