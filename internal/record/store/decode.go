package store

import (
	"context"
	"errors"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/sync/errgroup"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// decode makes a record of any text. What is wrong with it is its Flaw.
func decode(data []byte) *record.Record {
	r := &record.Record{}
	_ = r.UnmarshalJSON(data) // it never fails
	switch where := "teardownrecord/" + r.Name; {
	case record.Damaged(r):
	case r.Kind != record.Kind || r.GroupVersionKind().Group != v1alpha1.GroupVersion.Group:
		// A plan or a list of leaks mentions a cluster, and holds no wish.
		return record.Unreadable(r.Name, where, errors.New("it is not a "+record.Kind))
	case r.Spec.Target.Kind == "" || r.Spec.Target.Name == "":
		r.Flaw = &v1alpha1.Flaw{Damaged: true, Where: where, What: "it names no target", Text: strings.ToLower(string(data))}
	}
	return r
}

// readable turns a stored record, which may be nil, into the answer of Get.
func readable(r *record.Record) (*record.Record, error) {
	switch {
	case r == nil:
		return nil, ErrNotFound
	case record.Damaged(r):
		return nil, r.Flaw.Err()
	default:
		return r, nil
	}
}

// sortOut turns stored records into the answer of List.
func sortOut(stored []*record.Record) (records, damaged []*record.Record) {
	records, damaged = record.SplitDamaged(stored)
	return record.Distinct(records), damaged
}

func byName(records []*record.Record) map[string]*record.Record {
	return lo.KeyBy(records, func(r *record.Record) string { return r.Name })
}

// readEach reads side by side, keeps the order, and leaves out what read returns nil for.
func readEach(ctx context.Context, from []string, workers int, read func(string) *record.Record) ([]*record.Record, error) {
	records := make([]*record.Record, len(from))
	var group errgroup.Group
	group.SetLimit(workers)
	for i := range from {
		group.Go(func() error {
			if ctx.Err() == nil {
				records[i] = read(from[i])
			}
			return ctx.Err()
		})
	}
	err := group.Wait()
	return lo.Compact(records), err
}
