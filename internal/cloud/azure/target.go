package azure

import (
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// target is a resource up for deletion, with what has become of it.
type target struct {
	cloud.Finding
	id       resourceID
	resource *resource
	rank     int
	failed   bool
}

func (o owner) newTarget(r *resource, reason string) *target {
	return &target{Finding: r.finding(reason), id: r.id, resource: r, rank: o.rank(r.id)}
}

func (o owner) rank(id resourceID) int {
	if id.kind == kindGroup {
		return o.groupRank(id.name)
	}
	return kindOf(id.kind).rank
}

// doomed reports that the target is still to be deleted.
func (t *target) doomed() bool {
	return t.State == v1alpha1.ResourcePresent && !t.Spared && !t.failed
}

func (t *target) spare(reason string) { t.Spared, t.Reason = true, reason }

func (t *target) retain(reason string) {
	t.spare(reason)
	t.State = v1alpha1.ResourceRetained
}

func (t *target) fail(p *Provider, err error) { t.failed, t.Reason = true, p.credentials.describe(err) }

func (t *target) gone(how string) {
	t.State, t.Reason, t.Spared, t.failed = v1alpha1.ResourceAbsent, how, false, false
}

// keySet holds ids by key, and stands for everything below them too.
type keySet map[string]bool

func keysOf(targets []*target, keep func(*target) bool) keySet {
	set := keySet{}
	for _, t := range targets {
		if keep(t) {
			set[t.id.key] = true
		}
	}
	return set
}

func (set keySet) covers(id string) bool {
	for key := strings.ToLower(id); key != ""; key = key[:max(strings.LastIndex(key, "/"), 0)] {
		if set[key] {
			return true
		}
	}
	return false
}

// spareInUse spares whatever is used by something that stays. That can keep a
// further resource in use, so it repeats until nothing changes.
func (o owner) spareInUse(targets []*target) {
	for changed := true; changed; {
		changed = false
		going := keysOf(targets, (*target).doomed)
		for _, t := range targets {
			if !t.doomed() {
				continue
			}
			if user := o.userOutside(t.resource, going); user != "" {
				t.spare("it is attached to " + user + ", which is not being deleted")
			} else if kept := sparedWithin(t, targets); kept != "" {
				t.spare(kept)
			}
			changed = changed || t.Spared
		}
	}
}

// sparedWithin says what would be lost with a group although it was spared.
func sparedWithin(group *target, targets []*target) string {
	if group.id.kind != kindGroup {
		return ""
	}
	for _, t := range targets {
		if t.Spared && group.id.holds(t.id.key) {
			return "it holds " + t.id.String() + ", which stays: " + t.Reason
		}
	}
	return ""
}

func (o owner) userOutside(r *resource, going keySet) string {
	for _, user := range r.users() {
		if _, detachable := o.serviceFrontend(r); !going.covers(user) && !detachable {
			return user
		}
	}
	return ""
}

// serviceFrontend returns where a Service's public IP hangs on the cluster's own load
// balancer. That balancer also carries egress and so outlives the Service.
func (o owner) serviceFrontend(r *resource) (resourceID, bool) {
	frontend, err := parseID(r.Properties.IPConfiguration.ID)
	return frontend, err == nil && r.forService() && r.id.kind == kindPublicIP && frontend.top().kind == kindLoadBalancer &&
		o.livesIn(frontend.group) && strings.EqualFold(frontend.top().name, o.site.InfraID)
}
