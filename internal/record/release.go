package record

import (
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
)

// Release enters a release that is about to be made, and what it leaves.
func (l *Ledger) Release(release v1alpha1.Release, facts *assess.Facts, by string, now time.Time) {
	l.unsaved = true
	l.record.Status.Releases = append(l.record.Status.Releases, v1alpha1.RecordedRelease{
		Object: release.Object, Finalizer: release.Finalizer, Grounds: release.Grounds,
		By: by, At: metav1.NewTime(now), Evidence: brief(release.Evidence),
	})
	for _, r := range release.Leaves {
		l.leave(l.Add(guarded(r, release.Object, release.Finalizer)), "its finalizer was released, and the cloud was not asked")
		if finding, asked := facts.Cloud[r.ID]; asked {
			l.Checked([]cloud.Finding{finding}, now)
		}
	}
}

// LastUnforced is the time of the last release, unless that was forced: the
// grace period had then expired already, and a resumed run goes on forcing.
func (l *Ledger) LastUnforced() time.Time {
	releases := l.record.Status.Releases
	if len(releases) == 0 || releases[len(releases)-1].Grounds == v1alpha1.GroundsForced {
		return time.Time{}
	}
	return releases[len(releases)-1].At.Time
}

// LastActed is when a run last intervened.
func (l *Ledger) LastActed() time.Time { return lo.FromPtr(l.record.Status.LastActedAt).Time }
