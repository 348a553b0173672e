package aws

import (
	"context"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// sighting is the answer for one id: an item, an error, or neither if every account in reach lacks it.
type sighting struct {
	ref  ref
	item *item
	err  error
}

// look fills in the sightings that have no error yet. A list proves presence only, so each id that it lacks is then read by itself.
func (s *session) look(ctx context.Context, sightings []sighting) {
	accounts := func(i int) []*account { return s.accountsFor(sightings[i].ref) }
	lookInLists(ctx, sightings, accounts)
	lookDirectly(ctx, sightings, accounts)
}

func (s *session) accountsFor(r ref) []*account {
	if r.account != "" {
		return []*account{s.account(r.account)}
	}
	if r.reusable {
		return s.accounts[:1]
	}
	return s.accounts
}

// lookInLists asks for all kinds at once, in batches. accounts says where each sighting may be.
func lookInLists(ctx context.Context, sightings []sighting, accounts func(i int) []*account) {
	type place struct {
		account *account
		kind    kind
	}
	wanted := map[place]map[string][]*sighting{}
	for i := range sightings {
		seen := &sightings[i]
		if seen.err != nil {
			continue
		}
		for _, a := range accounts(i) {
			at := place{a, seen.ref.kind}
			if wanted[at] == nil {
				wanted[at] = map[string][]*sighting{}
			}
			wanted[at][seen.ref.id] = append(wanted[at][seen.ref.id], seen)
		}
	}
	var wg sync.WaitGroup
	var mu sync.Mutex
	for at, byID := range wanted {
		wg.Go(func() {
			var items []*item
			var err error
			for batch := range slices.Chunk(slices.Sorted(maps.Keys(byID)), at.kind.traits().batch) {
				if !isOutage(err) {
					items, err = at.account.find(ctx, at.kind, query{ids: batch})
				}
				mu.Lock()
				noteBatch(byID, batch, items, err)
				mu.Unlock()
			}
		})
	}
	wg.Wait()
}

func noteBatch(byID map[string][]*sighting, batch []string, items []*item, err error) {
	if err != nil {
		for _, id := range batch {
			for _, seen := range byID[id] {
				seen.err = err
			}
		}
	}
	for _, it := range items {
		for _, name := range it.names() {
			for _, seen := range byID[name] {
				// Only the owner of something shared sees its tags and can delete it.
				if seen.item == nil || seen.item.seenBy.id != seen.item.owner {
					seen.item = it
				}
			}
		}
	}
}

// lookDirectly reads each id that has no answer yet. After an outage it reads no more.
func lookDirectly(ctx context.Context, sightings []sighting, accounts func(i int) []*account) {
	g, alive := errgroup.WithContext(ctx)
	g.SetLimit(parallelCalls)
	for i := range sightings {
		seen := &sightings[i]
		if seen.item != nil || seen.err != nil || seen.ref.kind.traits().batch == oneByOne {
			continue
		}
		g.Go(func() error {
			for _, a := range accounts(i) {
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
