package engine_test

import (
	"context"
	"path"
	"slices"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/workload"
)

// Ask answers from the scene.
func (w *world) Ask(ctx context.Context, s *plan.State, question plan.Question) error {
	w.moment()
	w.idleSteps = 0
	if ctx.Err() != nil {
		return ctx.Err()
	}
	switch q := question.(type) {
	case plan.ProbeKinds, plan.Refresh, plan.Reload, plan.ProveAccount:
	case plan.Resync:
		w.stale = nil
	case plan.LoadRecord:
		q.Answer(s, w.records[record.Name(q.Target)].DeepCopy(), nil)
	case plan.FindRecord:
		latest, _ := store.Latest(ctx, w, q.Target, origin.Server, origin.ClusterID)
		q.Answer(s, latest, w.now)
	case plan.ReadKin:
		kin, unread, _ := store.Kin(ctx, w, q.Record)
		q.Answer(s, kin, unread)

	case plan.ReachWorkload:
		w.connected = w.reachable
		if !w.connected {
			return q.Answer(s, &workload.UnreachableError{Reason: "no answer"})
		}
		return q.Answer(s, nil)
	case plan.ReadDrains:
		q.Answer(s, nil)
	case plan.SeekSigns:
		return q.Answer(s, lo.Times(len(q.Probes), func(int) workload.Sign { return workload.Sign{Elsewhere: w.sign} }))
	case plan.ReadWorkload:
		q.Answer(s, w.readWorkload(q.Earlier), nil, w.now)
	case plan.VetCleanup:
		return q.Answer(s, nil)

	case plan.AskCloud:
		q.Answer(s, w.inspect(q.Resources), w.now)
	case plan.Verify:
		q.Answer(s, w.inspect(q.Resources), w.now)
	case plan.CheckCredentials:
		q.Answer(s, metav1.Condition{Type: "CredentialsValid", Status: metav1.ConditionTrue}, w.now)
	case plan.ReadNeighbours:
		records, _, err := w.List(ctx, nil)
		q.Answer(s, q.Look(graphtest.Live(w.objects, w.unlisted), graphtest.Rules(w.t)), records, err)
	case plan.SurveyInfra:
		return q.Answer(s, removal.Outcome{Findings: findings(w.infra, v1alpha1.ResourcePresent)}, nil)
	default:
		w.t.Fatalf("no answer to %T", q)
	}
	return nil
}

func findings(ids []string, state v1alpha1.ResourceState) []cloud.Finding {
	return lo.Map(ids, func(id string, _ int) cloud.Finding {
		return cloud.Finding{CloudResource: v1alpha1.CloudResource{Provider: v1alpha1.ProviderAzure, ID: id, State: state}}
	})
}

func idsOf(resources []v1alpha1.CloudResource) []string {
	return lo.Map(resources, func(r v1alpha1.CloudResource, _ int) string { return r.ID })
}

func (w *world) inspect(resources []v1alpha1.CloudResource) []cloud.Finding {
	left, others := lo.FilterReject(idsOf(resources), func(id string, _ int) bool {
		return slices.Contains(w.volumes, id) || slices.Contains(w.infra, id)
	})
	return append(findings(left, v1alpha1.ResourcePresent), findings(others, w.machines)...)
}

// readWorkload finds a bound claim for each volume.
func (w *world) readWorkload(earlier workload.Inventory) workload.Reading {
	var found workload.Contents
	for _, id := range w.volumes {
		name := path.Base(id)
		found.Claims = append(found.Claims, &corev1.PersistentVolumeClaim{
			ObjectMeta: metav1.ObjectMeta{Namespace: "app", Name: name}, Spec: corev1.PersistentVolumeClaimSpec{VolumeName: name},
		})
		found.Volumes = append(found.Volumes, &corev1.PersistentVolume{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Spec: corev1.PersistentVolumeSpec{
				ClaimRef:                      &corev1.ObjectReference{Namespace: "app", Name: name},
				PersistentVolumeReclaimPolicy: corev1.PersistentVolumeReclaimDelete,
				PersistentVolumeSource: corev1.PersistentVolumeSource{
					CSI: &corev1.CSIPersistentVolumeSource{Driver: "disk.csi.azure.com", VolumeHandle: id},
				},
			},
		})
	}
	return workload.NewReading(&found, v1alpha1.ProviderAzure, workload.Target{}, earlier)
}
