package aws

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/samber/lo"
	"golang.org/x/sync/errgroup"
)

// sighting is the answer for one id: an item, an error, or neither if each of the accounts lacks it.
type sighting struct {
	ref      ref
	accounts []*account
	item     *item
	err      error
}

// look fills in the sightings that have no error yet. A list proves presence only, so each id that it lacks is then read by itself.
func look(ctx context.Context, sightings []*sighting) {
	lookInLists(ctx, sightings)
	lookDirectly(ctx, sightings)
}

// newSighting picks the accounts in which an id may be.
func (s *session) newSighting(r ref) *sighting {
	seen := &sighting{ref: r, accounts: s.accounts}
	if r.account != "" {
		seen.accounts = []*account{s.account(r.account)}
	} else if r.reusable {
		seen.accounts = s.accounts[:1]
	}
	return seen
}

// lookInLists asks for all kinds at once, in batches.
func lookInLists(ctx context.Context, sightings []*sighting) {
	type list struct {
		account *account
		kind    kind
	}
	wanted := map[list][]*sighting{}
	for _, seen := range lo.Filter(sightings, func(seen *sighting, _ int) bool { return seen.err == nil }) {
		for _, a := range seen.accounts {
			in := list{a, seen.ref.kind}
			wanted[in] = append(wanted[in], seen)
		}
	}
	var wg sync.WaitGroup
	var mu sync.Mutex
	for in, all := range wanted {
		wg.Go(func() {
			var items []*item
			var err error
			for batch := range slices.Chunk(all, in.kind.traits().batch) {
				if !isOutage(err) {
					items, err = in.account.find(ctx, in.kind, query{ids: lo.Uniq(each(batch, func(seen *sighting) string { return seen.ref.id }))})
				}
				mu.Lock()
				noteBatch(batch, items, err)
				mu.Unlock()
			}
		})
	}
	wg.Wait()
}

func noteBatch(batch []*sighting, items []*item, err error) {
	for _, seen := range batch {
		seen.err = cmp.Or(err, seen.err)
		for _, it := range items {
			if it.isNamed(seen.ref.id) && !seen.item.seenByOwner() {
				seen.item = it
			}
		}
	}
}

// lookDirectly reads each id that has no answer yet. After an outage it reads no more.
func lookDirectly(ctx context.Context, sightings []*sighting) {
	g, alive := errgroup.WithContext(ctx)
	g.SetLimit(parallelCalls)
	for _, seen := range sightings {
		if seen.item != nil || seen.err != nil || seen.ref.kind.traits().batch == oneByOne {
			continue
		}
		g.Go(func() error {
			for _, a := range seen.accounts {
				seen.err = context.Cause(alive)
				if seen.err == nil {
					seen.item, seen.err = a.read(alive, seen.ref.kind, seen.ref.id)
				}
				if seen.item != nil || seen.err != nil {
					break
				}
			}
			if isOutage(seen.err) {
				return seen.err
			}
			return nil
		})
	}
	// Each sighting has its own error.
	_ = g.Wait()
}

// read asks for one resource by its id. It returns neither an item nor an error if AWS says that there is none.
func (a *account) read(ctx context.Context, k kind, id string) (*item, error) {
	items, err := a.find(ctx, k, query{ids: []string{id}, direct: true})
	if len(items) == 0 {
		return nil, ignoreNotFound(err)
	}
	return items[0], nil
}
