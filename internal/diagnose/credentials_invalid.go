package diagnose

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

func credentialsInvalid(s subject, r report) *finding {
	f := found(v1alpha1.CauseCredentialsInvalid, s.provider()+" rejects the controller's credentials"+s.detail(r), r.evidence).
		look("Restore the credentials and permissions that the controller uses; it then finishes by itself.", "")
	l := s.login()
	return l.point(s.applyFixes(f, r, lo.FromPtr(s.controller()).AccessFix, l.identityObject))
}

// olderRefusal finds refused credentials in a condition from before the
// deletion, or on the infrastructure cluster. Unlike other old errors they do
// not pass by themselves, and some providers write nothing new when they fail.
func olderRefusal(s subject) *finding {
	holders := []*snapshot.Object{s.object}
	if s.graph.Role(s.object) != "" {
		holders = append(holders, s.graph.InfraClusterOf(s.object))
	} else if s.graph.Catalog.Kind(s.object.Kind) != nil {
		return nil
	}
	for _, o := range lo.Compact(holders) {
		reports := errorFields(o)
		for _, c := range o.Conditions() {
			if c.False() {
				reports = append(reports, conditionReport(o, c))
			}
		}
		for _, r := range reports {
			if m := r.message(s.graph); m.refusedCredentials() && !m.transient() {
				return credentialsInvalid(s, r)
			}
		}
	}
	return nil
}
