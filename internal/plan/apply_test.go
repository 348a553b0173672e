package plan_test

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// apply makes one write and traces it. A "!" marks one that failed.
func (w *world) apply(write plan.Write) error {
	if w.firstChange.IsZero() {
		w.firstChange = w.now
	}
	if w.lagging {
		w.stale = slices.Clone(w.objects)
	}
	w.requireRecord(write)
	name, effect := w.effectOf(write)
	verb, _, _ := strings.Cut(name, " ")
	err, scripted := w.failures[verb]
	if refusal := w.admission(deletedBy(write)); refusal != nil {
		err = refusal
	} else if !scripted {
		var detail []string
		detail, err = effect()
		name = strings.Join(append([]string{name}, detail...), " ")
	}
	if err != nil {
		name += "!"
	}
	w.trace = append(w.trace, name)
	return err
}

// requireRecord holds every row to the first invariant.
func (w *world) requireRecord(write plan.Write) {
	saved := w.record()
	if saved == nil {
		w.t.Fatalf("%T comes before the record is saved", write)
	}
	var releases []v1alpha1.Release
	switch write := write.(type) {
	case plan.Release:
		releases = write.Releases
	case plan.FinalizeNamespace:
		releases = write.Releases
	case plan.Repair:
		if !slices.ContainsFunc(saved.Status.Repairs, func(r v1alpha1.RecordedRepair) bool { return r.Repair == write.Repair }) {
			w.t.Errorf("%v is made before the record names it", write.Repair)
		}
	}
	for _, r := range releases {
		names := func(entry v1alpha1.RecordedRelease) bool {
			return entry.Object.UID == r.Object.UID && entry.Finalizer == r.Finalizer && entry.Grounds == r.Grounds
		}
		if !slices.ContainsFunc(saved.Status.Releases, names) {
			w.t.Errorf("%s of %s goes before the record names it", r.Finalizer, r.Object)
		}
	}
}

// An effect is what a write does to the world. It returns more words for the trace.
type effect func() (detail []string, err error)

func (w *world) effectOf(write plan.Write) (string, effect) {
	simply := func(do func()) effect {
		return func() ([]string, error) {
			do()
			return nil, nil
		}
	}
	deleting := func(o *snapshot.Object) (string, effect) {
		return "Delete " + nameOf(o), simply(func() { w.delete(o) })
	}
	switch write := write.(type) {
	case plan.DeleteTarget:
		return deleting(write.Target)
	case plan.Delete:
		return deleting(write.Object)
	case plan.DeleteSecret:
		return deleting(write.Secret)
	case plan.Hold:
		return "Hold", simply(func() { held(w) })
	case plan.Release:
		name := fmt.Sprintf("Release %s (%s)", nameOf(write.Object), write.Releases[0].Grounds)
		return name, simply(func() { w.release(write.Object, write.Finalizers()) })
	case plan.EmptyNamespace:
		return "Empty", simply(func() { w.empty(write) })
	case plan.FinalizeNamespace:
		return "Finalize", simply(func() { remove(nameOf(write.Object))(w) })
	case plan.RepairNamespace:
		return "Repair", simply(func() {
			w.edit(nameOf(write.Namespace), func(o *snapshot.Object) { *o = *o.WithBody(`{"spec":{"finalizers":["kubernetes"]}}`) })
			write.Repaired(&w.state, w.now)
		})
	case plan.Repair:
		return string(write.Action) + " " + nameOf(write.Judged), simply(func() { w.repair(write) })
	case plan.RequestCleanup:
		return "Request", func() ([]string, error) { return w.setCleanup(write.Value, write.Hosted), nil }
	case plan.StopCleanup:
		return "Stop", func() ([]string, error) { return w.setCleanup(write.Value, write.Objects...), nil }
	case plan.CleanWorkload:
		return "Clean", func() ([]string, error) { return w.clean(write) }
	case plan.RemoveInfra:
		return "RemoveInfra", func() ([]string, error) { return w.removeInfra(write), nil }
	default:
		return reflect.TypeOf(write).Name(), simply(func() {})
	}
}

func nameOf(o *snapshot.Object) string { return o.Kind.Kind + "/" + o.Name }

func (w *world) find(name string) *snapshot.Object {
	return lo.FindOrElse(w.objects, nil, func(o *snapshot.Object) bool { return nameOf(o) == name })
}

