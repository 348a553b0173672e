package live

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// mostLastSeen bounds the deleted objects that an entry remembers. A provider's objects go by the hundred,
// and the last word of each says whether its cloud resources went too.
const mostLastSeen, mostLastSeenOfProviders = 16, 1024

// entry is one list, and the watch that keeps it current.
type entry struct {
	key    key
	client *kube.Client
	now    func() time.Time
	life   context.Context
	end    context.CancelFunc

	// loading is held across a list, so that views which share the entry share the request.
	loading sync.Mutex

	mu    sync.Mutex
	views map[*View]bool
	answer
	// readAt is when the answer came.
	readAt time.Time
	// changes since list was built; a nil object is one that went.
	changes map[snapshot.ID]*snapshot.Object
	// lastSeen holds the final state of the objects that went most recently, newest first.
	lastSeen []*snapshot.Object
	// stopWatch is set once the entry is watched.
	stopWatch context.CancelFunc
	// terms holds a timer for each watched Lease that is held.
	terms map[snapshot.ID]*time.Timer
	// linger ends the entry some time after its last view.
	linger *time.Timer
}

// answer is the outcome of one read.
type answer struct {
	// list is nil before the first read, and for a probe that found objects.
	list            *snapshot.List
	resourceVersion string
	err             error
	askedAt         time.Time
	// failedProbe is set for a probe that failed. Only a Tour takes it for an answer.
	failedProbe *snapshot.List
}

// load reads the list unless a read began after notBefore. A failure is kept as the list's answer.
func (e *entry) load(ctx context.Context, notBefore time.Time) {
	e.loading.Lock()
	defer e.loading.Unlock()
	e.mu.Lock()
	fresh := e.askedAt.After(notBefore)
	e.mu.Unlock()
	if fresh {
		return
	}

	a := e.ask(ctx)
	if ctx.Err() != nil {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.keep(a)
	// The old watch would replay what this list already holds, and for a while show an older state.
	if e.stopWatch != nil {
		e.stopWatch()
		e.startWatch()
	}
}

func (e *entry) ask(ctx context.Context) answer {
	q, a := e.key.query, answer{askedAt: time.Now()}
	if e.key.probe {
		if empty, err := e.client.Empty(ctx, q); empty {
			a.list = snapshot.NewList(q, nil)
		} else if err != nil {
			a.failedProbe = &snapshot.List{Query: q, Failure: kube.Reason(err), Final: true}
		}
		return a
	}
	listing, err := e.client.List(ctx, q)
	if err != nil {
		a.list, a.err = &snapshot.List{Query: q, Failure: kube.Reason(err)}, err
		return a
	}
	a.list, a.resourceVersion = snapshot.NewList(q, listing.Objects), listing.ResourceVersion
	return a
}

// keep makes an answer the entry's own, and tells the views how it differs from the last. The caller holds e.mu.
func (e *entry) keep(a answer) {
	was, is := e.applyChanges(), a.list
	e.answer, e.readAt = a, time.Now()
	switch {
	case was == nil && is == nil:
	case was == nil || is == nil || was.Failure != is.Failure:
		for v := range e.views {
			v.bell.ring()
		}
	default:
		for _, o := range is.Objects {
			if before := was.Find(o.Namespace, o.Name); before == nil || before.ResourceVersion != o.ResourceVersion || o.ResourceVersion == "" {
				e.changed(before, o)
			}
		}
		for _, o := range was.Objects {
			if is.Find(o.Namespace, o.Name) == nil {
				e.changed(o, nil)
			}
		}
	}
	e.followLeases()
}

// current returns the list with the watch's changes applied.
func (e *entry) current() *snapshot.List {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.applyChanges()
}

// applyChanges is current for a caller that holds e.mu.
func (e *entry) applyChanges() *snapshot.List {
	if len(e.changes) > 0 {
		e.list, e.changes = e.list.With(e.changes), nil
	}
	return e.list
}

func (e *entry) status() (watched bool, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.stopWatch != nil, e.err
}

// watch starts the watch, unless the list is so old that it must be read again first.
func (e *entry) watch() (started bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.stopWatch == nil && time.Since(e.readAt) < sharedFor {
		e.startWatch()
	}
	return e.stopWatch != nil
}

// startWatch follows on from the answer that the entry has. The caller holds e.mu.
func (e *entry) startWatch() {
	// Nothing is logged, since a failure reaches the views as a gap.
	ctx, stop := context.WithCancel(logr.NewContext(e.life, logr.Discard()))
	e.stopWatch = stop
	e.followLeases()
	version, err, first := e.resourceVersion, e.err, true
	list := func(ctx context.Context) (string, error) {
		if !first {
			version, err = e.relist(ctx)
		}
		first = false
		if apierrors.IsForbidden(err) {
			// Rights seldom change. View.Refresh asks again for a run that depends on them.
			stop()
		}
		return version, err
	}
	go e.client.Follow(ctx, e.key.query, kube.Follower{List: list, Changed: func(o *snapshot.Object, gone bool) { e.apply(ctx, o, gone) }})
}

// relist reads the list for a watch that could not be resumed.
func (e *entry) relist(watch context.Context) (resourceVersion string, err error) {
	a := e.ask(watch)
	e.mu.Lock()
	defer e.mu.Unlock()
	if watch.Err() == nil {
		e.keep(a)
	}
	return a.resourceVersion, a.err
}

func (e *entry) apply(watch context.Context, o *snapshot.Object, gone bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if watch.Err() != nil {
		return
	}
	if e.changes == nil {
		e.changes = map[snapshot.ID]*snapshot.Object{}
	}
	name := o.ID()
	was, changed := e.changes[name]
	if !changed {
		was = e.list.Find(o.Namespace, o.Name)
	}
	if !gone {
		e.changes[name] = o
		e.changed(was, o)
		return
	}
	e.changes[name] = nil
	if e.list.Find(o.Namespace, o.Name) == nil {
		// Events come and go for as long as nothing reads the list.
		delete(e.changes, name)
	}
	most := mostLastSeen
	if upstream.IsInfrastructure(o.Kind, "") {
		most = mostLastSeenOfProviders
	}
	e.lastSeen = append([]*snapshot.Object{o}, e.lastSeen[:min(len(e.lastSeen), most-1)]...)
	e.changed(cmp.Or(was, o), nil)
}

// changed takes in a change, in which one state may be nil. The caller holds e.mu.
func (e *entry) changed(was, is *snapshot.Object) {
	o := cmp.Or(is, was)
	renewal := e.followsLeases() && !e.followLease(o, is == nil) && was != nil
	if !renewal {
		e.tell(was, is)
	}
}

// tell passes a change on to the views. The caller holds e.mu.
func (e *entry) tell(was, is *snapshot.Object) {
	change := snapshot.NewChange(was, is)
	for v := range e.views {
		v.bell.tell(change)
	}
}
