package record

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// gapRule is what a kind of gap means. The zero value is the strictest, and holds for a kind that this release does not know.
type gapRule struct {
	// closedBy are the conditions, any of which closes the gap when True. A dismissal closes every gap.
	closedBy []string
	// harmless gaps give no reason to think that something is left.
	harmless bool
	// expires is true if the gap alone does not keep a record past its retention.
	expires bool
}

// workloadAccounted closes the gaps of a workload cluster. Whatever one leaves bears the cluster's tags, so a search lists it.
var workloadAccounted = []string{v1alpha1.ConditionCloudResourcesDestroyed, v1alpha1.ConditionSearchedByTags}

var gapRules = map[v1alpha1.GapKind]gapRule{
	v1alpha1.GapUnread:             {expires: true},
	v1alpha1.GapWorkloadUnread:     {closedBy: workloadAccounted, expires: true},
	v1alpha1.GapNoWorkloadCluster:  {closedBy: workloadAccounted, expires: true, harmless: true},
	v1alpha1.GapCleanupUnfinished:  {closedBy: workloadAccounted},
	v1alpha1.GapInfrastructureLeft: {closedBy: []string{v1alpha1.ConditionInfrastructureDestroyed}},
	v1alpha1.GapFinalizerForced:    {expires: true},
	v1alpha1.GapMissed:             {expires: true},
	v1alpha1.GapOther:              {expires: true},
}

// Gap notes something that may hide a leak.
func (l *Ledger) Gap(gap v1alpha1.Gap) {
	gaps := gapsOf(l.record)
	gap.Message = humanize.Clip(gap.Message, longestText)
	if len(gaps) >= mostNotes && !hasMessage(gaps, gap.Message) {
		// The kind is kept, since it decides what closes the gap.
		gap.Message = "and more of the kind " + string(gap.Kind)
	}
	if !hasMessage(gaps, gap.Message) {
		l.record.Status.SetGaps(append(gaps, gap))
		l.unsaved = true
	}
}

func hasMessage(gaps []v1alpha1.Gap, message string) bool {
	return slices.ContainsFunc(gaps, func(gap v1alpha1.Gap) bool { return gap.Message == message })
}

// OpenGaps lists a record's open gaps: those that were noted, and those that its conditions show.
func OpenGaps(r *Record) []v1alpha1.Gap {
	holds := func(conditionType string) bool { return meta.IsStatusConditionTrue(r.Status.Conditions, conditionType) }
	if holds(v1alpha1.ConditionGapsDismissed) {
		return nil
	}
	return slices.DeleteFunc(append(gapsOf(r), unfinished(r)...), func(gap v1alpha1.Gap) bool {
		return slices.ContainsFunc(gapRules[gap.Kind].closedBy, holds)
	})
}

// unfinished makes a gap of each removal that has not succeeded and is no longer going on.
func unfinished(r *Record) []v1alpha1.Gap {
	gone := r.Status.State == v1alpha1.StateGone
	var gaps []v1alpha1.Gap
	for _, c := range r.Status.Conditions {
		message := c.Type + "=False/" + c.Reason + ": " + c.Message
		switch {
		case c.Status != metav1.ConditionFalse:
		case c.Type == v1alpha1.ConditionCloudResourcesDestroyed && (gone || Closed(c)):
			gaps = append(gaps, v1alpha1.Gap{Kind: v1alpha1.GapCleanupUnfinished, Message: message})
		case c.Type == v1alpha1.ConditionInfrastructureDestroyed && gone:
			gaps = append(gaps, v1alpha1.Gap{Kind: v1alpha1.GapInfrastructureLeft, Message: message})
		}
	}
	return gaps
}

// MayHide reports whether gaps give a reason to think that something is left.
func MayHide(gaps []v1alpha1.Gap) bool {
	return slices.ContainsFunc(gaps, func(gap v1alpha1.Gap) bool { return !gapRules[gap.Kind].harmless })
}

// Leaking reports whether a record must outlive its retention: it has an open leak, or an open gap that is as good as one.
func Leaking(r *Record) bool {
	return r.Status.Leaks > 0 || slices.ContainsFunc(OpenGaps(r), lasting)
}

// LastingGaps returns the noted gaps that Leaking goes by. A cache of records needs no others.
func LastingGaps(r *Record) []v1alpha1.Gap {
	return lo.Filter(gapsOf(r), func(gap v1alpha1.Gap, _ int) bool { return lasting(gap) })
}

func lasting(gap v1alpha1.Gap) bool { return !gapRules[gap.Kind].expires }

// mergeGaps joins two copies' gaps. A kind that was written down outranks one that is read from the wording.
func mergeGaps(a, b *Record) []v1alpha1.Gap {
	known := func(first, second v1alpha1.Gap) v1alpha1.Gap {
		return lo.Ternary(first.Kind == v1alpha1.GapOther, second, first)
	}
	return gapsOf(&Record{Status: v1alpha1.RecordStatus{
		Gaps:      lo.Union(a.Status.Gaps, b.Status.Gaps),
		TypedGaps: join(a.Status.TypedGaps, b.Status.TypedGaps, func(gap v1alpha1.Gap) string { return gap.Message }, known),
	}})
}
