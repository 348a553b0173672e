package azure

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// PlanInfrastructure lists what DestroyInfrastructure would do now.
func (p *Provider) PlanInfrastructure(ctx context.Context, infra cloud.Infrastructure) (cloud.InfrastructurePlan, error) {
	v := p.survey(ctx, infra)
	return cloud.InfrastructurePlan{Findings: v.findings(), Warnings: v.warnings}, v.err()
}

// DestroyInfrastructure removes what it can prove to be the cluster's. It goes on past
// what it cannot read or delete, and returns that with an error.
func (p *Provider) DestroyInfrastructure(ctx context.Context, infra cloud.Infrastructure) ([]cloud.Finding, error) {
	if infra.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, infra.Timeout, fmt.Errorf("the time limit of %s ran out", infra.Timeout))
		defer cancel()
	}
	v := p.survey(ctx, infra)
	if v.session != nil {
		v.beginRemoval(infra.Progress)
		v.remove(ctx, v.targets)
	}
	for _, t := range v.targets {
		if t.failed {
			v.problem(fmt.Errorf("%s: %s", t.id, t.Reason))
		}
	}
	if ctx.Err() != nil && v.err() != nil {
		return v.findings(), fmt.Errorf("%w: %w", ctx.Err(), v.err())
	}
	return v.findings(), v.err()
}

// survey is one look at a cluster's infrastructure. Nothing is carried from one
// to the next, which is what lets an interrupted run resume.
type survey struct {
	// session is nil if the subscription was not proven.
	*session
	provider *Provider
	infra    cloud.Infrastructure
	// allowed is nil when everything is.
	allowed keySet

	targets            []*target
	warnings, problems []string
}

func (p *Provider) survey(ctx context.Context, infra cloud.Infrastructure) *survey {
	v := &survey{provider: p, infra: infra}
	// Only hosted clusters have such infrastructure, and a site made from flags may not say so.
	v.infra.Site.Hosted = true
	if !(owner{infra.Site}).identified() {
		v.problem(errors.New("the cluster's name and infraID are both needed to find its infrastructure"))
		return v
	}
	if infra.Allowed != nil {
		v.allowed = keySet{}
		for id, ok := range infra.Allowed {
			if ok {
				v.allowed[strings.ToLower(id)] = true
			}
		}
	}
	s, err := p.open(ctx, v.infra.Site, "")
	if err != nil {
		v.problem(err)
		v.assume(err)
		return v
	}
	v.session = s
	v.surveyGroups(ctx)
	v.surveyRoles(ctx)
	v.surveyRecords(ctx)
	for _, t := range v.targets {
		if t.doomed() && v.allowed != nil && !v.allowed.covers(t.id.key) {
			t.spare("it was not in the plan that was reviewed")
		}
	}
	v.spareInUse(v.targets)
	sortTargets(v.targets)
	return v
}

// assume names, from the site alone, what a cloud that cannot be asked may still hold.
func (v *survey) assume(cause error) {
	subscription := v.subscriptionID()
	whole := keySet{}
	for _, g := range v.groups() {
		if id, err := groupID(subscription, g.name); err == nil {
			if v.unreadGroup(g, id, cause) {
				whole[id.key] = true
			}
		}
	}
	for _, scope := range v.roleScopes() {
		if !whole[scope.id.key] {
			v.unknownRoles(scope, cause)
		}
	}
	for _, zone := range v.namedZones() {
		if id, ok := v.cluster().ingressRecord(zone); ok && !whole.covers(id.key) && v.domainTwin() == "" {
			v.unknown(id, cause)
		}
	}
	sortTargets(v.targets)
}

func (v *survey) cluster() owner { return owner{v.infra.Site} }

func (v *survey) subscriptionID() string {
	if own, site := v.provider.Subscription(), v.infra.Site.Account; site != "" && !strings.EqualFold(own, site) {
		return site
	}
	// Role assignments' names depend on how the file spells it.
	return v.provider.Subscription()
}

func (v *survey) add(r *resource, reason string) *target {
	t := v.cluster().newTarget(r, reason)
	v.targets = append(v.targets, t)
	return t
}

func (v *survey) unknown(id resourceID, cause error) {
	finding := newFinding(id, v1alpha1.ResourceUnknown, v.provider.credentials.describe(cause))
	v.targets = append(v.targets, &target{Finding: finding, id: id, rank: v.cluster().rank(id)})
}

func (v *survey) warn(format string, args ...any) {
	v.warnings = append(v.warnings, fmt.Sprintf(format, args...))
}

func (v *survey) problem(err error) {
	if text := v.provider.credentials.describe(err); !slices.Contains(v.problems, text) {
		v.problems = append(v.problems, text)
	}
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

func (v *survey) findings() []cloud.Finding {
	var findings []cloud.Finding
	for _, t := range v.targets {
		findings = append(findings, t.Finding)
	}
	return findings
}
