package workload

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
)

// Judgement is what clean-up would make of one reading. Its zero value holds nothing.
type Judgement struct {
	items  []item
	unread map[Class]error
}

// Judge applies the one judgement to a reading. It adds to the terms what the
// inventory says: clean-up is consent to lose the data that it names and does not retain.
func (r Reading) Judge(terms judge.Terms) Judgement {
	terms.Kept, terms.Consented, terms.IncludeData = map[string]string{}, map[string]bool{}, false
	for _, resource := range r.Inventory.Resources {
		if resource.State == v1alpha1.ResourceRetained {
			terms.Kept[resource.ID] = resource.Reason
		} else {
			terms.Consented[resource.ID] = true
		}
	}
	j := Judgement{items: r.items(), unread: r.found.Unread}
	things := lo.Map(j.items, func(it item, _ int) judge.Thing { return it.Thing })
	for i, verdict := range judge.Judge(things, terms) {
		j.items[i].verdict = verdict
	}
	return j
}

// Going returns what clean-up removes. The ids are those that Terms.Shown goes by.
func (j Judgement) Going() []v1alpha1.CloudResource {
	var going []v1alpha1.CloudResource
	for _, it := range j.items {
		if it.verdict.Delete {
			going = append(going, it.shown()...)
		}
	}
	return lo.UniqBy(going, func(r v1alpha1.CloudResource) string { return r.ID })
}

// Spared returns what clean-up leaves alone, with the reasons.
func (j Judgement) Spared() []v1alpha1.Spared { return j.spared(func(item) bool { return true }) }

// Exposed returns the part of Spared that HyperShift's clean-up, which deletes every object, would destroy.
func (j Judgement) Exposed() []v1alpha1.Spared { return j.spared(item.exposed) }

// Safe returns the rest of Spared.
func (j Judgement) Safe() []v1alpha1.Spared {
	return j.spared(func(it item) bool { return !it.exposed() })
}

// BeyondHyperShift names what clean-up removes and HyperShift's would leave.
func (j Judgement) BeyondHyperShift() []string {
	return lo.FilterMap(j.items, func(it item, _ int) (string, bool) { return it.Name, it.verdict.Delete && it.class.isEntrance() })
}

// Unread says which lists failed.
func (j Judgement) Unread() []string {
	var failures []string
	for _, class := range classes {
		if err := j.unread[class]; err != nil {
			failures = append(failures, err.Error())
		}
	}
	return failures
}

func (j Judgement) spared(wanted func(item) bool) []v1alpha1.Spared {
	var spared []v1alpha1.Spared
	for _, it := range j.items {
		if it.verdict.Delete || !wanted(it) {
			continue
		}
		for _, r := range it.shown() {
			if it.verdict.Lasting {
				r.State = v1alpha1.ResourceRetained
			}
			spared = append(spared, v1alpha1.Spared{CloudResource: r, Why: it.verdict.Why, Reason: it.verdict.Reason})
		}
	}
	return lo.UniqBy(spared, func(s v1alpha1.Spared) string { return s.ID })
}

// shown is how a plan lists the item: by its cloud resources or, where it has none, by its own
// name. An IngressController that has a load balancer is listed with that Service.
func (it item) shown() []v1alpha1.CloudResource {
	if len(it.resources) > 0 || (it.class == ClassIngressControllers && len(it.Aliases) > 0) {
		return it.resources
	}
	return []v1alpha1.CloudResource{{Type: it.object.Kind, ID: it.Key, State: v1alpha1.ResourceUnknown, Data: !it.Stateless}}
}

// exposed is false for storage that HyperShift's deletes do not reach. It deletes no volume or content but through a claim or snapshot.
func (it item) exposed() bool {
	unclaimed := it.policy != nil && it.policy.Object == it.object
	return !it.survives && !unclaimed
}

// leaks reports whether the item is spared although something of it may be left in the cloud that should not be.
func (it item) leaks() bool {
	return !it.verdict.Delete && !it.verdict.Lasting && (len(it.resources) > 0 || it.class.balances())
}
