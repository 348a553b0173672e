package removal

import (
	"errors"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
)

// fate is the latest that is known of one resource that the removal is concerned with.
type fate struct {
	resource cloud.Resource
	verdict  judge.Verdict
	// entries are the record's names for the resource.
	entries []v1alpha1.CloudResource
	// listed is true if the last survey had it; deleted, if the cloud has since said that it is absent.
	listed, deleted bool
	deletes         int

	// err is the last failure, first met at failingSince. While failed is true, it is not tried again.
	err          error
	failingSince time.Time
	failed       bool
	// blockedBy names a resource that has to go first, and did not.
	blockedBy string
}

var errComesBack = errors.New("it keeps coming back; stop whatever makes it and run again")

func (f *fate) tried(err error, now time.Time) {
	if err != nil && f.failingSince.IsZero() {
		f.failingSince = now
	}
	f.err, f.failed, f.deleted = err, err != nil, err == nil
	if f.deleted {
		f.deletes++
	}
}

// mayPass reports whether the failure is one that is still worth another try.
func (f *fate) mayPass(now time.Time) bool {
	var passing *cloud.PassingError
	return errors.As(f.err, &passing) && now.Sub(f.failingSince) < passing.Patience
}

// findings reports the fate under each of the record's names for the resource, or else under its own.
func (f *fate) findings() []cloud.Finding {
	finding := findingOf(f.resource, f.verdict.Reason)
	switch {
	case f.deleted:
		finding.State, finding.Reason = v1alpha1.ResourceAbsent, "teardown deleted it"
	case !f.listed:
		finding.State = v1alpha1.ResourceUnknown
	case !f.verdict.Delete:
		finding.Spared, finding.Why = true, f.verdict.Why
		if f.verdict.Lasting {
			finding.State = v1alpha1.ResourceRetained
		}
	case f.err != nil:
		finding.Reason = f.err.Error()
	case f.blockedBy != "":
		finding.Reason = "not deleted, because " + f.blockedBy + " is still there"
	}
	if len(f.entries) == 0 {
		return []cloud.Finding{finding}
	}
	return lo.Map(f.entries, func(entry v1alpha1.CloudResource, _ int) cloud.Finding { return cloud.Answer(entry, finding) })
}
