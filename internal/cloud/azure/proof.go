package azure

import (
	"fmt"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
)

// suspect is a recorded leak with what Azure says of it now.
type suspect struct {
	*resource
	origin v1alpha1.Origin
	// parent is the top-level resource: the suspect itself unless it is nested.
	parent *resource
}

// objection says why a leak may not be swept, or nothing if it is proven the cluster's.
func (o owner) objection(s suspect) string {
	own, inherited := o.tags(s.resource), o.tags(s.parent)
	if objection := own.objection(); objection != "" {
		return objection
	}
	switch {
	case s.id.kind == kindRoleAssignment && o.roleComponent(s.resource) != "":
		return ""
	case s.id.isRecord() && own.ours:
		return ""
	case s.id.isRecord():
		return "it lacks the cluster's tag, and a record has no age to tell it from a namesake's"
	case inherited.objection() != "":
		return fmt.Sprintf("it is part of %s, and %s", s.parent.id, inherited.objection())
	case o.foreignLink(s.resource) != "":
		return "it also serves the network " + o.foreignLink(s.resource)
	case !o.proves(s, own.ours || inherited.ours):
		return "nothing proves that it is this cluster's: it lacks the cluster's tag, or lies outside its resource group"
	}
	return ""
}

func (o owner) proves(s suspect, tagged bool) bool {
	atHome := o.livesIn(s.id.group)
	if o.isServiceBalancer(s.id) || s.forService() && o.madeByHyperShift(s.id.group) {
		return true
	}
	switch s.origin {
	case v1alpha1.OriginObject:
		if s.id.kind == kindPrivateZone {
			// A zone named after the base domain alone serves every cluster in a shared group.
			return tagged || o.isOwnZone(s.resource) || o.madeByHyperShift(s.id.group)
		}
		return tagged || !kindOf(s.parent.id.kind).labelled || o.isNamedForCluster(s.parent)
	case v1alpha1.OriginGuest:
		// The guest's users can write any id into a volume, so being named there proves nothing.
		return atHome && (tagged || s.provisioned()) || tagged && o.site.Hosted
	case v1alpha1.OriginTags:
		return atHome && (tagged || s.isOSDisk() || s.provisioned())
	case v1alpha1.OriginInfrastructure:
		return tagged || o.isNamedForCluster(s.parent) || atHome && (s.isOSDisk() || s.provisioned())
	}
	return false
}

// tooNew says why a resource may be a later one of the same name. ages are the group's index, by key.
func tooNew(s suspect, began time.Time, ages map[string]time.Time) string {
	created := s.created()
	for _, other := range []time.Time{ages[s.id.key], s.parent.created(), ages[s.parent.id.key]} {
		if created.IsZero() {
			created = other
		}
	}
	if created.After(began) {
		return fmt.Sprintf("it was created at %s, after the deletion began", created.UTC().Format(time.RFC3339))
	}
	if _, indexed := ages[s.parent.id.key]; created.IsZero() && !indexed {
		return "Azure does not list it yet, so it may be newer than the deletion"
	}
	return ""
}

// groupObjection says why a group's contents forbid deleting it whole.
func (o owner) groupObjection(group *resource, contents []*resource) string {
	if group.ManagedBy != "" {
		return "it is managed by " + group.ManagedBy
	}
	if objection := o.tags(group).objection(); objection != "" {
		return objection
	}
	for _, r := range contents {
		if other := o.tags(r).other; other != "" {
			return fmt.Sprintf("it holds %s, tagged for another cluster, %s", r.id, other)
		}
		if machine, err := parseID(r.ManagedBy); err == nil && !strings.EqualFold(machine.group, group.id.group) {
			return fmt.Sprintf("it holds %s, which %s uses", r.id, r.ManagedBy)
		}
	}
	return ""
}
