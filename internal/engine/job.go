package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
)

// Job is the work on one target. It is not safe for concurrent use.
type Job struct {
	engine  *Engine
	request Request
	client  *kube.Client
	view    *live.View
	// target is request.Target with the UID that the job is bound to.
	target v1alpha1.Ref

	plan v1alpha1.TargetPlan
	// err is why the job cannot run.
	err error

	ledger     *record.Ledger
	savedAt    time.Time
	saveFailed bool
	// provider is the cluster's cloud, where the target has one.
	provider string
	facts    assess.Facts
	progress assess.Progress
	attempts attempts
	answers  answers
	// blind is what the last look at the target could not read.
	blind []string
	// unseen are our own writes that the watches have not shown yet.
	unseen []written

	cloud cloudWork
	guest guestWork
	infra infraWork

	began       time.Time
	lastRelease time.Time
	retriedAt   time.Time
	forcing     bool
	// sweptChildren is set once force has deleted the target's plain children.
	sweptChildren bool
	gone          bool
	// recreatable is true once something has been seen that may make the target again.
	recreatable bool
	released    map[v1alpha1.Grounds]int
	status      string
	warned      map[string]bool
}

// Prepare reads what a run would need and changes nothing. The job must be closed.
func (e *Engine) Prepare(ctx context.Context, request Request) *Job {
	request.Options.Infra = request.Infra != nil
	j := &Job{
		engine: e, request: request, client: e.Cache.Client(), view: e.Cache.Watch(), target: request.Target,
		attempts: attempts{}, released: map[v1alpha1.Grounds]int{}, warned: map[string]bool{},
	}
	j.plan = v1alpha1.TargetPlan{Target: j.target, Steps: []v1alpha1.Step{}}
	if j.err = j.prepare(ctx); j.err != nil {
		j.plan.Refused, j.plan.Steps, j.plan.Stays, j.plan.Clusters = j.err.Error(), []v1alpha1.Step{}, nil, nil
	}
	return j
}

// Plan is everything that Run could do.
func (j *Job) Plan() v1alpha1.TargetPlan { return j.plan }

// Err is why Run will do nothing, or nil.
func (j *Job) Err() error { return j.err }

// Close ends the job's watches.
func (j *Job) Close() { j.view.Close() }

func (j *Job) now() time.Time { return j.client.Now() }

func (j *Job) emit(event v1alpha1.Event) {
	event.Time, event.Target = metav1.NewTime(j.now()), j.target
	j.engine.Events(event)
}

func (j *Job) say(eventType v1alpha1.EventType, format string, args ...any) {
	j.emit(v1alpha1.Event{Type: eventType, Message: fmt.Sprintf(format, args...)})
}

func (j *Job) inform(message string) { j.say(v1alpha1.EventInfo, "%s", message) }

// warn says each warning once.
func (j *Job) warn(format string, args ...any) {
	if message := fmt.Sprintf(format, args...); !j.warned[message] {
		j.warned[message] = true
		j.say(v1alpha1.EventWarning, "%s", message)
	}
}

// openRecord continues the target's record, or starts one.
func (j *Job) openRecord(ctx context.Context, target *snapshot.Object) error {
	r, err := j.engine.Records.Get(ctx, record.Name(j.target))
	if errors.Is(err, store.ErrNotFound) {
		r = j.newRecord()
		r.Spec.TargetLabels = target.Labels
		j.ledger = record.Open(r, true)
		return nil
	}
	if err == nil {
		j.ledger = record.Open(r, false)
	}
	return err
}

// enterWishes puts the request's wishes into the record, which is saved before the first change.
func (j *Job) enterWishes() {
	j.ledger.Ask(j.request.Wishes()...)
	if asked := j.request.Guest.Cleanup; asked != nil && *asked && j.request.Unattended == nil {
		j.ledger.Overrule(v1alpha1.WishWorkloadResources)
	}
}

func (j *Job) newRecord() *record.Record {
	r := record.New(j.target)
	r.Spec.Server, r.Spec.ClusterID = j.client.Server(), j.engine.ClusterID
	return r
}

// save makes the record durable. Every change to the cluster comes after one.
func (j *Job) save(ctx context.Context) error {
	if !j.ledger.Unsaved() {
		return nil
	}
	saved, err := j.engine.Records.Save(ctx, j.ledger.Stamp(j.now()))
	if j.saveFailed = err != nil && ctx.Err() == nil; err != nil {
		return err
	}
	first := j.savedAt.IsZero()
	j.ledger.Saved(saved)
	j.savedAt = time.Now()
	if first {
		j.say(v1alpha1.EventRecorded, "recording in %s", j.engine.Records.Locations(saved.Name)[0])
	}
	return nil
}
