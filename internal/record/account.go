package record

import "github.com/teardown/teardown/api/v1alpha1"

// KnowAccount stores the cluster's account, since what proves it goes with the cluster. The first answer stands.
func (l *Ledger) KnowAccount(account string) {
	if known := l.record.Spec.Site; withAccount(known, account) != known {
		l.record.Spec.Site, l.unsaved = withAccount(known, account), true
	}
}

// withAccount returns a copy of a site that lacks its account, and any other site as it is.
func withAccount(site *v1alpha1.Site, account string) *v1alpha1.Site {
	if site == nil || site.Account != "" || account == "" {
		return site
	}
	site = site.DeepCopy()
	site.Account = account
	return site
}

// mergeSite returns the preferred site, with the account that only the other knows. Either may be nil.
func mergeSite(preferred, other *v1alpha1.Site) *v1alpha1.Site {
	switch {
	case preferred == nil:
		return other
	case other == nil || other.Provider != preferred.Provider:
		return preferred
	default:
		return withAccount(preferred, other.Account)
	}
}
