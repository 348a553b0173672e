package record

import (
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/shell"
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

// Dismissable reports whether a record's gaps may be dismissed: nothing is known to remain that could open more.
func Dismissable(r *Record) bool {
	return r.Status.State == v1alpha1.StateGone && (!partsRemain(r) || remaining(r).Status == metav1.ConditionUnknown)
}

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
	var next *v1alpha1.Ref
	if remains.Any() {
		next = new(remains.Next().Ref())
	}
	if !ptr.Equal(next, l.record.Status.NextPart) {
		l.record.Status.NextPart, l.unsaved = next, true
	}
}

// Salvage enters what the parts of a cluster that went without a record still show.
func (l *Ledger) Salvage(g *waitgraph.Graph, parts []*snapshot.Object, now time.Time) {
	var began time.Time
	var m marking
	for _, o := range parts {
		if o.Kind == upstream.Cluster || o.Kind == upstream.HostedControlPlane {
			// HyperShift copies a HostedCluster's pause to these.
			m.read(g.Whole(o), now)
		}
		if o.Deleting() {
			began = assess.Earliest(began, o.DeletingSince())
		}
	}
	l.mark(m)
	if !began.IsZero() {
		l.record.Status.DeletingSince = new(metav1.NewTime(began))
	}
	l.LookAfter(g, Past{Earlier: lo.Map(parts, func(o *snapshot.Object, _ int) *snapshot.Object { return g.Whole(o) })}, now)
	const message = "the cluster went before the first look, so its earlier machines and its workload cluster's resources are not known"
	l.Gap(v1alpha1.Gap{Kind: v1alpha1.GapMissed, Message: message})
}

// MayGoOn reports whether a run may take a cluster's parts unasked. The wishes of the object that has gone are known only to its record.
func MayGoOn(r *Record) bool {
	return r.Flaw == nil && !r.Spec.MayHaveMoved && marks.First(r.Spec.Keep.Wishes()) == ""
}

// DescribeRemains counts what remains, by kind.
func DescribeRemains(remains waitgraph.Remains) string {
	kinds := lo.PartitionBy(slices.Concat(remains.Parts, remains.Components), func(o *snapshot.Object) string { return o.Kind.Kind })
	counts := lo.Map(kinds, func(like []*snapshot.Object, _ int) string { return humanize.Count(len(like), like[0].Kind.Kind) })
	return "the cluster's own object has gone, but not its parts: " + humanize.List(counts)
}

// partsCommand destroys what remains: by the cluster's name where a run would go on from that, and otherwise by the next part's.
func partsCommand(r *Record) []string {
	object, next := r.Spec.Target, r.Status.NextPart
	held := next != nil && slices.ContainsFunc(r.Status.Inventory, func(o v1alpha1.Ref) bool { return o.UID == next.UID })
	if next != nil && (!MayGoOn(r) || (!held && !partsRemain(r))) {
		object = *next
	}
	command := append([]string{"destroy"}, shell.Object(object)...)
	if !partsRemain(r) {
		// Only the deletion of the HostedCluster would have released the leftovers.
		command = append(command, "--force")
	}
	return command
}
