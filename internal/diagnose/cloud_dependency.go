package diagnose

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

func cloudDependency(s subject, r report) *finding {
	f := found(v1alpha1.CauseCloudDependency, "Something in the cloud still uses or locks it"+s.detail(r), r.evidence).
		look("If it is meant to go, remove the lock, the protection or the dependent resource that the error names; "+s.meanwhile()+".", "")
	return s.blameVanishedMachines(s.applyFixes(f, r, lo.FromPtr(s.controller()).DependencyFix, nil))
}
