package record

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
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
		l.NoteUnwatched()
		l.Finish(now)
	case o.Deleting():
		// Upstream can abandon a machine long before the cluster goes.
		l.LookAfter(g, Past{}, now)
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

// NoteUnwatched is for a target that has gone. It makes a gap of a deletion that the record knows nothing of.
func (l *Ledger) NoteUnwatched() {
	if status := l.record.Status; status.State != v1alpha1.StateGone && status.DeletingSince == nil && len(status.Inventory) > 0 {
		l.Gap(v1alpha1.Gap{Kind: v1alpha1.GapMissed, Message: "the target was deleted while nothing was watching, and may have grown since its inventory"})
	}
}

// NoRecord is the gap of a target that has gone without a record.
func NoRecord() v1alpha1.Gap {
	return v1alpha1.Gap{Kind: v1alpha1.GapNoRecord, Message: "it has no record here, so what its deletion left is not known"}
}
