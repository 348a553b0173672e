package controller

import (
	"context"
	"errors"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientrecord "k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimeevent "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/upstream"
)

const longestMessage = 1000

// events turns what happens into log lines, Events and counts.
type events struct {
	subjects subjects
	log      logr.Logger
	life     context.Context
	recorder clientrecord.EventRecorder
}

// emit writes to the target, unless its namespace refuses new objects, and to the record, which outlives both.
func (e *events) emit(target v1alpha1.Ref, eventType, reason, message string) {
	e.log.Info(reason, "target", target.String(), "uid", target.UID, "message", message)
	send := func(to v1alpha1.Ref) {
		ref := &corev1.ObjectReference{APIVersion: to.APIVersion, Kind: to.Kind, Namespace: to.Namespace, Name: to.Name, UID: to.UID}
		e.recorder.Event(ref, eventType, reason, humanize.Clip(message, longestMessage))
	}
	if head := e.subjects.heads.get(e.life, fleet.KeyOf(target)); head != nil {
		send(v1alpha1.Ref{APIVersion: v1alpha1.GroupVersion.String(), Kind: record.Kind, Name: head.Name, UID: head.UID})
	}
	namespace := metadataOf(namespaceKind)
	if e.subjects.cache.Get(e.life, client.ObjectKey{Name: target.Namespace}, namespace) == nil && namespace.DeletionTimestamp == nil {
		send(target)
	}
}

// progress receives the jobs' events.
func (e *events) progress(event v1alpha1.Event) {
	log := e.log.WithValues("target", event.Target.String(), "uid", event.Target.UID, "message", event.Message)
	switch event.Type {
	case v1alpha1.EventReleased:
		releasesTotal.WithLabelValues(string(event.Grounds)).Add(float64(event.Count))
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
		jobFailuresTotal.Inc()
		e.log.Error(errors.New(result.Message), "A job failed and will be started again", "target", result.Target.String())
		e.emit(result.Target, corev1.EventTypeWarning, string(result.Outcome), result.Message)
	}
}

// onRecords feeds recordChanged for as long as a loop runs, and queues nothing.
func (e *events) onRecords(m manager.Manager) source.TypedSource[fleet.Key] {
	return source.TypedKind(m.GetCache(), &record.Record{}, handler.TypedFuncs[*record.Record, fleet.Key]{
		CreateFunc: func(_ context.Context, created runtimeevent.TypedCreateEvent[*record.Record], _ keyQueue) {
			if !created.IsInInitialList {
				e.recordChanged(&record.Record{}, created.Object)
			}
		},
		UpdateFunc: func(_ context.Context, updated runtimeevent.TypedUpdateEvent[*record.Record], _ keyQueue) {
			e.recordChanged(updated.ObjectOld, updated.ObjectNew)
		},
	})
}

// recordChanged reports a record's turning points. They come from the record and
// not from the job, so that a restart repeats none and a CLI run's count too.
func (e *events) recordChanged(before, after *record.Record) {
	target := after.Spec.Target
	if after.Name != record.OwnName(after) || !upstream.IsCluster(target.GroupKind()) || !e.subjects.inShard(e.subjects.ofRecord(e.life, after)) {
		return
	}
	turned := func(conditionType string, status metav1.ConditionStatus) *metav1.Condition {
		was := meta.FindStatusCondition(before.Status.Conditions, conditionType)
		is := meta.FindStatusCondition(after.Status.Conditions, conditionType)
		if is == nil || is.Status != status || (was != nil && was.Status == is.Status && was.Reason == is.Reason) {
			return nil
		}
		return is
	}
	if c := turned(v1alpha1.ConditionStuck, metav1.ConditionTrue); c != nil {
		e.emit(target, corev1.EventTypeWarning, c.Type, c.Reason+": "+c.Message)
	}
	if c := record.Held(after); c != nil && turned(c.Type, metav1.ConditionTrue) != nil {
		e.emit(target, corev1.EventTypeNormal, c.Type, c.Message)
	}
	cleanup := turned(v1alpha1.ConditionCloudResourcesDestroyed, metav1.ConditionFalse)
	if cleanup != nil && cleanup.Reason == v1alpha1.ReasonCleanupTimedOut {
		cleanupTimeoutsTotal.Inc()
		e.emit(target, corev1.EventTypeWarning, "CleanupTimedOut", cleanup.Message)
	}
	if turned(v1alpha1.ConditionFinished, metav1.ConditionTrue) == nil {
		return
	}
	clean := meta.FindStatusCondition(after.Status.Conditions, v1alpha1.ConditionClean)
	switch {
	case clean == nil || clean.Status == metav1.ConditionTrue:
		e.emit(target, corev1.EventTypeNormal, v1alpha1.ConditionFinished, "gone, and no leak is known")
	case clean.Status == metav1.ConditionFalse:
		e.emit(target, corev1.EventTypeWarning, v1alpha1.ConditionFinished, "gone; "+clean.Message)
	default:
		// Without access to workload clusters, every ordinary deletion ends with a gap.
		e.emit(target, corev1.EventTypeNormal, v1alpha1.ConditionFinished, "gone, and no leak is known, but "+clean.Message)
	}
}
