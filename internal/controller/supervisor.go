package controller

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/util/flowcontrol"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
)

// manyJobs is where probing each kind once beats listing it in every namespace.
const manyJobs = 4

// supervisor runs at most one job for each cluster. A job waits in a goroutine
// of its own, so a dead workload cluster or cloud holds up no other.
type supervisor struct {
	run func(context.Context, job) v1alpha1.Result
	// report is told of each job that returns by itself.
	report   func(v1alpha1.Result)
	log      logr.Logger
	restarts *flowcontrol.Backoff

	mu sync.Mutex
	// life is nil while no job may start.
	life context.Context
	// ended is told of each job that returns.
	ended   []func(fleet.Key)
	running map[fleet.Key]*running
	all     sync.WaitGroup
}

type running struct {
	settings policy.Settings
	// allowed is whether the policies allowed changes when last asked.
	allowed bool
	stop    context.CancelFunc
	wake    chan struct{}
}

// poke wakes a job without waiting. Signals that it has not taken yet count as one.
func (r *running) poke() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

func newSupervisor(run func(context.Context, job) v1alpha1.Result, report func(v1alpha1.Result), log logr.Logger) *supervisor {
	restarts := flowcontrol.NewBackOff(firstRestart, longestRestart)
	return &supervisor{run: run, report: report, log: log, restarts: restarts, running: map[fleet.Key]*running{}}
}

// open lets jobs start. They end with life.
func (s *supervisor) open(life context.Context) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.life = life
}

// drain keeps the Lease until every job has stopped writing.
func (s *supervisor) drain(ctx context.Context) error {
	<-ctx.Done()
	s.mu.Lock()
	s.life = nil
	s.mu.Unlock()
	s.all.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	// The loops that listened end with this term.
	s.ended = nil
	return nil
}

func (s *supervisor) onEnd(tell func(fleet.Key)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended = append(s.ended, tell)
}

// supervise starts, stops or wakes a cluster's job, and returns how long a start must wait.
func (s *supervisor) supervise(key fleet.Key, j job, allowed, present, due bool) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, id := s.running[key], string(key.UID)
	switch {
	// Clean-up asks the gate once and then runs for minutes, so a withdrawn permission stops the job too.
	case r != nil && present && (!due || !r.settings.Equal(j.settings) || (r.allowed && !allowed)):
		r.stop()
	case r != nil:
		r.allowed = allowed
		r.poke()
	case !due:
		s.restarts.DeleteEntry(id)
	case s.restarts.IsInBackOffSinceUpdate(id, time.Now()):
		return s.restarts.Get(id)
	case s.life != nil:
		ctx, stop := context.WithCancel(s.life)
		r = &running{settings: j.settings, allowed: allowed, stop: stop, wake: make(chan struct{}, 1)}
		s.running[key] = r
		j.wake, j.bulk = r.wake, len(s.running) > manyJobs
		s.all.Go(func() { s.see(ctx, key, j) })
	}
	return 0
}

// see sees a job to its end.
func (s *supervisor) see(ctx context.Context, key fleet.Key, j job) {
	result := s.attempt(ctx, j)
	if ctx.Err() == nil {
		s.report(result)
		// A success backs off too: the caches may show the deletion as unfinished for a moment more.
		s.restarts.Next(string(key.UID), time.Now())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running[key].stop()
	delete(s.running, key)
	for _, tell := range s.ended {
		tell(key)
	}
}

// attempt turns a panic into a failure, so that one odd cluster cannot keep the whole fleet's controller restarting.
func (s *supervisor) attempt(ctx context.Context, j job) (result v1alpha1.Result) {
	defer func() {
		if cause := recover(); cause != nil {
			result = v1alpha1.Result{Target: j.target, Outcome: v1alpha1.OutcomeFailed, Message: fmt.Sprint("panic: ", cause)}
			s.log.Error(errors.New(result.Message), "A job panicked", "stack", string(debug.Stack()))
		}
	}()
	return s.run(ctx, j)
}

func (s *supervisor) isRunning(key fleet.Key) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.running[key] != nil
}

func (s *supervisor) wakeAll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.running {
		r.poke()
	}
}
