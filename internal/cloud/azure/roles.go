package azure

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// HyperShift's components, by the group on which its CLI gives them a role.
var (
	mainComponents     = []string{"cpo", "capz", "cloud-provider", "azure-file", "azure-disk", "ingress", "cncc", "ciro", "ciroWI", "azure-diskWI", "azure-fileWI"}
	networkComponents  = []string{"cpo", "capz", "cloud-provider", "azure-file", "ingress", "cncc"}
	securityComponents = []string{"cpo", "cloud-provider", "azure-file"}
	dnsComponents      = []string{"ingress"}
)

func roleName(infraID, component, scope string) string {
	return uuid.NewSHA1(uuid.NameSpaceDNS, []byte(infraID+"-"+component+"-"+scope)).String()
}

// roleComponent says which component an assignment was made for, if it was made for this cluster.
// The name hashes the scope as it was spelled then, so every known spelling is tried.
func (o owner) roleComponent(r *resource) string {
	scopes := []string{r.Properties.Scope}
	for _, group := range []string{r.id.group, o.site.ResourceGroup} {
		if strings.EqualFold(group, r.id.group) {
			scopes = append(scopes, "/subscriptions/"+r.id.subscription+"/resourceGroups/"+group)
		}
	}
	for _, component := range mainComponents {
		if slices.ContainsFunc(scopes, func(scope string) bool {
			return strings.EqualFold(r.id.name, roleName(o.site.InfraID, component, scope))
		}) {
			return component
		}
	}
	return ""
}

type roleScope struct {
	id         resourceID
	components []string
}

func (v *surveyor) roleScopes() []roleScope {
	var scopes []roleScope
	add := func(group string, components []string) {
		id, err := groupID(v.subscriptionID(), group)
		if err != nil {
			return
		}
		i := slices.IndexFunc(scopes, func(s roleScope) bool { return s.id.key == id.key })
		if i < 0 {
			i, scopes = len(scopes), append(scopes, roleScope{id: id})
		}
		scopes[i].components = slices.Compact(slices.Sorted(slices.Values(slices.Concat(scopes[i].components, components))))
	}
	addGroupOf := func(text string, components []string) {
		if id, err := parseID(text); err == nil && strings.EqualFold(id.subscription, v.subscriptionID()) {
			add(id.group, components)
		}
	}
	o := v.owner
	for _, group := range o.groups() {
		if o.isMainGroup(group) {
			add(group, mainComponents)
		}
	}
	add(o.networkGroup(), networkComponents)
	addGroupOf(o.site.Network, networkComponents)
	add(o.securityGroup(), securityComponents)
	for _, ref := range o.site.References {
		if id, err := parseID(ref); err == nil && id.kind == kindSecurityGroup {
			addGroupOf(ref, securityComponents)
		}
	}
	add(v.provider.options.DNSZoneResourceGroup, dnsComponents)
	addGroupOf(o.site.PublicZoneID, dnsComponents)
	return scopes
}

func (s *session) rolesOn(ctx context.Context, group resourceID) ([]*resource, error) {
	listed, err := s.list(ctx, group.collection(kindRoleAssignment), kindRoleAssignment, url.Values{"$filter": {"atScope()"}})
	if err != nil && !provesAbsent(err, group) {
		return nil, fmt.Errorf("listing role assignments on resource group %s: %w", group.name, err)
	}
	return listed, nil
}

// readRoles finds the assignments that HyperShift's CLI made for the cluster.
func (v *surveyor) readRoles(ctx context.Context) {
	for _, scope := range v.roleScopes() {
		if v.absent[scope.id.key] {
			continue
		}
		listed, err := v.arm.rolesOn(ctx, scope.id)
		if err != nil {
			v.problem(err)
			v.presumeRoles(scope, err)
		}
		for _, r := range listed {
			// The id is spelled as the scope was given, so that it alone is proof in a later sweep.
			id := scope.id.member(kindRoleAssignment, r.id.name)
			if id.key != r.id.key {
				continue
			}
			r.id = id
			if v.roleComponent(r) != "" && (!v.provider.hasDeleted(id) || !v.arm.read(ctx, id).absent()) {
				v.add(r)
			}
		}
	}
}

// readRoleUsers finds the neighbours that depend on the cluster's assignments. HyperShift makes none where the
// identity already has the role, so clusters that share an identity and a group all lean on the first one's.
func (v *surveyor) readRoleUsers(ctx context.Context) {
	for _, it := range v.sorted() {
		if it.id.kind != kindRoleAssignment || v.neighbours.referrer(it.id.groupID()) == "" || uuid.Validate(it.Properties.PrincipalID) != nil {
			continue
		}
		var err error
		it.neededBy, err = v.leaningOn(ctx, it)
		if err != nil {
			v.unreadable(it, fmt.Errorf("checking who else uses the identity of %s: %w", it.id, err))
		}
	}
}

// leaningOn names a neighbour that has the assignment's identity, and no assignment of its own on that group.
func (v *surveyor) leaningOn(ctx context.Context, role *item) (string, error) {
	assigned, err := v.arm.listAll(ctx, kindRoleAssignment, url.Values{"$filter": {"principalId eq '" + role.Properties.PrincipalID + "'"}})
	if err != nil {
		return "", err
	}
	group, component := role.id.groupID(), v.roleComponent(role.resource)
	sharing := slices.DeleteFunc(slices.Clone(v.neighbours), func(n neighbour) bool {
		return !n.refersTo(group) || !slices.ContainsFunc(assigned, func(other *resource) bool { return n.roleComponent(other) != "" })
	})
	if len(sharing) == 0 {
		return "", nil
	}
	sameScope, err := v.arm.rolesOn(ctx, group)
	return sharing.first(func(n neighbour) bool {
		return !slices.ContainsFunc(sameScope, func(other *resource) bool { return n.roleComponent(other) == component })
	}), err
}
