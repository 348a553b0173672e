package plan_test

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
	"github.com/teardown/teardown/internal/workload"
)

const (
	// hosted is a live hosted cluster whose HyperShift could clean it.
	hosted = "HostedCluster c/h {annotations: {}, spec: {infraID: i, platform: {type: Azure}}}\n" + fixture.ControlPlaneNamespace + `
	HostedControlPlane c-h/h {annotations: {}}
	Deployment c-h/control-plane-operator {status: {availableReplicas: 1}}`
	azure = "/subscriptions/s/resourceGroups/"

	hc, hcp = "HostedCluster/h", "HostedControlPlane/h"
	// Parts of traces.
	asked, deleted = "TryDelete, Request HostedCluster=true, ", "Delete HostedCluster/h, "
	abandoned      = "Release AzureMachine/m (ProviderFailed)"
)

// The objects.

// objects replaces the management cluster's, and makes the first the target.
func objects(text string, pairs ...string) option {
	return func(w *world) {
		w.objects = nil
		w.put(graphtest.Vary(w.t, text, pairs...))
		w.request.Target = w.objects[0].Ref()
	}
}

// put adds objects, or replaces those of the same name.
func put(text string) option { return func(w *world) { w.put(graphtest.Objects(w.t, text)) } }

func (w *world) put(objects []*snapshot.Object) {
	for _, o := range objects {
		o.ResourceVersion = lo.FromPtr(w.find(nameOf(o))).ResourceVersion + "1"
		remove(nameOf(o))(w)
		w.objects = append(w.objects, o)
	}
}

func remove(names ...string) option {
	return func(w *world) {
		w.objects = lo.Reject(w.objects, func(o *snapshot.Object, _ int) bool { return slices.Contains(names, nameOf(o)) })
	}
}

func edit(name string, change func(*snapshot.Object)) option {
	return func(w *world) { w.edit(name, change) }
}

// annotate removes the annotation if the value is empty.
func annotate(name, key, value string) option {
	return edit(name, func(o *snapshot.Object) {
		o.Annotations = lo.OmitByValues(lo.Assign(o.Annotations, map[string]string{key: value}), []string{""})
	})
}

// annotated sets HyperShift's clean-up annotation, and the HostedControlPlane's copy.
func annotated(value string) option {
	return given(annotate(hc, upstream.CleanupAnnotation, value), annotate(hcp, upstream.CleanupAnnotation, value))
}

func deletingFor(name string, age time.Duration) option {
	return edit(name, func(o *snapshot.Object) { o.Deleted = graphtest.Now.Add(-age) })
}

// newUID makes an object its own namesake.
func newUID(name string) option { return edit(name, func(o *snapshot.Object) { o.UID = "another" }) }

func forbid(kinds ...string) option { return func(w *world) { w.forbidden = kinds } }

// unwind is the controllers' work: the control plane goes, and so does the target unless teardown holds it.
func unwind(w *world) {
	w.objects = lo.Reject(w.objects, func(o *snapshot.Object, _ int) bool { return o.Namespace == "c-h" || o.Name == "c-h" })
	if target := w.find(w.request.Target.Kind + "/" + w.request.Target.Name); target != nil {
		w.release(target, lo.Without(target.Finalizers, upstream.DestroyFinalizer))
	}
}

var (
	stuck       = objects(fixture.Stuck)
	silent      = objects(fixture.Stuck, fixture.Denied, "")
	plain       = objects("Cluster n/c")
	deleting    = given(deletingFor(hc, time.Hour), deletingFor(hcp, time.Hour))
	noOperator  = remove("Deployment/control-plane-operator")
	protected   = annotate(hc, v1alpha1.ProtectAnnotation, "true")
	declined    = annotate(hc, upstream.CleanupAnnotation, "false")
	optedOut    = annotate(hc, "teardown.dev/opt-out", "true")
	held        = edit(hc, func(o *snapshot.Object) { o.Finalizers = append(slices.Clip(o.Finalizers), upstream.DestroyFinalizer) })
	unreachable = failWith("ReachWorkload", &workload.UnreachableError{Reason: "no answer"})
	paused      = edit(hc, func(o *snapshot.Object) {
		*o = *o.WithBody(strings.Replace(o.Body(), `"spec":{`, `"spec":{"pausedUntil":"true",`, 1))
	})
	// destroyed is an ordinary destroy of a hosted cluster with one volume.
	destroyed = given(objects(hosted), volume("vol", "Delete"), destroy, after("Delete", unwind))
)

