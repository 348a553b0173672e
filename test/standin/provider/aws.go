package provider

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/standin"
)

// putAWSMachine writes InstanceReady and its summary as CAPA does. Ready counts steps, and never repeats the error.
func putAWSMachine(o *standin.Object, instance standin.Condition) {
	ready := instance
	ready.Type, ready.Message = "Ready", "1 of 2 completed"
	putLegacy(o, ready, instance)
}

// putLegacy dates a condition anew when only its reason changes, as Cluster API's legacy helpers do.
func putLegacy(o *standin.Object, conditions ...standin.Condition) {
	for _, c := range conditions {
		if standin.ConditionOf(o, c.Type).Reason != c.Reason {
			c.Since = time.Now()
		}
		standin.PutConditions(o, c)
	}
}

// warnFailedTerminate makes or renews the Event that outlasts the failed condition.
// Like an event recorder, it drops what the API server refuses.
func (s *StandIn) warnFailedTerminate(ctx context.Context, o *standin.Object) {
	now := metav1.Now()
	event := &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: o.GetNamespace(), Name: fmt.Sprintf("%s.%.8s", o.GetName(), o.GetUID())},
		InvolvedObject: corev1.ObjectReference{
			APIVersion: o.GetAPIVersion(), Kind: o.GetKind(), Namespace: o.GetNamespace(), Name: o.GetName(), UID: o.GetUID(),
		},
		Type: corev1.EventTypeWarning, Reason: "FailedTerminate", Source: corev1.EventSource{Component: "awsmachine-controller"},
		Message:        fmt.Sprintf("Failed to terminate instance %q: %s", instanceID(o), standin.ConditionOf(o, "InstanceReady").Message),
		FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}
	if err := s.api.Client.Create(ctx, event); apierrors.IsAlreadyExists(err) {
		patch := fmt.Appendf(nil, `{"message": %q, "lastTimestamp": %q}`, event.Message, now.UTC().Format(time.RFC3339))
		_ = s.api.Client.Patch(ctx, event, client.RawPatch(types.MergePatchType, patch))
	}
}

func instanceID(o *standin.Object) string { return lastSegment(standin.Text(o, "spec", "providerID")) }
