package record

import (
	"cmp"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Past is what is known of objects that a snapshot no longer holds. The zero value knows nothing.
type Past struct {
	// Earlier is the last known state of the target's objects, those that went before the run included.
	Earlier []*snapshot.Object
	// LastSeen returns the final state of an object that went while it was watched, or nil.
	LastSeen func(kind schema.GroupKind, namespace, name string) *snapshot.Object
}

// Look enters what an assessment shows. It reports whether that named a new object or resource, or changed a wish.
func (l *Ledger) Look(a *assess.Assessment, past Past) (grew bool) {
	v, status := view{a.Graph, past.LastSeen, a.Now}, &l.record.Status
	before := len(status.Inventory) + len(status.Resources)
	marked := l.mark(markingOf(a.Graph, a.Now))
	causes := lo.SliceToMap(a.Deletion.Blockers, func(b v1alpha1.Blocker) (types.UID, v1alpha1.Cause) { return b.Object.UID, b.Cause })

	objects := lo.FilterMap(a.Graph.Nodes, func(n *waitgraph.Node, _ int) (*snapshot.Object, bool) { return n.Object, n.InScope })
	for _, o := range past.Earlier {
		if a.Graph.Node(o.UID) == nil && l.seen[o.UID] != o.ResourceVersion {
			objects = append(objects, o)
		}
	}
	l.enterObjects(v, a.Facts, objects)
	for _, o := range objects {
		for _, finalizer := range o.Finalizers {
			guard := assess.ObjectFinalizer{UID: o.UID, Finalizer: finalizer}
			// An object that has gone is no blocker any more, which must not erase what its last look found.
			if w, guarding := l.watches[guard]; guarding && ((w.object == nil && o.Deleting() && !o.Vanished) || a.Graph.Node(o.UID) != nil) {
				l.watches[guard] = w.see(v, o, finalizer, causes[o.UID])
			}
		}
	}
	l.concludeEnded(v)
	return marked || len(status.Inventory)+len(status.Resources) > before
}

// LookAfter enters what a snapshot shows of the record's objects, where there is no assessment of the target.
func (l *Ledger) LookAfter(g *waitgraph.Graph, past Past, now time.Time) {
	v := view{g, past.LastSeen, now}
	var m marking
	for _, o := range past.Earlier {
		if len(o.Finalizers) > 0 && !l.inventory[o.UID] {
			m.read(o, now)
		}
	}
	l.mark(m)
	l.enterObjects(v, &assess.Facts{}, past.Earlier)
	l.concludeEnded(v)
	// What outlives the target is no longer looked at, so nothing will have seen its finalizer go.
	for guard, w := range l.watches {
		if w.endedAt.IsZero() {
			delete(l.watches, guard)
		}
	}
}

// enterObjects enters the objects that have changed, and the resources that they name.
func (l *Ledger) enterObjects(v view, facts *assess.Facts, objects []*snapshot.Object) {
	changed := lo.Filter(objects, func(o *snapshot.Object, _ int) bool {
		version, known := l.seen[o.UID]
		return (len(o.Finalizers) > 0 || o.Kind == snapshot.Namespace) && (!known || version != o.ResourceVersion)
	})
	for _, o := range changed {
		l.seen[o.UID] = o.ResourceVersion
		if !l.inventory[o.UID] {
			l.inventory[o.UID], l.unsaved = true, true
			l.record.Status.Inventory = append(l.record.Status.Inventory, o.Ref())
		}
		for _, finalizer := range o.Finalizers {
			guards := v.Guards(o, finalizer)
			if guards.Err != nil {
				l.Gap(assess.RuleFailed(o, finalizer, guards.Err))
			}
			resources := facts.WithStates(v.Graph, o, guards.Resources)
			l.enterNamed(v, o, finalizer, resources)
			if guard := (assess.ObjectFinalizer{UID: o.UID, Finalizer: finalizer}); len(resources) > 0 && !lo.HasKey(l.watches, guard) {
				l.watches[guard] = watch{}
			}
		}
	}
	l.enterTraces(v, changed)
}

// enterTraces enters the ids that are the last trace of a resource. An object that was seen with its finalizer has spoken for itself.
func (l *Ledger) enterTraces(v view, objects []*snapshot.Object) {
	var inventory map[snapshot.ID]bool
	for _, o := range objects {
		for _, trace := range v.Traces(o) {
			if inventory == nil {
				inventory = lo.SliceToMap(l.record.Status.Inventory, func(ref v1alpha1.Ref) (snapshot.ID, bool) { return idOf(ref), true })
			}
			if inventory[trace.Of] {
				continue
			}
			if trace.Err != nil {
				l.Gap(assess.RuleFailed(o, cmp.Or(trace.Finalizer, "its trace"), trace.Err))
			}
			l.enterNamed(v, o, trace.Finalizer, trace.Resources)
		}
	}
}

func (l *Ledger) enterNamed(v view, o *snapshot.Object, finalizer string, resources []v1alpha1.CloudResource) {
	if len(resources) == 0 {
		return
	}
	cluster := v.NamedCluster(o)
	if cluster != nil && cluster.SameName(l.record.Spec.Target) {
		cluster = nil
	}
	for _, r := range resources {
		entry := guarded(r, o.Ref(), finalizer)
		entry.Cluster = cluster
		l.Add(entry)
	}
}

func guarded(r v1alpha1.CloudResource, object v1alpha1.Ref, finalizer string) v1alpha1.RecordedResource {
	// What the cloud says of a resource that is still being deleted is soon out of date.
	if r.State != v1alpha1.ResourceRetained {
		r.State = v1alpha1.ResourceUnknown
	}
	return v1alpha1.RecordedResource{CloudResource: r, Origin: v1alpha1.OriginObject, Object: &object, Finalizer: finalizer}
}

func idOf(ref v1alpha1.Ref) snapshot.ID {
	return snapshot.ID{Kind: ref.GroupKind(), Namespace: ref.Namespace, Name: ref.Name}
}

// guardOf is the zero value for a resource that no object of the management cluster named.
func guardOf(r *v1alpha1.RecordedResource) assess.ObjectFinalizer {
	if r.Origin != v1alpha1.OriginObject || r.Object == nil {
		return assess.ObjectFinalizer{}
	}
	return assess.ObjectFinalizer{UID: r.Object.UID, Finalizer: r.Finalizer}
}
