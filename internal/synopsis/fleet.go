package synopsis

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// OutlookOf returns a live target's outlook. A deletion that is stuck counts as hanging, and one that is progressing has none.
func OutlookOf(d v1alpha1.Deletion) v1alpha1.Outlook {
	switch d.State {
	case v1alpha1.StateNotDeleting:
		return cmp.Or(d.Outlook, v1alpha1.OutlookUnknown)
	case v1alpha1.StateStuck:
		return v1alpha1.OutlookWouldHang
	default:
		return ""
	}
}

// MainCause returns the commonest cause of a target's obstacles, or "" if there are none.
func MainCause(d v1alpha1.Deletion) v1alpha1.Cause {
	return cmp.Or(d.MainCause(), v1alpha1.Deletion{Blockers: d.Obstacles()}.MainCause())
}

// WorstFirst groups targets by outlook, and those that would hang by main cause too, the commonest first.
func WorstFirst(targets []v1alpha1.Deletion) [][]v1alpha1.Deletion {
	order := []v1alpha1.Outlook{v1alpha1.OutlookWouldBreak, v1alpha1.OutlookWouldHang, v1alpha1.OutlookUnknown, "", v1alpha1.OutlookClear}
	type key struct {
		state v1alpha1.State
		rank  int
		cause v1alpha1.Cause
	}
	keyOf := func(d v1alpha1.Deletion) key {
		outlook := OutlookOf(d)
		return key{d.State, slices.Index(order, outlook), lo.Ternary(outlook == v1alpha1.OutlookWouldHang, MainCause(d), "")}
	}
	groups := lo.PartitionBy(targets, keyOf)
	slices.SortStableFunc(groups, func(a, b []v1alpha1.Deletion) int {
		first, second := keyOf(a[0]), keyOf(b[0])
		return cmp.Or(first.rank-second.rank, len(b)-len(a), cmp.Compare(first.cause, second.cause))
	})
	return groups
}

// CausesOf lists the causes of a target's obstacles, each once.
func CausesOf(d v1alpha1.Deletion) []v1alpha1.Cause {
	return lo.Uniq(lo.Map(d.Obstacles(), func(b v1alpha1.Blocker, _ int) v1alpha1.Cause { return b.Cause }))
}

// Fleet counts targets by outlook, by cause, and by what they would leave.
func Fleet(targets []v1alpha1.Deletion) v1alpha1.Fleet {
	outlooks := lo.CountValuesBy(targets, OutlookOf)
	fleet := v1alpha1.Fleet{
		Targets: len(targets), WouldBreak: outlooks[v1alpha1.OutlookWouldBreak], WouldHang: outlooks[v1alpha1.OutlookWouldHang],
		Unknown: outlooks[v1alpha1.OutlookUnknown], Clear: outlooks[v1alpha1.OutlookClear], Progressing: outlooks[""],
	}
	causes := lo.FlatMap(targets, func(d v1alpha1.Deletion, _ int) []v1alpha1.Cause { return CausesOf(d) })
	fleet.Causes = commonestFirst(causes, func(cause v1alpha1.Cause, n int) v1alpha1.CauseCount {
		return v1alpha1.CauseCount{Cause: cause, Count: n}
	})
	remnants := lo.FlatMap(targets, func(d v1alpha1.Deletion, _ int) []v1alpha1.RemnantKind { return RemnantKinds(d.Forecast) })
	fleet.Remnants = commonestFirst(remnants, func(kind v1alpha1.RemnantKind, n int) v1alpha1.RemnantCount {
		return v1alpha1.RemnantCount{Kind: kind, Count: n}
	})
	return fleet
}

// RemnantKinds lists the kinds of thing that a deletion would leave, each once.
func RemnantKinds(f v1alpha1.Forecast) []v1alpha1.RemnantKind {
	return lo.Uniq(lo.Map(f.WouldLeave, func(r v1alpha1.Remnant, _ int) v1alpha1.RemnantKind { return r.Kind }))
}

// commonestFirst counts each word. A tie goes by the alphabet.
func commonestFirst[W ~string, C any](words []W, count func(W, int) C) []C {
	counts, distinct := lo.CountValues(words), lo.Uniq(words)
	slices.SortFunc(distinct, func(a, b W) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return lo.Map(distinct, func(word W, _ int) C { return count(word, counts[word]) })
}
