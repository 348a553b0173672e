package azure

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/teardown/teardown/api/v1alpha1"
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

func (v *survey) roleScopes() []roleScope {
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
	o := v.cluster()
	for _, g := range v.groups() {
		if g.main {
			add(g.name, mainComponents)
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
	add(v.infra.DNSZoneResourceGroup, dnsComponents)
	addGroupOf(o.site.PublicZoneID, dnsComponents)
	return scopes
}

func (v *survey) unknownRoles(scope roleScope, cause error) {
	for _, component := range scope.components {
		v.unknown(scope.id.member(kindRoleAssignment, roleName(v.infra.Site.InfraID, component, scope.id.path)), cause)
	}
}

func (v *survey) surveyRoles(ctx context.Context) {
	absent := keysOf(v.targets, func(t *target) bool { return t.State == v1alpha1.ResourceAbsent })
	whole := keysOf(v.targets, func(t *target) bool { return t.id.kind == kindGroup && !t.Spared })
	for _, scope := range v.roleScopes() {
		if absent[scope.id.key] {
			continue
		}
		listed, err := v.list(ctx, scope.id.collection(kindRoleAssignment), kindRoleAssignment, url.Values{"$filter": {"atScope()"}})
		if err != nil && !provesAbsent(err, scope.id) {
			v.problem(fmt.Errorf("listing role assignments on resource group %s: %w", scope.id.name, err))
			if !whole[scope.id.key] {
				v.unknownRoles(scope, err)
			}
		}
		for _, r := range listed {
			// Spelled as the scope was given, so that the id alone proves it in a later sweep.
			id := scope.id.member(kindRoleAssignment, r.id.name)
			if id.key != r.id.key {
				continue
			}
			r.id = id
			if component := v.roleComponent(r); component != "" {
				v.judgeRole(ctx, r, component, listed)
			}
		}
	}
}

// judgeRole keeps an assignment that a neighbour depends on. HyperShift makes none
// where the identity already has the role, so clusters that share an identity
// and a group all lean on the first one's assignment.
func (v *survey) judgeRole(ctx context.Context, r *resource, component string, sameScope []*resource) {
	t := v.add(r, "HyperShift's name for the role of "+component)
	var leaning []owner
	for _, n := range v.infra.Neighbours {
		if !refersTo(n, r.id.groupID()) {
			continue
		}
		if (owner{n}).roleComponent(r) != "" {
			t.retain("it could as well belong to cluster " + siteName(n))
			return
		}
		if !slices.ContainsFunc(sameScope, func(other *resource) bool { return owner{n}.roleComponent(other) == component }) {
			leaning = append(leaning, owner{n})
		}
	}
	if len(leaning) == 0 || uuid.Validate(r.Properties.PrincipalID) != nil {
		return
	}
	held, err := v.list(ctx, "/subscriptions/"+v.subscription+"/providers/"+kindOf(kindRoleAssignment).spelling, kindRoleAssignment,
		url.Values{"$filter": {"principalId eq '" + r.Properties.PrincipalID + "'"}})
	if err != nil {
		err = fmt.Errorf("checking who else uses the identity of %s: %w", component, err)
		v.problem(err)
		t.spare(v.credentials.describe(err))
	}
	for _, n := range leaning {
		if slices.ContainsFunc(held, func(other *resource) bool { return n.roleComponent(other) != "" }) {
			t.retain("cluster " + siteName(n.site) + " has the same identity and depends on it")
		}
	}
}
