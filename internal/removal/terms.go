package removal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
)

// spell returns the terms with their ids as the cloud's keys. What holds a kept or
// named resource is kept with it, even where a list that lags does not show that resource.
func spell(terms judge.Terms, provider string) judge.Terms {
	terms.Kept = withHolders(terms.Kept, provider, func(id, why string) string { return "it holds " + id + ", which stays: " + why })
	terms.Named = withHolders(terms.Named, provider, func(_, claimant string) string { return claimant })
	terms.Consented, terms.Shown = keyed(terms.Consented, provider), keyed(terms.Shown, provider)
	terms.Management = keyed(terms.Management, provider)
	return terms
}

// withHolders is keyed, with an entry added for whatever contains one of the resources.
func withHolders(byID map[string]string, provider string, inherit func(id, value string) string) map[string]string {
	byKey, driver := keyed(byID, provider), cloud.Lookup(provider)
	if driver == nil {
		return byKey
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		for _, holder := range driver.Holders(id) {
			key := driver.Key(holder)
			byKey[key] = cmp.Or(byKey[key], inherit(id, byID[id]))
		}
	}
	return byKey
}

// keyed keeps a nil map nil, since a nil Shown differs from an empty one.
func keyed[V any](byID map[string]V, provider string) map[string]V {
	if byID == nil {
		return nil
	}
	return lo.MapKeys(byID, func(_ V, id string) string { return cloud.Key(provider, id) })
}