// edit replaces an object with a changed copy, and drops it if nothing holds it any more.
func (w *world) edit(name string, change func(*snapshot.Object)) {
	i := slices.Index(w.objects, w.find(name))
	if i < 0 {
		w.t.Fatalf("there is no %s", name)
	}
	o := new(*w.objects[i])
	o.ResourceVersion += "1"
	change(o)
	w.objects[i] = o
	if o.Deleting() && len(o.AllFinalizers()) == 0 {
		remove(name)(w)
	}
}

func (w *world) delete(o *snapshot.Object) {
	w.edit(nameOf(o), func(o *snapshot.Object) { o.Deleted = assess.Earliest(o.Deleted, w.now) })
}

func (w *world) release(o *snapshot.Object, finalizers []string) {
	w.edit(nameOf(o), func(o *snapshot.Object) { o.Finalizers = lo.Without(o.Finalizers, finalizers...) })
}

func (w *world) empty(write plan.EmptyNamespace) {
	inside := func(o *snapshot.Object) bool { return o.Namespace == write.Namespace.Name }
	for _, o := range slices.Clone(w.objects) {
		if !inside(o) {
			continue
		}
		if err := w.admission(o); err != nil {
			write.Undeleted(&w.state, map[*snapshot.Object]error{o: err})
		} else {
			w.delete(o)
		}
	}
	write.Emptied(&w.state, 0, !slices.ContainsFunc(w.objects, inside), w.brokenGroups)
}

// setCleanup edits HyperShift's annotation, and names each value that has changed.
func (w *world) setCleanup(value func(*plan.State, *snapshot.Object, time.Time) *string, objects ...*snapshot.Object) (changed []string) {
	for _, o := range objects {
		current := w.find(nameOf(o))
		to := lo.FromPtr(value(&w.state, current, w.now))
		if to != current.Annotations[upstream.CleanupAnnotation] {
			annotate(nameOf(o), upstream.CleanupAnnotation, to)(w)
			changed = append(changed, o.Kind.Kind+"="+cmp.Or(to, "unset"))
		}
	}
	return changed
}

// clean removes what the write's terms allow. A hook on "cleaning" strikes before the first delete.
func (w *world) clean(write plan.CleanWorkload) (removed []string, err error) {
	w.cleanupCap = write.Cap
	w.fire("cleaning")
	if err := write.Confirm(&w.state, []*snapshot.Object{w.find(nameOf(write.Cluster.Top()))}, w.now); err != nil {
		return nil, err
	}
	reading := w.read(write.Provider, write.State.Inventory)
	judgement := reading.Judge(write.Terms)
	write.Judged(&w.state, judgement)
	for _, r := range judgement.Going() {
		removed = append(removed, path.Base(r.ID))
	}
	w.contents = workload.Contents{}
	done := metav1.Condition{Type: v1alpha1.ConditionCloudResourcesDestroyed, Status: metav1.ConditionTrue, Reason: "Done"}
	inventory := w.read(write.Provider, reading.Inventory).Inventory
	write.Progressed(&w.state, workload.State{Conditions: []metav1.Condition{done}, Progress: &v1alpha1.CleanupProgress{}, Inventory: inventory}, w.now)
	return removed, nil
}

func (w *world) removeInfra(write plan.RemoveInfra) (removed []string) {
	findings := slices.Clone(w.infra)
	for i, finding := range findings {
		if shown := write.Request.Terms.Shown; shown == nil || shown[finding.ID] {
			findings[i].State = v1alpha1.ResourceAbsent
			removed = append(removed, path.Base(finding.ID))
		}
	}
	write.Found(&w.state, findings, w.now)
	return removed
}

// undo traces what there is to take back, if anything.
func (w *world) undo(undo plan.Undo) {
	var parts []string
	for _, edit := range undo.Edits {
		restored := func(_ *plan.State, current *snapshot.Object, _ time.Time) *string { return edit.Restored(current) }
		parts = append(parts, w.setCleanup(restored, edit.Object)...)
	}
	if undo.Held {
		parts = append(parts, "hold")
	}
	if undo.Cleaned {
		parts = append(parts, "blocker")
	}
	undo.Done(&w.state, true, nil, w.now)
	if len(parts) > 0 {
		w.trace = append(w.trace, "Undo "+strings.Join(parts, " "))
	}
}
