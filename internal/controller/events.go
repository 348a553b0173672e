package controller

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	clientrecord "k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimeevent "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/record"
)

const longestMessage = 1000

// events turns what happens into log lines, Events and counts.
type events struct {
	c        *controller
	life     context.Context
	recorder clientrecord.EventRecorder
}

// newEvents uses core Events: events.k8s.io folds those of one reason into a series, and loses their messages.
func newEvents(ctx context.Context, c *controller, m manager.Manager) (*events, error) {
	core, err := typedcorev1.NewForConfigAndClient(m.GetConfig(), m.GetHTTPClient())
	if err != nil {
		return nil, fmt.Errorf("set up events: %w", err)
	}
	broadcaster := clientrecord.NewBroadcaster(clientrecord.WithContext(ctx))
	broadcaster.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: core.Events("")})
	return &events{c: c, life: ctx, recorder: broadcaster.NewRecorder(m.GetScheme(), corev1.EventSource{Component: "teardown"})}, nil
}

// emit writes to the target, unless its namespace refuses new objects, and to the record, which outlives both.
func (e *events) emit(target v1alpha1.Ref, eventType, reason, message string) {
	e.c.Log.Info(reason, "target", target.String(), "uid", target.UID, "message", message)
	send := func(to v1alpha1.Ref) {
		ref := &corev1.ObjectReference{APIVersion: to.APIVersion, Kind: to.Kind, Namespace: to.Namespace, Name: to.Name, UID: to.UID}
		e.recorder.Event(ref, eventType, reason, record.Clip(message, longestMessage))
	}
	if head := e.c.head(e.life, fleet.KeyOf(target)); head != nil {
		send(v1alpha1.Ref{APIVersion: v1alpha1.GroupVersion.String(), Kind: record.Kind, Name: head.Name, UID: head.UID})
	}
	namespace := metadataOf(namespaceKind)
	if e.c.cached.Get(e.life, client.ObjectKey{Name: target.Namespace}, namespace) == nil && namespace.DeletionTimestamp == nil {
		send(target)
	}
}

// progress receives the jobs' events.
func (e *events) progress(event v1alpha1.Event) {
	log := e.c.Log.WithValues("target", event.Target.String(), "uid", event.Target.UID, "message", event.Message)
	switch event.Type {
	case v1alpha1.EventReleased:
		e.c.metrics.releases.WithLabelValues(string(event.Grounds)).Add(float64(event.Count))
		e.emit(event.Target, corev1.EventTypeWarning, string(event.Type), event.Message)
	case v1alpha1.EventForcing, v1alpha1.EventWarning:
		e.emit(event.Target, corev1.EventTypeWarning, string(event.Type), event.Message)
	case v1alpha1.EventRecorded, v1alpha1.EventDeleted:
		e.emit(event.Target, corev1.EventTypeNormal, string(event.Type), event.Message)
	case v1alpha1.EventInfo:
		log.Info("Progress")
	default:
		log.V(1).Info(string(event.Type))
	}
}

// ended reports a job that returned by itself.
func (e *events) ended(result v1alpha1.Result) {
	switch result.Outcome {
	case v1alpha1.OutcomeGone, v1alpha1.OutcomeAlreadyGone, v1alpha1.OutcomeRecreated:
	default:
		e.c.metrics.failures.Inc()
		e.c.Log.Error(errors.New(result.Message), "A job failed and will be started again", "target", result.Target.String())
		e.emit(result.Target, corev1.EventTypeWarning, string(result.Outcome), result.Message)
	}
}

// onRecords feeds recordChanged for as long as a loop runs, and queues nothing.
func (e *events) onRecords(m manager.Manager) source.TypedSource[fleet.Key] {
	type queue = workqueue.TypedRateLimitingInterface[fleet.Key]
	return source.TypedKind(m.GetCache(), &record.Record{}, handler.TypedFuncs[*record.Record, fleet.Key]{
		CreateFunc: func(_ context.Context, created runtimeevent.TypedCreateEvent[*record.Record], _ queue) {
			if !created.IsInInitialList {
				e.recordChanged(&record.Record{}, created.Object)
			}
		},
		UpdateFunc: func(_ context.Context, updated runtimeevent.TypedUpdateEvent[*record.Record], _ queue) {
			e.recordChanged(updated.ObjectOld, updated.ObjectNew)
		},
	})
}

// recordChanged reports a record's turning points. They come from the record and
// not from the job, so that a restart repeats none and a CLI run's count too.
func (e *events) recordChanged(before, after *record.Record) {
	target := after.Spec.Target
	if !fleet.IsCluster(target.GroupKind()) || !e.c.inShard(e.c.subjectOfRecord(e.life, after)) {
		return
	}
	turned := func(conditionType string, status metav1.ConditionStatus) *metav1.Condition {
		was, is := meta.FindStatusCondition(before.Status.Conditions, conditionType), meta.FindStatusCondition(after.Status.Conditions, conditionType)
		if is == nil || is.Status != status || (was != nil && was.Status == is.Status && was.Reason == is.Reason) {
			return nil
		}
		return is
	}
	if c := turned(v1alpha1.ConditionStuck, metav1.ConditionTrue); c != nil {
		e.emit(target, corev1.EventTypeWarning, c.Type, c.Reason+": "+c.Message)
	}
	if c := turned(v1alpha1.ConditionHeld, metav1.ConditionTrue); c != nil {
		e.emit(target, corev1.EventTypeNormal, c.Type, c.Message)
	}
	if c := turned(v1alpha1.ConditionCloudResourcesDestroyed, metav1.ConditionFalse); c != nil && c.Reason == v1alpha1.ReasonCleanupTimedOut {
		e.c.metrics.timeouts.Inc()
		e.emit(target, corev1.EventTypeWarning, "CleanupTimedOut", c.Message)
	}
	if turned(v1alpha1.ConditionFinished, metav1.ConditionTrue) == nil {
		return
	}
	if clean := meta.FindStatusCondition(after.Status.Conditions, v1alpha1.ConditionClean); clean != nil && clean.Status != metav1.ConditionTrue {
		e.emit(target, corev1.EventTypeWarning, v1alpha1.ConditionFinished, "gone; "+clean.Message)
	} else {
		e.emit(target, corev1.EventTypeNormal, v1alpha1.ConditionFinished, "gone, and no leak is known")
	}
}
