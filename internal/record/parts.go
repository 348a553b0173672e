package record

import (
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// PartsRemain reports whether parts of a record's cluster were still there, or may have been, after it had gone.
func PartsRemain(r *Record) bool {
	c := meta.FindStatusCondition(r.Status.Conditions, v1alpha1.ConditionPartsGone)
	return c != nil && c.Status != metav1.ConditionTrue
}

// IsOpen reports whether a record still depends on what becomes of objects in the management cluster.
func IsOpen(r *Record) bool { return r.Status.State != v1alpha1.StateGone || PartsRemain(r) }

// Remains finds the parts that have outlived a record's target.
func Remains(g *waitgraph.Graph, r *Record) waitgraph.Remains {
	return g.RemainsOf(r.Spec.Target, lo.FromPtr(r.Spec.Site).InfraID)
}

// Holds reports whether an object was in the target's scope when the deletion was looked at.
func (l *Ledger) Holds(o *snapshot.Object) bool { return l.inventory[o.UID] }

// NoteRemains enters what has outlived the target. A cluster that left nothing needs no condition.
func (l *Ledger) NoteRemains(remains waitgraph.Remains, now time.Time) {
	c := metav1.Condition{Type: v1alpha1.ConditionPartsGone, Status: metav1.ConditionTrue, Reason: "Gone"}
	switch {
	case remains.Any():
		c.Status, c.Reason, c.Message = metav1.ConditionFalse, "PartsRemain", DescribeRemains(remains)
	// An account that has been closed is not opened again by a reader with fewer rights.
	case remains.Unread && IsOpen(l.record):
		c.Status, c.Reason, c.Message = metav1.ConditionUnknown, "Unread", "the cluster's own object has gone, but its parts could not be listed"
	case !PartsRemain(l.record):
		return
	}
	l.Condition(c, now)
}

// DescribeRemains counts what remains, by kind.
func DescribeRemains(remains waitgraph.Remains) string {
	kinds := lo.PartitionBy(slices.Concat(remains.Parts, remains.Components), func(o *snapshot.Object) string { return o.Kind.Kind })
	counts := lo.Map(kinds, func(like []*snapshot.Object, _ int) string { return humanize.Count(len(like), like[0].Kind.Kind) })
	return "the cluster's own object has gone, but not its parts: " + humanize.List(counts)
}
