package controller

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	firstRestart   = time.Second
	longestRestart = 5 * time.Minute
	// manyJobs is where probing each kind once beats listing it in every namespace.
	manyJobs = 4
)

// deletions keeps one job running for each deletion. A job waits in a goroutine
// of its own, so a dead guest or cloud holds up no other.
type deletions struct {
	c *controller

	mu   sync.Mutex
	life context.Context
	// ended is told of each job that returns.
	ended    []func(fleet.Key)
	running  map[fleet.Key]*running
	restarts map[fleet.Key]restart
	all      sync.WaitGroup
}

type running struct {
	settings policy.Settings
	// allowed is whether the policies allowed changes when last asked.
	allowed bool
	stop    context.CancelFunc
	wake    chan struct{}
}

type restart struct {
	at    time.Time
	pause time.Duration
}

func newDeletions(c *controller) *deletions {
	return &deletions{c: c, running: map[fleet.Key]*running{}, restarts: map[fleet.Key]restart{}}
}

func (d *deletions) addTo(m manager.Manager) error {
	c := d.c
	deleting := func(_ context.Context, namespace string) (keys []fleet.Key) {
		for _, o := range c.fleet.Deleting() {
			// A Cluster goes by the namespace of its HostedCluster, with which its own namespace's name begins.
			if namespace == "" || o.Namespace == namespace || (o.Kind == upstream.Cluster && strings.HasPrefix(o.Namespace, namespace+"-")) {
				keys = append(keys, fleet.KeyOf(o.Ref()))
			}
		}
		return keys
	}
	changes := onStart(func(ctx context.Context, queue workqueue.TypedRateLimitingInterface[fleet.Key]) {
		d.mu.Lock()
		d.life = ctx
		d.mu.Unlock()
		d.onEnd(queue.Add)
		c.fleet.OnCluster(queue.Add)
		for _, key := range append(deleting(ctx, ""), c.fleet.Gone()...) {
			queue.Add(key)
		}
	})
	owners := source.TypedKind(m.GetCache(), &record.Record{}, handler.TypedEnqueueRequestsFromMapFunc(func(ctx context.Context, r *record.Record) []fleet.Key {
		if target := r.Spec.Target; target.GroupKind() == upstream.HostedCluster && r.Status.State == v1alpha1.StateGone {
			return deleting(ctx, upstream.ControlPlaneNamespace(&snapshot.Object{Namespace: target.Namespace, Name: target.Name}))
		}
		return nil
	}))
	return errors.Join(
		addLoop(m, "deletions", 4, d.reconcile, changes, owners, onRecords(m), onPolicies(m, deleting), onNamespaces(m, deleting)),
		m.Add(manager.RunnableFunc(d.drain)),
	)
}

func (d *deletions) onEnd(tell func(fleet.Key)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.ended = append(d.ended, tell)
}

// drain keeps the Lease until every job has stopped writing.
func (d *deletions) drain(ctx context.Context) error {
	<-ctx.Done()
	d.mu.Lock()
	d.life = nil
	d.mu.Unlock()
	d.all.Wait()
	return nil
}

func (d *deletions) reconcile(ctx context.Context, key fleet.Key) (reconcile.Result, error) {
	c := d.c
	if !fleet.IsCluster(key.Kind) {
		return reconcile.Result{}, nil
	}
	if !c.watcher.Synced() {
		return reconcile.Result{RequeueAfter: untilSynced}, nil
	}
	cluster, present := c.fleet.Cluster(key)
	head := c.head(ctx, key)
	s := c.subjectOf(ctx, cluster, head)
	e, err := resolve(ctx, c.cached, s)
	if err != nil {
		return reconcile.Result{}, err
	}
	wait := d.supervise(key, e, present, c.inShard(s) && d.due(cluster, present, head))
	if cluster != nil && head != nil && c.inShard(s) {
		err = c.remember(ctx, cluster, head)
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: wait}, nil
}

