package record

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Ask enters the wishes that a run's flags make.
func (l *Ledger) Ask(wishes ...v1alpha1.Wish) {
	keep := l.keep()
	keep.Asked = union(keep.Asked, wishes)
	l.setKeep(keep)
}

// Overrule sets an annotation's wish aside, for a run whose flag says otherwise. It leaves a flag's wish alone.
func (l *Ledger) Overrule(wish v1alpha1.Wish) {
	l.overruled = wish
	l.mark(marking{})
}

// MayLiveOn notes a sign that the cluster may live on.
func (l *Ledger) MayLiveOn(sign v1alpha1.Elsewhere) {
	spec := &l.record.Spec
	if sign = mergeElsewhere(spec.Elsewhere, sign); sign != spec.Elsewhere {
		spec.MayHaveMoved, spec.Elsewhere, l.unsaved = true, sign, true
		l.pausedAgain()
	}
}

// Mark enters what the annotations of an assessed target's clusters say. Enter does so too, at each look.
func (l *Ledger) Mark(a *assess.Assessment) { l.mark(markingOf(a.Graph, a.Now)) }

// marking is what the annotations of a target's clusters say.
type marking struct {
	wishes []v1alpha1.Wish
	// current is true if the cluster that the target belongs to was read, so that a wish which it lacks was taken back.
	current   bool
	elsewhere v1alpha1.Elsewhere
}

// markingOf reads the target's own cluster, and every cluster in its scope.
func markingOf(g *waitgraph.Graph, now time.Time) marking {
	cluster, hosted := g.ClusterOf(g.Target.Object)
	m := marking{current: hosted != nil || (cluster != nil && !cluster.HasAnnotation(upstream.HostedClusterAnnotation))}
	m.read(hosted, now)
	m.read(cluster, now)
	for _, n := range g.Nodes {
		if o := n.Object; n.InScope && (n == g.Target || upstream.IsCluster(o.Kind)) {
			m.read(o, now)
		}
	}
	return m
}

// heed enters the marks and the pause that a target's clusters have gained since a run last saw them.
func (l *Ledger) heed(g *waitgraph.Graph, target *snapshot.Object, now time.Time) {
	var m marking
	cluster, hosted := g.ClusterOf(target)
	for _, o := range []*snapshot.Object{hosted, cluster, target} {
		m.read(o, now)
	}
	// A run's flag may have overruled the annotation for clean-up, which only that run knows.
	m.wishes = lo.Without(m.wishes, v1alpha1.WishWorkloadResources)
	l.mark(m)
}

// Marks returns the wishes and the sign of living elsewhere that a record would take from these clusters now.
func Marks(clusters []*snapshot.Object, now time.Time) ([]v1alpha1.Wish, v1alpha1.Elsewhere) {
	var m marking
	for _, o := range clusters {
		m.read(o, now)
	}
	return m.wishes, m.elsewhere
}

// read adds what one object says. The object may be nil.
func (m *marking) read(o *snapshot.Object, now time.Time) {
	if o == nil {
		return
	}
	m.wishes = union(m.wishes, marks.Of(o.Annotations, o.Labels))
	if upstream.IsCluster(o.Kind) && upstream.CleanupDeclined(o) {
		m.wishes = union(m.wishes, []v1alpha1.Wish{v1alpha1.WishWorkloadResources})
	}
	if sign := upstream.Suspended(o, now); m.elsewhere == "" || sign == v1alpha1.ElsewhereMoved {
		m.elsewhere = sign
	}
}

// mark enters a marking, and reports whether that changed the record.
func (l *Ledger) mark(m marking) (changed bool) {
	sign, keep := l.record.Spec.Elsewhere, l.keep()
	l.MayLiveOn(m.elsewhere)
	if m.current {
		keep.Marked = nil
	}
	keep.Marked = slices.DeleteFunc(union(keep.Marked, m.wishes), func(wish v1alpha1.Wish) bool { return wish == l.overruled })
	return l.setKeep(keep) || sign != l.record.Spec.Elsewhere
}

func (l *Ledger) keep() v1alpha1.Keep { return lo.FromPtr(l.record.Spec.Keep) }

func (l *Ledger) setKeep(keep v1alpha1.Keep) (changed bool) {
	was := l.keep()
	if slices.Equal(was.Asked, keep.Asked) && slices.Equal(was.Marked, keep.Marked) {
		return false
	}
	l.record.Spec.Keep, l.unsaved = &keep, true
	return true
}

// retainWished settles what the workload cluster made, if that is to be kept. It waits for the
// target to go, since an annotation's wish can be taken back until then and Retained cannot.
func (l *Ledger) retainWished() {
	why := judge.Wished(v1alpha1.WishWorkloadResources, l.record.Spec.Keep.Wishes())
	for i := range l.record.Status.Resources {
		r := &l.record.Status.Resources[i]
		if why != "" && r.Origin == v1alpha1.OriginGuest && (r.IsPending() || r.IsLeak()) {
			l.settle(r, v1alpha1.ResourceRetained, why)
		}
	}
}

func union(a, b []v1alpha1.Wish) []v1alpha1.Wish {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