// The workload cluster and the cloud.

// volume adds a bound claim and its Azure disk.
func volume(name string, policy corev1.PersistentVolumeReclaimPolicy) option {
	return func(w *world) {
		claim := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "app", Name: name, UID: types.UID("claim-" + name)}}
		claim.Spec.VolumeName = name
		v := &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name)}}
		v.Spec.ClaimRef, v.Spec.PersistentVolumeReclaimPolicy = &corev1.ObjectReference{Namespace: "app", Name: name, UID: claim.UID}, policy
		v.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: "disk.csi.azure.com", VolumeHandle: azure + "g/providers/Microsoft.Compute/disks/" + name}
		w.contents.Claims, w.contents.Volumes = append(w.contents.Claims, claim), append(w.contents.Volumes, v)
	}
}

func sign(elsewhere v1alpha1.Elsewhere) option { return func(w *world) { w.sign = elsewhere } }

func cloudSays(state v1alpha1.ResourceState) option {
	return func(w *world) { w.request.Clouds, w.cloudSays = []string{v1alpha1.ProviderAzure}, state }
}

// The request.

func destroy(w *world)   { w.request.Destroy = true }
func finish(w *world)    { w.request.Destroy = false }
func force(w *world)     { w.request.Options.Force = true }
func selected(w *world)  { w.request.Options.Selected = true }
func ourselves(w *world) { w.request.Workload.Ourselves = true }
func noAccess(w *world)  { w.request.Workload.NoAccess = true }
func preview(w *world)   { w.request.Preview = true }

func cleanupFlag(on bool) option { return func(w *world) { w.request.Workload.Cleanup = &on } }

func policyCleans(on bool) option { return func(w *world) { w.request.Workload.ByDefault = &on } }

func grace(d time.Duration) option { return func(w *world) { w.request.Options.GracePeriod = &d } }

func only(grounds ...v1alpha1.Grounds) option {
	return func(w *world) { w.request.Options.Grounds = grounds }
}

// watchedFor says that the controller has known every machine for this long.
func watchedFor(d time.Duration) option {
	return func(w *world) { w.request.WatchedSince = w.now.Add(-d) }
}

// reviewed binds the run to a preview of the world as it is so far.
func reviewed(w *world) {
	w.request.Workload.Reviewed = true
	previewing := *w
	previewing.hooks, previewing.request.Preview = nil, true
	previewing.run()
	w.request.Options.Permit = assess.NewPermit(previewing.plan.Steps)
}

// controller follows the target for a while, under a policy.
func controller(d time.Duration) option {
	return func(w *world) { w.followFor, w.request.RecordAtOnce, w.request.Options.Selected = d, true, true }
}

func deny(w *world)  { w.denial = &gate.Denial{Reason: v1alpha1.HeldObserving} }
func allow(w *world) { w.denial = nil }

// The script.

// after does something once, after the first question or write whose name starts with step.
func after(step string, do ...option) option {
	return func(w *world) { w.hooks = append(w.hooks, hook{after: step, do: given(do...)}) }
}

func at(d time.Duration, do ...option) option {
	return func(w *world) { w.hooks = append(w.hooks, hook{at: d, do: given(do...)}) }
}

// earlierRun makes a whole run now, with more options. What it changes in the cluster and the record stays.
func earlierRun(options ...option) option {
	return func(w *world) {
		later := w.script
		w.hooks = slices.Clone(w.hooks)
		given(options...)(w)
		w.run()
		w.script, w.firstChange = later, time.Time{}
	}
}

func failWith(step string, err error) option {
	return func(w *world) { w.failures = lo.Assign(w.failures, map[string]error{step: err}) }
}

func fail(step string) option { return failWith(step, errors.New("denied")) }

func ignore(step string) option { return failWith(step, nil) }

func mend(w *world)       { w.failures, w.forbidden = nil, nil }
func unscripted(w *world) { w.hooks = nil }
func interrupt(w *world)  { w.interrupted = true }

func traced(questions ...string) option { return func(w *world) { w.traced = questions } }
