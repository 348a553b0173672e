package record

import (
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/upstream"
)

type repairKey struct {
	action v1alpha1.RepairAction
	uid    types.UID
	key    string
}

func keyOfRepair(r v1alpha1.RecordedRepair) repairKey {
	return repairKey{r.Action, r.Object.UID, r.Key}
}

// mergeRepair keeps the attempt that got through.
func mergeRepair(a, b v1alpha1.RecordedRepair) v1alpha1.RecordedRepair {
	return lo.Ternary(b.Applied && !a.Applied, b, a)
}

func (l *Ledger) findRepair(repair v1alpha1.Repair) int {
	key := keyOfRepair(v1alpha1.RecordedRepair{Repair: repair})
	return slices.IndexFunc(l.record.Status.Repairs, func(r v1alpha1.RecordedRepair) bool { return keyOfRepair(r) == key })
}

// Repair enters a repair that is about to be made, and the value that it replaces.
func (l *Ledger) Repair(repair v1alpha1.Repair, was, by string, now time.Time) {
	entry := v1alpha1.RecordedRepair{Repair: repair, Was: humanize.Clip(was, longestText), By: by, At: metav1.NewTime(now)}
	status := &l.record.Status
	if i := l.findRepair(repair); i < 0 {
		status.Repairs = append(status.Repairs, entry)
	} else if !status.Repairs[i].Applied {
		status.Repairs[i] = entry
	}
	l.unsaved = true
}

// Repaired notes that a repair was made. A cluster that was unpaused so as to be deleted is no longer taken to live on.
// If it has another pause, the next look puts the sign back.
func (l *Ledger) Repaired(repair v1alpha1.Repair, now time.Time) {
	l.record.Status.Repairs[l.findRepair(repair)].Applied, l.unsaved = true, true
	l.Expect(repair)
	marked := upstream.IsCluster(repair.Object.GroupKind()) || repair.Object.UID == l.record.Spec.Target.UID
	if repair.Action == v1alpha1.RepairUnpause && marked {
		l.Condition(metav1.Condition{Type: v1alpha1.ConditionUnpaused, Status: metav1.ConditionTrue, Reason: "Repaired"}, now)
		liftPause(l.record)
	}
}

// liftPause takes the sign of a pause back while the condition Unpaused holds. Older copies of the record still bear it.
func liftPause(r *Record) {
	if r.Spec.Elsewhere == v1alpha1.ElsewherePaused && meta.IsStatusConditionTrue(r.Status.Conditions, v1alpha1.ConditionUnpaused) {
		r.Spec.MayHaveMoved, r.Spec.Elsewhere = false, ""
	}
}

// pausedAgain ends the condition Unpaused.
func (l *Ledger) pausedAgain() {
	if c := meta.FindStatusCondition(l.record.Status.Conditions, v1alpha1.ConditionUnpaused); c != nil {
		c.Status, c.Reason = metav1.ConditionFalse, "Paused"
	}
}

// Expect tells the ledger of a repair that may take effect between two looks.
func (l *Ledger) Expect(repair v1alpha1.Repair) { l.expected = append(slices.Clip(l.expected), repair) }

// mended reports whether all that was wrong with a finalizer is what this run has repaired. A controller
// that is let go can finish before a look finds it unpaused, or its Deployment available.
func (l *Ledger) mended(v view, w watch) bool {
	return slices.ContainsFunc(l.expected, func(repair v1alpha1.Repair) bool {
		switch repair.Action {
		case v1alpha1.RepairUnpause:
			_, paused := diagnose.Paused(v.Graph, w.object)
			return w.trouble == wasPaused && (!paused || repair.Object.UID == w.object.UID)
		case v1alpha1.RepairStart:
			workload, _ := v.final(idOf(repair.Object))
			if workload != nil && upstream.ScaledToZero(workload) {
				return false
			}
			return w.trouble == "" && w.cause == v1alpha1.CauseWebhookBlocked ||
				w.trouble == notRunning && diagnose.Controller(v.Graph, w.object, w.finalizer, v.now).Name == repair.Object.Name
		default:
			return false
		}
	})
}

func repairsMade(r *Record) []v1alpha1.RecordedRepair {
	return lo.Filter(r.Status.Repairs, func(repair v1alpha1.RecordedRepair, _ int) bool { return repair.Applied })
}

// repairedWhole reports whether the deletion was repaired, and was last seen with no other cause.
// Nobody then has a reason to strip a finalizer.
func repairedWhole(r *Record) bool {
	made := repairsMade(r)
	return len(made) > 0 && lo.EveryBy(r.Status.Blockers, func(b v1alpha1.Blocker) bool {
		return b.Cause == v1alpha1.CauseUnknown || slices.ContainsFunc(made, func(repair v1alpha1.RecordedRepair) bool {
			return repair.Object.UID == lo.FromPtr(b.Fault).UID || b.Remedy.Repair != nil && *b.Remedy.Repair == repair.Repair
		})
	})
}
