package record

import (
	"slices"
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
	status := &l.record.Status
	entry := v1alpha1.RecordedRelease{
		Object: release.Object, Finalizer: release.Finalizer, Grounds: release.Grounds,
		By: by, At: metav1.NewTime(now), Evidence: brief(release.Evidence),
	}
	if i, tried := l.releases[keyOfRelease(entry)]; tried {
		status.Releases[i].Retries++
	} else {
		l.releases[keyOfRelease(entry)] = len(status.Releases)
		status.Releases = append(status.Releases, entry)
	}
	for _, r := range release.Leaves {
		resource := l.Add(guarded(r, release.Object, release.Finalizer))
		if resource.State != v1alpha1.ResourceRetained && !resource.Left && resource.CheckedAt == nil {
			l.judge(resource, v1alpha1.BasisReleased, "its finalizer was released, and the cloud was not asked")
		}
		if finding, asked := facts.Cloud[r.ID]; asked {
			l.Checked([]cloud.Finding{finding}, now)
		}
	}
}

// Identify adds to a release that has been entered the fields that identify its object. The first answer stands.
func (l *Ledger) Identify(release v1alpha1.Release, identifiers []v1alpha1.Identifier) {
	i, known := l.releases[releaseKey{release.Object.UID, release.Finalizer, release.Grounds}]
	if known && len(l.record.Status.Releases[i].Identifiers) == 0 {
		l.record.Status.Releases[i].Identifiers, l.unsaved = identifiers, true
	}
}

// Refuse notes that the API server turned a release down. The next save takes back what the release was to leave.
func (l *Ledger) Refuse(release v1alpha1.Release) {
	if i, known := l.releases[releaseKey{release.Object.UID, release.Finalizer, release.Grounds}]; known {
		l.record.Status.Releases[i].Refusals++
		l.unsaved = true
	}
}

func releasesMade(r *Record) []v1alpha1.RecordedRelease {
	return slices.DeleteFunc(slices.Clone(r.Status.Releases), v1alpha1.RecordedRelease.Refused)
}

func mergeRelease(a, b v1alpha1.RecordedRelease) v1alpha1.RecordedRelease {
	a.Retries, a.Refusals = max(a.Retries, b.Retries), max(a.Refusals, b.Refusals)
	// A CRD of an earlier release drops them from the cluster's copy.
	if len(a.Identifiers) == 0 {
		a.Identifiers = b.Identifiers
	}
	return a
}

// refusals says of each finalizer that was to be released, on one object and on all, whether every attempt was turned down.
type refusals struct {
	byGuard map[assess.ObjectFinalizer]bool
	byName  map[string]bool
}

func refusalsOf(releases []v1alpha1.RecordedRelease) refusals {
	all := refusals{map[assess.ObjectFinalizer]bool{}, map[string]bool{}}
	for _, r := range releases {
		guard := assess.ObjectFinalizer{UID: r.Object.UID, Finalizer: r.Finalizer}
		all.byGuard[guard] = r.Refused() && lo.ValueOr(all.byGuard, guard, true)
		all.byName[r.Finalizer] = r.Refused() && lo.ValueOr(all.byName, r.Finalizer, true)
	}
	return all
}

// withdraw makes pending again what only a refused release had left. It does not change resources.
func (f refusals) withdraw(resources []v1alpha1.RecordedResource) []v1alpha1.RecordedResource {
	return lo.Map(resources, func(r v1alpha1.RecordedResource, _ int) v1alpha1.RecordedResource {
		settled := r.State == v1alpha1.ResourceAbsent || r.State == v1alpha1.ResourceRetained
		if r.Basis == v1alpha1.BasisReleased && f.byGuard[guardOf(&r)] && !settled {
			r.Basis, r.Left, r.State, r.Reason, r.CheckedAt = "", false, v1alpha1.ResourceUnknown, "", nil
		}
		return r
	})
}

// LastUnforced is the time of the last release, unless that was forced: the
// grace period had then expired already, and a resumed run goes on forcing.
func (l *Ledger) LastUnforced() time.Time {
	releases := releasesMade(l.record)
	if len(releases) == 0 || releases[len(releases)-1].Grounds == v1alpha1.GroundsForced {
		return time.Time{}
	}
	return releases[len(releases)-1].At.Time
}

// LastActed is when a run last intervened.
func (l *Ledger) LastActed() time.Time { return lo.FromPtr(l.record.Status.LastActedAt).Time }
