package cloud

import (
	"context"

	"github.com/teardown/teardown/api/v1alpha1"
)

// AccountProver is a Provider for a cloud whose clusters need not name their account.
type AccountProver interface {
	// ProveAccount only reads. It returns the account of a site that names none, if the
	// record's entries or the cloud establish it for good, and otherwise nothing.
	ProveAccount(ctx context.Context, site v1alpha1.Site, recorded []v1alpha1.RecordedResource) string
}

// ProveAccount asks the site's own cloud. It returns nothing if the site is nil or names its account.
func (p Providers) ProveAccount(ctx context.Context, site *v1alpha1.Site, recorded []v1alpha1.RecordedResource) string {
	if site == nil || site.Account != "" {
		return ""
	}
	if prover, ok := p[site.Provider].(AccountProver); ok {
		return prover.ProveAccount(ctx, *site, recorded)
	}
	return ""
}
