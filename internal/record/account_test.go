package record

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestAProvenAccountStays(t *testing.T) {
	const proven, other = "111111111111", "222222222222"
	at := func(region, account string) *v1alpha1.Site {
		return &v1alpha1.Site{Provider: v1alpha1.ProviderAWS, Region: region, Account: account}
	}
	ledger := func(site *v1alpha1.Site) *Ledger {
		r := New(v1alpha1.Ref{UID: "1"})
		r.Spec.Site = site
		return Open(r, false)
	}
	now := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

	for name, then := range map[string]func(*Ledger){
		"another proof":           func(l *Ledger) { l.KnowAccount(other) },
		"a proof that failed":     func(l *Ledger) { l.KnowAccount("") },
		"a site with more to say": func(l *Ledger) { l.Locate(at("us-east-1", "")) },
		"a newer copy without it": func(l *Ledger) { l.Saved(Merge(l.Stamp(now), ledger(at("", "")).Stamp(now.Add(time.Hour)))) },
		"an older copy without it": func(l *Ledger) {
			l.Saved(Merge(ledger(at("", "")).Stamp(now), l.Stamp(now.Add(time.Hour))))
		},
	} {
		t.Run(name, func(t *testing.T) {
			shared := at("", "")
			l := ledger(shared)
			l.KnowAccount(proven)
			if !l.Unsaved() || shared.Account != "" {
				t.Errorf("unsaved: %t; the caller's site names %q", l.Unsaved(), shared.Account)
			}
			then(l)
			if got := l.Record().Spec.Site.Account; got != proven {
				t.Errorf("the account is %q", got)
			}
		})
	}

	t.Run("the objects name it later", func(t *testing.T) {
		l := ledger(at("us-east-1", ""))
		l.Locate(at("us-east-1", proven))
		if got := l.Record().Spec.Site.Account; got != proven || !l.Unsaved() {
			t.Errorf("the account is %q; unsaved: %t", got, l.Unsaved())
		}
	})
}
