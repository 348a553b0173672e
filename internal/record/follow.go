package record

import (
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/synopsis"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Follow brings an open record up to date with the management cluster, for a reader that has watched nothing:
// the fifteenth invariant. It returns an error if it cannot tell whether the target is still there.
func (l *Ledger) Follow(g *waitgraph.Graph, now time.Time) error {
	target := l.record.Spec.Target
	o, presence := targeting.Find(g.Snapshot, target)
	switch {
	case presence == snapshot.Unknown:
		return targeting.Unread(g.Snapshot, target)
	case o == nil || (o.UID != target.UID && !o.Vanished):
		l.LookAfter(g, Past{}, now)
		l.NoteRemains(Remains(g, l.record), now)
		l.NoteVanished()
		l.Finish(now)
	case o.Deleting():
		l.heed(g, o, now)
		// Upstream can abandon a machine long before the cluster goes.
		l.LookAfter(g, Past{}, now)
	default:
		l.heed(g, o, now)
		// A run that has only just saved may be about to delete it.
		if now.Sub(lo.FromPtr(l.record.Status.UpdatedAt).Time) > time.Minute {
			l.StillLive(now)
		}
	}
	return nil
}

// Abandon closes a record whose management cluster no longer exists.
func (l *Ledger) Abandon(now time.Time) {
	if remaining(l.record) != nil {
		l.Condition(metav1.Condition{Type: v1alpha1.ConditionPartsGone, Status: metav1.ConditionTrue, Reason: "ManagementClusterGone"}, now)
	}
	for i := range l.record.Status.Resources {
		if r := &l.record.Status.Resources[i]; r.IsPending() && r.Origin == v1alpha1.OriginObject {
			l.judge(r, v1alpha1.BasisUnwatched, "its management cluster went before the deletion had finished")
		}
	}
	l.Finish(now)
}

// NoteVanished is for a target that has gone. If nothing saw its deletion begin, it may have grown since its inventory, or been moved.
func (l *Ledger) NoteVanished() {
	status := l.record.Status
	sent := meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionDeleteSent)
	if status.State != v1alpha1.StateGone && status.DeletingSince == nil && len(status.Inventory) > 0 && !sent {
		l.MayLiveOn(v1alpha1.ElsewhereVanished)
		l.Gap(v1alpha1.Gap{Kind: v1alpha1.GapMissed, Message: "the target went although nothing saw its deletion begin, so it may have been moved, or have grown"})
	}
}

// SendDelete notes that a run is about to delete the target, so that its going is no surprise if the run is killed.
// A Cluster that is paused at that time is being removed as a stale copy.
func (l *Ledger) SendDelete(target *snapshot.Object, now time.Time) {
	reason := "Sent"
	if target.Kind == upstream.Cluster && target.Field("spec.paused").Bool() {
		reason = reasonStaleCopy
	}
	l.Condition(metav1.Condition{Type: v1alpha1.ConditionDeleteSent, Status: metav1.ConditionTrue, Reason: reason}, now)
}

// StillLive takes back what was noted for a deletion that has not begun after all.
func (l *Ledger) StillLive(now time.Time) {
	if meta.IsStatusConditionTrue(l.record.Status.Conditions, v1alpha1.ConditionDeleteSent) {
		l.Condition(metav1.Condition{Type: v1alpha1.ConditionDeleteSent, Status: metav1.ConditionFalse, Reason: "NotDeleted"}, now)
	}
	l.ForgetWorkloadRead(now)
}

// History tells the next shift when a deletion ended, what had held it up, and who intervened.
func History(r *Record) string {
	text := "it was found gone at " + lo.FromPtr(r.Status.FinishedAt).UTC().Format(time.RFC3339)
	if r.Status.LastCause != "" {
		text += "; its last cause was " + string(r.Status.LastCause)
	}
	for _, repair := range repairsMade(r) {
		text += "; " + repair.By + " " + synopsis.Repaired(repair.Repair)
	}
	for _, override := range r.Status.Overrides {
		if override.Deleted {
			text += "; " + override.By + " overrode the guard to delete " + override.Object.String()
		}
	}
	if made := releasesMade(r); len(made) > 0 {
		text += "; the last release was made by " + made[len(made)-1].By
	}
	return text
}

// NoRecord is the gap of a target that has gone without a record.
func NoRecord() v1alpha1.Gap {
	return v1alpha1.Gap{Kind: v1alpha1.GapNoRecord, Message: "it has no record here, so what its deletion left is not known"}
}
