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
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// reasonLeftovers is that of PartsGone where only HyperShift's Deployments remain, which guard nothing in the cloud.
const reasonLeftovers = "LeftoversRemain"

// remaining returns the PartsGone condition unless that is True or was never needed.
func remaining(r *Record) *metav1.Condition {
	c := meta.FindStatusCondition(r.Status.Conditions, v1alpha1.ConditionPartsGone)
	return lo.Ternary(c == nil || c.Status == metav1.ConditionTrue, nil, c)
}

// IsOpen reports whether a record's target, or anything of it, was still there when it was last looked for.
func IsOpen(r *Record) bool { return r.Status.State != v1alpha1.StateGone || remaining(r) != nil }

// Unwinding reports whether something in the management cluster may yet delete a record's cloud resources.
func Unwinding(r *Record) bool { return r.Status.State != v1alpha1.StateGone || partsRemain(r) }

func partsRemain(r *Record) bool {
	c := remaining(r)
	return c != nil && c.Reason != reasonLeftovers
}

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
	case len(remains.Parts) > 0:
		c.Status, c.Reason, c.Message = metav1.ConditionFalse, "PartsRemain", DescribeRemains(remains)
	// An account that has been closed is not opened again by a reader with fewer rights.
	case remains.Unread && IsOpen(l.record):
		c.Status, c.Reason, c.Message = metav1.ConditionUnknown, "Unread", "the cluster's own object has gone, but its parts could not be listed"
	case remains.Any():
		c.Status, c.Reason, c.Message = metav1.ConditionFalse, reasonLeftovers, DescribeRemains(remains)
	case remaining(l.record) == nil:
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

// holderOfLeftovers is what to destroy to be rid of the leftovers. The cluster's name leads to its namespace only if that was to go with it.
func holderOfLeftovers(r *Record) v1alpha1.Ref {
	namespace := v1alpha1.Ref{APIVersion: "v1", Kind: snapshot.Namespace.Kind, Name: upstream.ControlPlaneNamespaceOf(r.Spec.Target.Namespace, r.Spec.Target.Name)}
	held := slices.ContainsFunc(r.Status.Inventory, func(o v1alpha1.Ref) bool { return o.Kind == namespace.Kind && o.Name == namespace.Name })
	return lo.Ternary(held, r.Spec.Target, namespace)
}
