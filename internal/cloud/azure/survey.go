package azure

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// survey is one look at a cluster's resources. It fills an inventory, and notes what it could not read.
type survey struct {
	inventory
	provider *Provider
	// arm is nil if the subscription was not proven.
	arm   *session
	scope cloud.Scope

	unseen             []cloud.Finding
	warnings, problems []string
}

// Survey implements cloud.Remover.
func (p *Provider) Survey(ctx context.Context, scope cloud.Scope) (cloud.Survey, error) {
	v := p.newSurvey(scope)
	switch {
	case scope.Extent == cloud.ExtentRecorded && len(scope.Recorded) == 0:
		return cloud.Survey{}, nil
	case scope.Extent == cloud.ExtentTagged && scope.Site.InfraID == "":
		return cloud.Survey{}, errors.New("the cluster has no infraID to search for")
	case v.infrastructure && !v.identified():
		return cloud.Survey{}, errors.New("the cluster's name and infraID are both needed to find its infrastructure")
	}

	recorded := lo.Map(scope.Recorded, func(entry v1alpha1.RecordedResource, _ int) v1alpha1.CloudResource { return entry.CloudResource })
	arm, err := p.open(ctx, v.site, firstSubscription(recorded))
	if err != nil {
		v.problem(err)
		v.presume(err)
		return v.result(), v.err()
	}
	v.arm, v.neighbours = arm, neighboursIn(arm.subscription, scope.Neighbours)
	v.gather(ctx)
	return v.result(), v.err()
}

func (p *Provider) newSurvey(scope cloud.Scope) *survey {
	v := &survey{provider: p, scope: scope, inventory: inventory{
		owner: owner{site: scope.Site}, infrastructure: scope.Extent == cloud.ExtentInfrastructure,
		items: map[string]*item{}, absent: map[string]bool{}, places: map[string]*place{},
		entries: map[string][]v1alpha1.RecordedResource{}, addresses: map[string][]string{}, hasNamedPart: map[string]bool{},
	}}
	if v.infrastructure {
		// Only hosted clusters have such infrastructure, and a site made from flags may not say so.
		v.site.Hosted, v.chosenGroup = true, p.options.ResourceGroup
	}
	v.neighbours = neighboursIn(v.subscriptionID(), scope.Neighbours)
	for _, entry := range scope.Recorded {
		v.entries[keyOf(entry.ID)] = append(v.entries[keyOf(entry.ID)], entry)
		id, err := parseID(entry.ID)
		if err == nil && id.nested() && entry.Origin == v1alpha1.OriginObject {
			v.hasNamedPart[id.top().key] = true
		}
	}
	return v
}

func (v *survey) gather(ctx context.Context) {
	switch v.scope.Extent {
	case cloud.ExtentRecorded:
		v.readRecorded(ctx)
	case cloud.ExtentTagged:
		v.readHome(ctx)
		v.matchAddresses()
	case cloud.ExtentInfrastructure:
		v.readGroups(ctx)
		v.matchAddresses()
		v.readRoles(ctx)
		v.readRecords(ctx)
	}
	v.readRelatives(ctx)
	v.readAges(ctx)
	v.readBackends(ctx)
	v.readRoleUsers(ctx)
}

func (v *survey) result() cloud.Survey {
	result := cloud.Survey{Unseen: v.unseen, Warnings: v.warnings}
	edges := v.edges()
	for _, it := range v.sorted() {
		resource := cloud.Resource{
			CloudResource: cloudResource(it.id, v1alpha1.ResourcePresent), Thing: v.thing(it, edges),
			Surrounding: !v.sought(it), Beforehand: v.beforehand(it), Rank: v.rank(it.id),
		}
		resource.Data, resource.Handle = !resource.Stateless, v.handleOf(it, resource.Takes)
		result.Resources = append(result.Resources, resource)
	}
	return result
}

// sought reports whether an item is of what the survey's extent covers.
func (v *survey) sought(it *item) bool {
	switch {
	case v.scope.Extent == cloud.ExtentRecorded:
		return len(v.entries[it.id.key]) > 0
	case it.beside:
		return false
	case v.infrastructure:
		return it.id.kind == kindGroup || v.tied(it)
	}
	untaggedInfrastructure := v.madeByCLI(it) && !v.tags(it.resource).ours
	return it.id.kind != kindGroup && !it.id.nested() && !untaggedInfrastructure && v.tied(it)
}

// subscriptionID is the cluster's subscription, also where it could not be proven.
func (v *survey) subscriptionID() string {
	// Role assignments' names depend on how the credentials file spells it.
	own := v.provider.Subscription()
	if strings.EqualFold(own, v.site.Account) {
		return own
	}
	return cmp.Or(v.site.Account, own)
}

func (v *survey) warn(format string, args ...any) {
	v.warnings = append(v.warnings, fmt.Sprintf(format, args...))
}

func (v *survey) problem(err error) {
	if text := v.provider.credentials.describe(err); !slices.Contains(v.problems, text) {
		v.problems = append(v.problems, text)
	}
}

// unreadable notes a failed read that could have changed an item's judgement.
func (v *survey) unreadable(it *item, err error) {
	v.problem(err)
	it.unread = cmp.Or(it.unread, v.provider.credentials.describe(err))
}

func (v *survey) err() error {
	const shown = 3
	switch n := len(v.problems); {
	case n == 0:
		return nil
	case n > shown:
		return fmt.Errorf("%s; and %d more", strings.Join(v.problems[:shown], "; "), n-shown)
	}
	return errors.New(strings.Join(v.problems, "; "))
}
