package removal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
)

// spell returns the terms with their ids as the cloud's keys. What holds a kept or
// named resource is kept with it, even where a list that lags does not show that resource.
func spell(terms judge.Terms, provider string) judge.Terms {
	holders := func(id string) []string {
		if driver := cloud.Lookup(provider); driver != nil {
			return driver.Holders(id)
		}
		return nil
	}
	kept, named := keyed(terms.Kept, provider), keyed(terms.Named, provider)
	for _, id := range slices.Sorted(maps.Keys(terms.Kept)) {
		for _, holder := range holders(id) {
			key := cloud.Key(provider, holder)
			kept[key] = cmp.Or(kept[key], "it holds "+id+", which stays: "+terms.Kept[id])
		}
	}
	for _, id := range slices.Sorted(maps.Keys(terms.Named)) {
		for _, holder := range holders(id) {
			key := cloud.Key(provider, holder)
			named[key] = cmp.Or(named[key], terms.Named[id])
		}
	}
	terms.Kept, terms.Named = kept, named
	terms.Consented, terms.Shown = keyed(terms.Consented, provider), keyed(terms.Shown, provider)
	terms.Management = keyed(terms.Management, provider)
	return terms
}

// keyed keeps a nil map nil, since a nil Shown differs from an empty one.
func keyed[V any](byID map[string]V, provider string) map[string]V {
	if byID == nil {
		return nil
	}
	byKey := make(map[string]V, len(byID))
	for id, value := range byID {
		byKey[cloud.Key(provider, id)] = value
	}
	return byKey
}
