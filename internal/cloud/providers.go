package cloud

import (
	"context"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Providers holds the clouds that the user gave credentials for, by Site.Provider.
type Providers map[string]Provider

// Inspect asks each resource's own cloud. It leaves out the resources that are
// Retained and those of clouds without credentials.
func (p Providers) Inspect(ctx context.Context, site *v1alpha1.Site, resources []v1alpha1.CloudResource) []Finding {
	var findings []Finding
	for name, provider := range p {
		var own []v1alpha1.CloudResource
		for _, r := range resources {
			if r.Provider == name && r.State != v1alpha1.ResourceRetained {
				own = append(own, r)
			}
		}
		if len(own) == 0 {
			continue
		}
		for i, finding := range provider.Inspect(ctx, SiteIn(site, name), own) {
			findings = append(findings, Answer(own[i], finding))
		}
	}
	return findings
}

// SiteIn is the site as one cloud should see it: empty if the cluster lives in another.
func SiteIn(site *v1alpha1.Site, provider string) v1alpha1.Site {
	if site == nil || site.Provider != provider {
		return v1alpha1.Site{Provider: provider}
	}
	return *site
}

// Answer ties a finding to the resource as it was asked about.
func Answer(asked v1alpha1.CloudResource, finding Finding) Finding {
	state, data := finding.State, finding.Data
	finding.CloudResource = asked
	finding.State, finding.Data = state, asked.Data || data
	return finding
}
