package live

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/teardown/teardown/internal/clock"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// entry is one list, and the watch that keeps it current.
type entry struct {
	key    key
	client *kube.Client
	life   context.Context
	end    context.CancelFunc

	// loading is held across a list, so that views which share the entry share the request.
	loading sync.Mutex

	mu    sync.Mutex
	views []*View
	// list is nil before the first read, and for a probe that found objects.
	list *snapshot.List
	// changes since list was built; a nil object is one that went.
	changes         map[types.NamespacedName]*snapshot.Object
	resourceVersion string
	// lastControlPlane is the final state of a HostedControlPlane that went.
	lastControlPlane *snapshot.Object
	// askedAt and readAt are when the last read began and ended.
	askedAt, readAt time.Time
	err             error
	// stopWatch is set while a watch runs.
	stopWatch context.CancelFunc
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

	askedAt := time.Now()
	list, resourceVersion, err := e.read(ctx)
	if ctx.Err() != nil {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	// The old watch would replay what this list already holds, and for a while show an older state.
	watched := e.stopWatch != nil
	if watched {
		e.stopWatch()
		e.stopWatch = nil
	}
	e.list, e.changes, e.resourceVersion, e.err = list, nil, resourceVersion, err
	e.askedAt, e.readAt = askedAt, time.Now()
	if watched {
		e.startWatch()
	}
	for _, v := range e.views {
		v.signal()
	}
}

func (e *entry) read(ctx context.Context) (*snapshot.List, string, error) {
	q := e.key.query
	if e.key.probe {
		if empty, _ := e.client.Empty(ctx, q); !empty {
			return nil, "", nil
		}
		return snapshot.NewList(q, nil), "", nil
	}
	listing, err := e.client.List(ctx, q)
	if err != nil {
		return &snapshot.List{Query: q, Failure: kube.Reason(err)}, "", err
	}
	return snapshot.NewList(q, listing.Objects), listing.ResourceVersion, nil
}

// current returns the list with the watch's changes applied.
func (e *entry) current() *snapshot.List {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.changes) == 0 {
		return e.list
	}
	objects := make([]*snapshot.Object, 0, len(e.list.Objects)+len(e.changes))
	for _, o := range e.list.Objects {
		if _, changed := e.changes[types.NamespacedName{Namespace: o.Namespace, Name: o.Name}]; !changed {
			objects = append(objects, o)
		}
	}
	objects = slices.DeleteFunc(slices.AppendSeq(objects, maps.Values(e.changes)), func(o *snapshot.Object) bool { return o == nil })
	e.list, e.changes = snapshot.NewList(e.key.query, objects), nil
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

func (e *entry) startWatch() {
	ctx, stop := context.WithCancel(e.life)
	e.stopWatch = stop
	go e.follow(ctx, e.resourceVersion, e.err)
}

// follow watches until that fails, then lists again, which starts the next follow.
func (e *entry) follow(ctx context.Context, from string, listErr error) {
	const relistAfter = 2 * time.Second
	pause := relistAfter
	switch {
	case apierrors.IsForbidden(listErr):
		// Rights seldom change. View.Refresh asks again for a run that depends on it.
		return
	case listErr != nil:
		pause = 5 * relistAfter
	case from == "" || !e.client.Watchable(e.key.query.Kind):
		pause = 15 * relistAfter
	case e.stream(ctx, from):
		pause = relistAfter / 10
	}
	if clock.Sleep(ctx, wait.Jitter(pause, 0.5)) == nil {
		e.load(e.life, time.Now())
	}
}

// stream resumes the watch for as long as the server lets it. It reports
// whether it ended only because the version to resume from had expired.
func (e *entry) stream(ctx context.Context, from string) (expired bool) {
	// A dropped watch is resumed, which costs the server less than a list. One that keeps failing is not trusted.
	const mostFailures = 3
	for failures := 0; ; {
		began, was := time.Now(), from
		var err error
		from, err = e.client.Watch(ctx, e.key.query, from, func(o *snapshot.Object, gone bool) { e.apply(ctx, o, gone) })
		if failures++; err == nil || from != was {
			failures = 0
		}
		if err != nil && (!kube.Transient(err) || failures == mostFailures) {
			return apierrors.IsResourceExpired(err) || apierrors.IsGone(err)
		}
		if clock.Sleep(ctx, time.Second/4-time.Since(began)) != nil {
			return false
		}
	}
}

func (e *entry) apply(watch context.Context, o *snapshot.Object, gone bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if watch.Err() != nil {
		return
	}
	if e.changes == nil {
		e.changes = map[types.NamespacedName]*snapshot.Object{}
	}
	name := types.NamespacedName{Namespace: o.Namespace, Name: o.Name}
	was, changed := e.changes[name]
	if !changed {
		was = e.list.Find(o.Namespace, o.Name)
	}
	if e.changes[name] = o; gone {
		e.changes[name] = nil
	}
	if gone && o.Kind == upstream.HostedControlPlane && !o.Partial {
		e.lastControlPlane = o
	}
	// Leases and Events churn without anything happening. They are seen at the next look.
	if o.Kind == snapshot.Lease || o.Kind == snapshot.Event {
		return
	}
	routine := !gone && routineUpdate(was, o)
	for _, v := range e.views {
		if !routine || v.minds(o.UID) {
			v.signal()
		}
	}
}

// routineUpdate is a change to a cluster's object that leaves alone all that ties objects together or holds them.
func routineUpdate(was, o *snapshot.Object) bool {
	ofCluster := o.Kind.Group == upstream.HostedCluster.Group || strings.HasSuffix(o.Kind.Group, upstream.Cluster.Group)
	return ofCluster && was != nil && was.UID == o.UID && was.Deleted.Equal(o.Deleted) &&
		slices.Equal(was.Finalizers, o.Finalizers) && slices.Equal(was.Owners, o.Owners) &&
		maps.Equal(was.Labels, o.Labels) && maps.Equal(was.Annotations, o.Annotations) &&
		was.Field("spec").Raw == o.Field("spec").Raw
}
