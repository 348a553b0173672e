package policy

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Window is the time over which a budget counts.
const Window = time.Hour

// Act is the last time that a cluster was acted on.
type Act struct {
	// Subject is called only for a cluster that has no reservation, since describing a whole fleet is costly.
	Subject func() Subject
	At      time.Time
}

// Acts holds each cluster's last act, by its UID.
type Acts map[types.UID]Act

// Usage is the state of one policy's budget.
type Usage struct {
	Limit int
	// places holds when each counted cluster's place is free again.
	places map[types.UID]time.Time
	// expiries are those times, soonest first.
	expiries []time.Time
}

// Use counts the policy's reservations, and the acts within the window on clusters that it selects, or may.
func Use(p *v1alpha1.TeardownPolicy, acts Acts, now time.Time) Usage {
	u := Usage{Limit: limitOf(p), places: map[types.UID]time.Time{}}
	for _, r := range Unexpired(p.Status.Reservations, now) {
		u.places[r.Cluster] = r.Until.Time
	}
	for cluster, act := range acts {
		if expiry := act.At.Add(Window); expiry.After(now) && (lo.HasKey(u.places, cluster) || selects(p, act.Subject()) != no) {
			u.places[cluster] = lo.Latest(u.places[cluster], expiry)
		}
	}
	u.expiries = slices.SortedFunc(maps.Values(u.places), time.Time.Compare)
	return u
}

func limitOf(p *v1alpha1.TeardownPolicy) int {
	return int(lo.FromPtrOr(p.Spec.MaxClustersPerHour, v1alpha1.DefaultMaxClustersPerHour))
}

// Used counts the clusters.
func (u Usage) Used() int { return len(u.expiries) }

// Exhausted reports whether there is no room for another cluster.
func (u Usage) Exhausted() bool { return u.Used() >= u.Limit }

// Falls is when Used next falls; zero if it is zero.
func (u Usage) Falls() time.Time { return lo.FirstOrEmpty(u.expiries) }

// Placed reports whether a cluster holds a reservation in every budget, so that Admit would let it go on whatever the acts.
func (e Effective) Placed(cluster types.UID, now time.Time) bool {
	return lo.EveryBy(e.Policies, func(p *v1alpha1.TeardownPolicy) bool { return limitOf(p) > 0 && Place(&p.Status, cluster).After(now) })
}

// Admit asks every selecting policy's budget for room. A cluster that a budget
// counts already goes on, unless that budget is zero.
func (e Effective) Admit(cluster types.UID, acts Acts, now time.Time) *Refusal {
	for _, p := range e.Policies {
		u := Use(p, acts, now)
		_, counted := u.places[cluster]
		if !u.Exhausted() || (counted && u.Limit > 0) {
			continue
		}
		refusal := &Refusal{
			Reason:  v1alpha1.HeldBudgetExhausted,
			Message: fmt.Sprintf("TeardownPolicy %s has reached its maxClustersPerHour of %d", p.Name, u.Limit),
		}
		if u.Limit > 0 {
			refusal.Until = u.expiries[u.Used()-u.Limit]
		}
		return refusal
	}
	return nil
}
