package diagnose

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

func credentialsInvalid(s subject, r report) *finding {
	f := found(v1alpha1.CauseCredentialsInvalid, s.provider()+" rejects the controller's credentials"+s.detail(r), r.evidence).
		look("Restore the credentials and permissions that the controller uses; it then finishes by itself.", "")
	l := s.login()
	return l.point(s.applyFixes(f, r, lo.FromPtr(s.controller()).AccessFix, l.identityObject))
}
