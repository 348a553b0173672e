package oracle

import (
	"slices"
	"testing"

	"github.com/samber/lo"
)

func TestTheDefaultSeedsReachEveryVariation(t *testing.T) {
	cases := lo.Times(len(MachineFates)*len(ways), func(seed int) Case { return draw(seed, MachineFates, false) })
	for _, fate := range MachineFates {
		for _, way := range ways {
			if !slices.ContainsFunc(cases, func(c Case) bool { return c.Fate == fate && c.Way == way }) {
				t.Errorf("no seed is %s and %s", fate, way)
			}
		}
	}
	for name, is := range map[string]func(Case) bool{
		"joined after some machines":    func(c Case) bool { return c.Way == Late && c.Hold == Straggler },
		"joined after all machines":     func(c Case) bool { return c.Hold == Finalizer },
		"hit in part":                   func(c Case) bool { return c.Hold == NoHold && len(c.Hit) > 0 && len(c.Hit) < c.Machines },
		"hosted, with its namespace":    func(c Case) bool { return c.Hosted && !c.KeepNamespace },
		"hosted, with a guest's leak":   func(c Case) bool { return c.Hosted && c.GuestLeaves() },
		"plain, with an unread leak":    func(c Case) bool { return !c.Hosted && !c.Readable && c.GuestLeaves() },
		"with a readable volume":        func(c Case) bool { return c.Readable && c.Volume },
		"with a readable load balancer": func(c Case) bool { return c.Readable && c.LoadBalancer },
		"healthy, watched and clean":    func(c Case) bool { return c.Hosted && c.Fate == Healthy && c.Way.watched() && !c.GuestLeaves() },
		"repaired, watched and clean":   func(c Case) bool { return c.Hosted && c.Fate == Repaired && c.Way.watched() && !c.GuestLeaves() },
		"a stripped Cluster":            func(c Case) bool { return !c.Hosted && c.Fate == StrippedCluster },
		"a stripped HostedCluster":      func(c Case) bool { return c.Hosted && c.Fate == StrippedCluster },
	} {
		if !slices.ContainsFunc(cases, is) {
			t.Errorf("no seed is %s", name)
		}
	}
}
