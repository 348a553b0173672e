package aws

import (
	"fmt"
	"slices"
)

// verdict is what is to become of an item.
type verdict struct {
	// doomed items are to be deleted; the rest stay.
	doomed bool
	// retained is the user's or a neighbour's, as opposed to a leak.
	retained bool
	// ours is true if the item is proven the cluster's, whether or not it is doomed.
	ours bool
	// reported items are the caller's concern; the rest are only surroundings.
	reported bool
	reason   string
}

// plan holds a verdict for every live item of a survey, and who needs whom.
type plan struct {
	// items are in the order of deletion.
	items    []*item
	verdicts map[*item]*verdict
	byName   map[string][]*item
	// wholes maps a network interface to what it was made for, which may be gone.
	wholes map[string]*item
	// uses and routes are the edges of the same names on item, with those that only a survey shows.
	uses, routes map[*item][]*item
}

// newPlan takes a first verdict on each item, then spares whatever those that stay still need.
func newPlan(v *survey, decide func(*item) verdict) *plan {
	p := &plan{verdicts: map[*item]*verdict{}, byName: map[string][]*item{}, wholes: map[string]*item{}}
	all := v.sorted()
	for _, it := range all {
		for _, part := range it.parts {
			if p.wholes[part] == nil || !it.gone {
				p.wholes[part] = it
			}
		}
	}
	for _, it := range all {
		if it.gone {
			continue
		}
		first := decide(it)
		p.items, p.verdicts[it] = append(p.items, it), &first
		for _, name := range it.names() {
			p.byName[name] = append(p.byName[name], it)
		}
	}
	p.link()
	p.spareUnseen(v)
	p.spareNeeded(v.owners())
	p.spareAttached()
	return p
}

func (p *plan) named(names ...string) []*item {
	var items []*item
	for _, name := range names {
		items = append(items, p.byName[name]...)
	}
	return items
}

func (p *plan) ofKind(k kind) []*item {
	return slices.DeleteFunc(slices.Clone(p.items), func(it *item) bool { return it.kind != k })
}

func (p *plan) link() {
	p.uses, p.routes = map[*item][]*item{}, map[*item][]*item{}
	shares, tables := p.ofKind(kindShare), p.ofKind(kindRouteTable)
	for _, it := range p.items {
		p.uses[it], p.routes[it] = p.named(slices.Concat(it.uses, it.vpcs, it.parts)...), p.named(it.routes...)
		if len(it.vpcs) > 0 && it.kind != kindVPC {
			p.uses[it] = append(p.uses[it], shares...)
		}
		if it.kind == kindSubnet {
			p.uses[it] = append(p.uses[it], tablesOf(it, tables)...)
		}
		if it.kind == kindSecurityGroup {
			for _, group := range p.named(it.uses...) {
				if group != it && !slices.Contains(group.referrers, it) {
					group.referrers = append(group.referrers, it)
				}
			}
		}
	}
	for _, it := range p.items {
		for _, holder := range p.named(it.attachedTo...) {
			p.uses[holder] = append(p.uses[holder], it)
		}
	}
}

// tablesOf returns a subnet's own route table, or else its VPC's main one.
func tablesOf(subnet *item, tables []*item) []*item {
	var main []*item
	for _, table := range tables {
		if slices.Contains(table.subnets, subnet.id) {
			return []*item{table}
		}
		if slices.Contains(subnet.vpcs, table.parent) {
			main = append(main, table)
		}
	}
	return main
}

// isPart is true for an item that comes and goes with another, and has no life of its own.
func (p *plan) isPart(it *item, reach []string) bool {
	if it.kind == kindInterface {
		return p.wholes[it.id] != nil || (it.managed && slices.Contains(reach, it.owner))
	}
	return it.parent != ""
}

// needs lists all that cannot go while an item stays. With traffic, that includes its way out of the VPC.
func (p *plan) needs(it *item, traffic bool) []*item {
	needed, seen := []*item{it}, map[*item]bool{it: true}
	for i := 0; i < len(needed); i++ {
		next := p.uses[needed[i]]
		if traffic {
			next = slices.Concat(next, p.routes[needed[i]])
		}
		for _, n := range next {
			if !seen[n] {
				seen[n], needed = true, append(needed, n)
			}
		}
	}
	return needed[1:]
}

// spareUnseen stops the deletions that a failed read would have had to justify.
func (p *plan) spareUnseen(v *survey) {
	for k := range kindInstanceProfile {
		if v.unread[k] == nil || k == kindBucket || k == kindVolume || k == kindSnapshot {
			continue
		}
		for _, it := range p.items {
			atRisk := k == kindVPC || (k == kindRecord && it.kind == kindRecord) || (k != kindRecord && (it.kind.isShareable() || it.gateway))
			if d := p.verdicts[it]; d.doomed && atRisk {
				d.doomed, d.reason = false, fmt.Sprintf("what else needs it is not known: %v", v.unread[k])
			}
		}
	}
}

func (p *plan) spareNeeded(o owners) {
	var staying []*item
	for _, it := range p.items {
		// The default group of someone else's VPC is theirs, rules and all.
		foreignDefault := it.kind == kindSecurityGroup && !o.inOwnVPC(it)
		if !p.verdicts[it].doomed && (!p.isPart(it, o.reach) || foreignDefault) {
			staying = append(staying, it)
		}
	}
	// What a neighbour needs is retained, so neighbours have the first word.
	for _, neighbours := range []bool{true, false} {
		for _, it := range staying {
			own := p.verdicts[it]
			if (own.retained && own.ours) != neighbours {
				continue
			}
			for _, needed := range p.needs(it, it.kind.isWorkload() || !own.ours || own.retained) {
				if d := p.verdicts[needed]; d.doomed {
					d.doomed, d.retained, d.reason = false, neighbours, fmt.Sprintf("%s stays and needs it", it)
				}
			}
		}
	}
}

// spareAttached keeps what is attached to anything not known to be going, inside the survey or not.
func (p *plan) spareAttached() {
	for _, it := range p.items {
		for _, holder := range it.attachedTo {
			if d := p.verdicts[it]; d.doomed && !p.isGoing(holder, it) {
				d.doomed, d.reason = false, "it is attached to "+holder
			}
		}
	}
}

func (p *plan) isGoing(holder string, attached *item) bool {
	if whole := p.wholes[holder]; whole != nil {
		return whole.gone || p.verdicts[whole].doomed
	}
	return slices.ContainsFunc(p.items, func(it *item) bool {
		// An address names a load balancer's interface, and the load balancer names the address.
		return p.verdicts[it].doomed && (it.isNamed(holder) || slices.Contains(it.uses, attached.id))
	}) || slices.ContainsFunc(p.named(holder), func(it *item) bool { return it.managed })
}