// due reports whether a cluster is being deleted, or went while nothing was there to open or close its record.
func (d *deletions) due(cluster *snapshot.Object, present bool, head *record.Record) bool {
	if present {
		return cluster.Deleting() && d.c.fleet.Top(cluster) == cluster
	}
	if head == nil {
		return cluster != nil && d.c.fleet.Unrecorded(fleet.KeyOf(cluster.Ref()))
	}
	return d.c.local(head) && head.Status.State != v1alpha1.StateGone
}

// supervise starts, stops or wakes a job, and returns how long a start must wait.
func (d *deletions) supervise(key fleet.Key, e policy.Effective, present, due bool) time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	j, allowed := d.running[key], e.Refusal == nil
	switch {
	// Guest clean-up asks the gate once and then runs for minutes, so a withdrawn permission stops the job too.
	case j != nil && present && (!due || !j.settings.Equal(e.Settings) || (j.allowed && !allowed)):
		j.stop()
	case j != nil:
		j.allowed = allowed
		poke(j.wake)
	case !due:
		delete(d.restarts, key)
	case time.Until(d.restarts[key].at) > 0:
		return time.Until(d.restarts[key].at) + time.Millisecond
	case d.life != nil:
		ctx, stop := context.WithCancel(d.life)
		j = &running{settings: e.Settings, allowed: allowed, stop: stop, wake: make(chan struct{}, 1)}
		d.running[key] = j
		request := d.request(key, j, len(d.running) > manyJobs)
		d.all.Go(func() { d.run(ctx, key, request) })
	}
	return 0
}

func (d *deletions) request(key fleet.Key, j *running, bulk bool) job {
	c, settings, may := d.c, j.settings, newRights(d.c)
	target := key.Ref()
	// A tombstone expires, and the job may outlast it.
	cluster, _ := c.fleet.Cluster(key)
	earlier := func() []*snapshot.Object { return nil }
	if cluster != nil {
		target, earlier = cluster.Ref(), func() []*snapshot.Object { return c.fleet.Machines(cluster) }
	}
	var last *snapshot.Object
	if cluster != nil && cluster.Deleting() && !c.fleet.WasHosted(cluster) {
		last = cluster
	}
	ask := func(ctx context.Context, needed []right, retry bool) *policy.Refusal {
		return c.gate.ask(ctx, intent{
			key: key, retry: retry,
			covered: func(e policy.Effective) bool { return e.Equal(settings) },
			check:   func(ctx context.Context) *policy.Refusal { return may.check(ctx, needed) },
		})
	}
	return job{
		target: target, settings: settings, clouds: c.clouds.providers(settings.Identities), bulk: bulk,
		last: last, earlier: earlier, wake: j.wake, ask: ask,
	}
}

func (d *deletions) run(ctx context.Context, key fleet.Key, request job) {
	began := time.Now()
	result := d.attempt(ctx, request)
	stopped := ctx.Err() != nil
	if !stopped {
		d.c.events.ended(result)
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	d.running[key].stop()
	delete(d.running, key)
	if !stopped {
		// Also after a success: the caches may show the deletion as unfinished for a moment more.
		pause := min(max(2*d.restarts[key].pause, firstRestart), longestRestart)
		if time.Since(began) > longestRestart {
			pause = firstRestart
		}
		d.restarts[key] = restart{at: time.Now().Add(pause), pause: pause}
	}
	for _, tell := range d.ended {
		tell(key)
	}
}

// attempt turns a panic into a failure, so that one odd cluster cannot keep the whole fleet's controller restarting.
func (d *deletions) attempt(ctx context.Context, request job) (result v1alpha1.Result) {
	defer func() {
		if cause := recover(); cause != nil {
			result = v1alpha1.Result{Target: request.target, Outcome: v1alpha1.OutcomeFailed, Message: fmt.Sprint("panic: ", cause)}
			d.c.Log.Error(errors.New(result.Message), "A job panicked", "stack", string(debug.Stack()))
		}
	}()
	return d.c.runner.run(ctx, request)
}

func (d *deletions) isRunning(key fleet.Key) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.running[key] != nil
}

func (d *deletions) wakeAll() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, j := range d.running {
		poke(j.wake)
	}
}
