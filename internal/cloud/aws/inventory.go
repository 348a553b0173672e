package aws

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/teardown/teardown/api/v1alpha1"
)

// inventory is what one survey has read: a cluster's resources, and what stands among them.
type inventory struct {
	site v1alpha1.Site
	// reach holds the accounts that there are credentials for, the cluster's first.
	reach []string

	mu    sync.Mutex
	items map[itemKey]*item
	// unread holds the kinds that could not be listed.
	unread map[kind]error
}

func (s *session) newInventory() *inventory {
	return &inventory{
		site: s.site, reach: each(s.accounts, func(a *account) string { return a.id }),
		items: map[itemKey]*item{}, unread: map[kind]error{},
	}
}

func (v *inventory) add(k kind, items []*item, err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if err != nil {
		v.unread[k] = err
	}
	for _, it := range items {
		if !v.items[it.key()].seenByOwner() {
			v.items[it.key()] = it
		}
	}
}

func (v *inventory) search(ctx context.Context, a *account, k kind, q query) {
	items, err := a.find(ctx, k, q)
	v.add(k, items, err)
}

func (v *inventory) failure(k kind) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.unread[k]
}

// forgive drops the kinds that match and could not be read in full, together with their errors.
func (v *inventory) forgive(matches func(kind) bool) {
	before := len(v.unread)
	maps.DeleteFunc(v.unread, func(k kind, _ error) bool { return matches(k) })
	if len(v.unread) < before {
		maps.DeleteFunc(v.items, func(key itemKey, _ *item) bool { return matches(key.kind) })
	}
}

func (v *inventory) err() error {
	return errors.Join(each(slices.Sorted(maps.Keys(v.unread)), func(k kind) error {
		return fmt.Errorf("list %s: %w", k, v.unread[k])
	})...)
}

// sorted returns every item, also those that AWS lists as deleted.
func (v *inventory) sorted() []*item {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.SortedFunc(maps.Values(v.items), func(a, b *item) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.id, b.id), cmp.Compare(a.owner, b.owner))
	})
}

func (v *inventory) live() []*item {
	return slices.DeleteFunc(v.sorted(), func(it *item) bool { return it.gone })
}

// unreadFor returns the failure of a read that could have shown whose the item is, what uses it or what goes with it.
func (v *inventory) unreadFor(it *item) error {
	for _, k := range slices.Sorted(maps.Keys(v.unread)) {
		if bearsOn(k, it) {
			return fmt.Errorf("list %s: %w", k, v.unread[k])
		}
	}
	return nil
}

func bearsOn(k kind, it *item) bool {
	if k == kindVPC || (k.isTenant() && (it.kind.isShareable() || it.gateway)) {
		return true
	}
	switch it.kind {
	case kindInstance:
		return k == kindVolume
	case kindVolume, kindInstanceProfile:
		return k == kindInstance
	case kindRecord, kindZone:
		return k == kindRecord || k == kindZone
	case kindEndpointService:
		return k == kindEndpoint
	case kindLoadBalancer:
		return k == kindEndpointService
	case kindRole:
		return k == kindInstanceProfile
	case kindOIDCProvider:
		return k == kindRole
	default:
		return false
	}
}
