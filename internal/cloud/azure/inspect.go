package azure

import (
	"context"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// Inspect says of each resource whether it exists.
func (p *Provider) Inspect(ctx context.Context, site v1alpha1.Site, resources []v1alpha1.CloudResource) []cloud.Finding {
	findings := make([]cloud.Finding, len(resources))
	if len(resources) == 0 {
		return findings
	}
	s, err := p.open(ctx, site, firstSubscription(resources))
	answers := slices.Repeat([]answer{{err: err}}, len(resources))
	if err == nil {
		answers = s.answerAll(ctx, resources)
	}
	for i, r := range resources {
		a := answers[i]
		findings[i].CloudResource = r
		findings[i].State, findings[i].Reason = p.interpret(a)
		findings[i].Data = r.Data || a.resource != nil && a.resource.plainlyData()
		if a.resource != nil && isAddress(r) {
			findings[i].Reason = "the address of " + a.resource.ID
		}
	}
	return findings
}

func (p *Provider) interpret(a answer) (v1alpha1.ResourceState, string) {
	switch {
	case a.err != nil:
		return v1alpha1.ResourceUnknown, p.credentials.describe(a.err)
	case a.absent():
		return v1alpha1.ResourceAbsent, a.how
	case a.resource == nil:
		return v1alpha1.ResourceUnknown, "Azure was not asked"
	}
	if state := a.resource.Properties.ProvisioningState; state != "" && state != "Succeeded" {
		return v1alpha1.ResourcePresent, "exists in state " + state
	}
	return v1alpha1.ResourcePresent, "exists"
}

func (s *session) answerAll(ctx context.Context, resources []v1alpha1.CloudResource) []answer {
	answers, keys := make([]answer, len(resources)), make([]string, len(resources))
	var ids []resourceID
	book := addressBook{session: s, sources: map[string]source{}}
	for i, r := range resources {
		if isAddress(r) {
			answers[i] = book.resolve(ctx, r.ID)
		} else if id, err := s.parse(r.ID); err != nil {
			answers[i].err = err
		} else {
			ids, keys[i] = append(ids, id), id.key
		}
	}
	byKey := s.lookup(ctx, ids)
	for i, key := range keys {
		if key != "" {
			answers[i] = byKey[key]
		}
	}
	return answers
}

func firstSubscription(resources []v1alpha1.CloudResource) string {
	for _, r := range resources {
		if id, err := parseID(r.ID); err == nil {
			return id.subscription
		}
	}
	return ""
}
