package assess

import (
	"time"

	"github.com/samber/lo"
)

// Outage is a time in which the management API could not be reached. Nothing was seen in it, and no controller could work.
type Outage struct{ From, To time.Time }

// skipping moves the start of a period on by the outages since then, which do not count towards it.
func skipping(from time.Time, outages []Outage) time.Time {
	start := from
	for _, outage := range outages {
		if outage.To.After(start) {
			from = from.Add(outage.To.Sub(lo.Latest(outage.From, start)))
		}
	}
	return from
}

// LoseSight starts the count of each provider's downtime again at the end of an outage, which may be what stopped it.
func (f *Facts) LoseSight(until time.Time) {
	f.ProviderDown = nil
	f.ProviderRan = lo.MapValues(f.ProviderRan, func(time.Time, string) time.Time { return until })
}
