package record

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// EnterInfrastructure enters what the removal of the infrastructure met, and what became of it.
func (l *Ledger) EnterInfrastructure(findings []cloud.Finding, now time.Time) {
	for _, finding := range findings {
		if finding.Unlisted {
			message := "the cluster's infrastructure in " + finding.ID + " could not be listed; run destroy --infra again"
			l.Gap(v1alpha1.Gap{Kind: v1alpha1.GapInfrastructureLeft, Message: message})
		}
	}
	l.enterFound(findings, v1alpha1.OriginInfrastructure, now)
}

// SettleInfrastructure closes a failed removal once a search has been made and no leak of it is open.
func (l *Ledger) SettleInfrastructure(now time.Time) {
	status := l.record.Status
	c := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionInfrastructureDestroyed)
	open := func(r v1alpha1.RecordedResource) bool { return r.IsLeak() && !r.Data }
	unlisted := func(gap v1alpha1.Gap) bool { return gap.Kind == v1alpha1.GapInfrastructureLeft }
	if c != nil && c.Reason == v1alpha1.ReasonInfrastructureLeft && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionSearchedByTags) &&
		!slices.ContainsFunc(status.Resources, open) && !slices.ContainsFunc(gapsOf(l.record), unlisted) {
		l.Condition(metav1.Condition{Type: c.Type, Status: metav1.ConditionTrue, Reason: "Swept", Message: "what the removal had left is gone"}, now)
	}
}

// EnterSwept enters what a sweep is about to delete, or has judged. A leak stays one for
// whatever reason it is spared, and what a container holds for someone else is none.
func (l *Ledger) EnterSwept(findings []cloud.Finding, now time.Time) {
	var entered []cloud.Finding
	for _, finding := range findings {
		_, known := l.resources[Key(finding.CloudResource)]
		if finding.State == v1alpha1.ResourceRetained && !known {
			continue
		}
		if finding.State == v1alpha1.ResourceRetained {
			finding.State = v1alpha1.ResourcePresent
		}
		entered = append(entered, finding)
	}
	l.enterFound(entered, v1alpha1.OriginTags, now)
}

// EnterTagged enters what a search by the cluster's tags has found.
func (l *Ledger) EnterTagged(findings []cloud.Finding, now time.Time) {
	l.enterFound(findings, v1alpha1.OriginTags, now)
}

func (l *Ledger) enterFound(findings []cloud.Finding, origin v1alpha1.Origin, now time.Time) {
	for _, finding := range findings {
		r := v1alpha1.RecordedResource{CloudResource: finding.CloudResource, Origin: origin, Reason: finding.Reason}
		if r.State != v1alpha1.ResourceRetained {
			r.State = v1alpha1.ResourceUnknown
		}
		entry := l.Add(r)
		if finding.State == v1alpha1.ResourceUnknown && entry.IsPending() {
			l.leave(entry, finding.Reason)
		}
	}
	l.Checked(findings, now)
}

// Unproven returns what is worth asking the cloud about: whatever nothing in the
// cluster will remove any more and the cloud has not called absent. That
// includes what controllers said they had deleted, and what is absent only from an account that someone vouched for.
func (l *Ledger) Unproven() []v1alpha1.CloudResource {
	var unproven []v1alpha1.CloudResource
	vouched := l.record.Spec.Site != nil && l.record.Spec.Site.Account == ""
	for _, r := range l.record.Status.Resources {
		if !r.IsPending() && r.Dismissed == nil && (r.State != v1alpha1.ResourceAbsent || r.CheckedAt == nil || vouched) {
			unproven = append(unproven, r.CloudResource)
		}
	}
	return unproven
}
