package engine

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

const (
	// watchLag is how long a watch may take to show our own write before the lists are read again.
	watchLag = 3 * time.Second
	// bookkeepingEvery spaces the writes of a record that no change depends on.
	bookkeepingEvery = 2 * time.Second
)

// look is one reading of the target.
type look struct {
	// Assessment is nil unless the target is there.
	*assess.Assessment
	snapshot *snapshot.Snapshot
	// namesake is another object that now has the target's name.
	namesake *snapshot.Object
	// unread is set when it is not known whether the target is there.
	unread   error
	sighting record.Sighting
	site     *v1alpha1.Site
	// focus holds the objects whose status can change what the run does.
	focus map[types.UID]bool

	controlPlane         *snapshot.Object
	controlPlanePresence snapshot.Presence
}

// written is one of our own writes, and how to tell that a snapshot is older than it.
type written struct {
	object *snapshot.Object
	stale  func(*snapshot.Object) bool
}

// look reads and assesses the target. also may ask the snapshot for more; like
// the rest it can run several times, and only the last one counts.
func (j *Job) look(ctx context.Context, also func(*look)) (*look, error) {
	if err := j.catchUp(ctx); err != nil {
		return nil, err
	}
	var earlier []*snapshot.Object
	if u := j.request.Unattended; u != nil && u.Earlier != nil {
		earlier = u.Earlier()
	}
	var l *look
	_, err := j.view.Read(ctx, func(s *snapshot.Snapshot) {
		l = j.assess(s, earlier)
		if also != nil {
			also(l)
		}
	})
	if err == nil && l.Assessment != nil {
		j.view.Focus(l.focus)
	}
	return l, err
}

func (j *Job) assess(s *snapshot.Snapshot, earlier []*snapshot.Object) *look {
	l := &look{snapshot: s}
	o, presence := targeting.Find(s, j.target)
	switch {
	case presence == snapshot.Unknown || (o != nil && o.Partial):
		l.unread = targeting.Unread(s, j.target)
		return l
	case o != nil && j.target.UID != "" && o.UID != j.target.UID && !o.Vanished && !assess.Recreated(o):
		l.namesake = o
	case o != nil:
		l.Assessment = assess.Assess(s, j.engine.Catalog, o, j.request.Options, &j.facts, j.now())
		l.Anticipate(j.forcing)
		cluster, hosted := l.Graph.ClusterOf(o)
		l.site, l.focus = site.Of(s, cluster, hosted), focusOn(l.Graph, cluster, hosted)
		if o.Kind == upstream.HostedCluster {
			l.controlPlane, l.controlPlanePresence = s.Get(upstream.HostedControlPlane, upstream.ControlPlaneNamespace(o), o.Name)
		}
	}
	switch {
	case j.ledger == nil:
	case l.Assessment != nil:
		l.sighting = j.ledger.Look(l.Assessment, earlier)
	case len(earlier) > 0 && l.namesake == nil:
		l.sighting = j.ledger.LookBack(waitgraph.Unrooted(s, j.engine.Catalog), earlier, j.now())
	default:
		l.sighting = j.ledger.LookAfter(s)
	}
	return l
}

func focusOn(g *waitgraph.Graph, above ...*snapshot.Object) map[types.UID]bool {
	focus := make(map[types.UID]bool, len(g.Nodes))
	for _, n := range g.Nodes {
		focus[n.Object.UID] = true
	}
	for _, o := range above {
		if o != nil {
			focus[o.UID] = true
		}
	}
	return focus
}

// catchUp waits until the watches show our own writes. Acting on an older view would repeat them.
func (j *Job) catchUp(ctx context.Context) error {
	patience := time.NewTimer(watchLag)
	defer patience.Stop()
	for len(j.unseen) > 0 {
		var unseen []written
		_, err := j.view.Read(ctx, func(s *snapshot.Snapshot) {
			unseen = slices.DeleteFunc(slices.Clone(j.unseen), func(w written) bool {
				o, _ := s.Get(w.object.Kind, w.object.Namespace, w.object.Name)
				return o == nil || o.UID != w.object.UID || !w.stale(o)
			})
		})
		if j.unseen = unseen; err != nil || len(unseen) == 0 {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-j.view.Changed():
			time.Sleep(5 * time.Millisecond)
		case <-patience.C:
			j.unseen = nil
			return j.view.Resync(ctx)
		}
	}
	return nil
}

// observe enters a look into the run's memory and the record. What is new is
// saved at once, since its objects may go at any moment; the rest can wait.
func (j *Job) observe(ctx context.Context, l *look) error {
	j.facts.Remember(l.Graph, l.Now)
	j.facts.Watch(l.Assessment)
	j.blind = l.Blind
	if j.progress.Observe(l.Assessment) {
		j.attempts.forgive()
	}
	j.recreatable = j.recreatable || l.Graph.Recreator() != nil
	grew := j.ledger.Enter(l.sighting)
	j.ledger.Locate(l.site)
	j.ledger.NoteUnread(l.snapshot)
	j.ledger.Diagnose(l.Deletion)
	grew = j.followHyperShift(l) || grew
	if grew || time.Since(j.savedAt) >= bookkeepingEvery {
		return j.save(ctx)
	}
	return nil
}
