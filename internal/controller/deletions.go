package controller

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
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

// deletions decides which clusters need a job, and with which settings.
type deletions struct {
	subjects subjects
	synced   func() bool
	jobs     *supervisor
	gate     *policyGate
	rights   rights
	clouds   *clouds
	writer   client.Writer
}

func (d deletions) addTo(m manager.Manager) error {
	changes := onStart(func(ctx context.Context, queue keyQueue) {
		d.jobs.open(ctx)
		d.jobs.onEnd(queue.Add)
		d.subjects.fleet.OnCluster(queue.Add)
		for _, o := range append(d.subjects.fleet.Deleting(), d.subjects.fleet.Gone()...) {
			queue.Add(fleet.KeyOf(o.Ref()))
		}
	})
	owners := source.TypedKind(m.GetCache(), &record.Record{}, handler.TypedEnqueueRequestsFromMapFunc(d.leftBehind))
	return errors.Join(
		addLoop(m, "deletions", 4, d.reconcile, changes, owners, onRecords(m), onPolicies(m, d.deleting), onRoom(m, d.deleting), onNamespaces(m, d.deleting)),
		m.Add(manager.RunnableFunc(d.jobs.drain)),
	)
}

func (d deletions) deleting(_ context.Context, namespace string) []fleet.Key {
	return lo.FilterMap(d.subjects.fleet.Deleting(), func(o *snapshot.Object, _ int) (fleet.Key, bool) {
		return fleet.KeyOf(o.Ref()), bearsOn(namespace, o.Namespace)
	})
}

// leftBehind lists the Clusters that go by a record, because it is that of their HostedCluster, which has gone.
func (d deletions) leftBehind(ctx context.Context, r *record.Record) []fleet.Key {
	target := r.Spec.Target
	if target.GroupKind() != upstream.HostedCluster || r.Status.State != v1alpha1.StateGone {
		return nil
	}
	return d.deleting(ctx, upstream.ControlPlaneNamespaceOf(target.Namespace, target.Name))
}

func (d deletions) reconcile(ctx context.Context, key fleet.Key) (reconcile.Result, error) {
	if !upstream.IsCluster(key.Kind) {
		return reconcile.Result{}, nil
	}
	if !d.synced() {
		return reconcile.Result{RequeueAfter: untilSynced}, nil
	}
	cluster, present := d.subjects.fleet.Cluster(key)
	head := d.subjects.heads.get(ctx, key)
	subject := d.subjects.of(ctx, cluster, head)
	e, err := resolve(ctx, d.subjects.cache, subject)
	if err != nil {
		return reconcile.Result{}, err
	}
	ours := d.subjects.inShard(subject)
	wait := d.jobs.supervise(key, d.job(key, cluster, e.Settings), e.Refusal == nil, present, ours && d.due(cluster, present, head))
	if ours && cluster != nil && head != nil && head.Flaw == nil {
		if err := d.remember(ctx, cluster, head); err != nil {
			return reconcile.Result{}, err
		}
	}
	return reconcile.Result{RequeueAfter: wait}, nil
}

// due reports whether a cluster is being deleted, or went while nothing was there to open or close its record.
func (d deletions) due(cluster *snapshot.Object, present bool, head *record.Record) bool {
	switch clusters := d.subjects.fleet; {
	case present:
		return cluster.Deleting() && clusters.Top(cluster) == cluster
	case head == nil:
		return cluster != nil && clusters.Unrecorded(cluster)
	default:
		return d.subjects.heads.local(head) && head.Flaw == nil && record.IsOpen(head)
	}
}

// job keeps its own reference to the cluster, which may be nil, because it may outlast what the fleet remembers.
func (d deletions) job(key fleet.Key, cluster *snapshot.Object, settings policy.Settings) job {
	clusters, refused := d.subjects.fleet, refusedRights{}
	j := job{target: key.Ref(), settings: settings, clouds: d.clouds.providers(settings.Identities), earlier: func() []*snapshot.Object { return nil }}
	if cluster != nil {
		j.target, j.earlier = cluster.Ref(), func() []*snapshot.Object { return clusters.Machines(cluster) }
		j.begun, j.watchedSince = cluster.Deleting(), clusters.WatchedSince()
	}
	if cluster != nil && cluster.Deleting() && !clusters.WasHosted(cluster) {
		j.last = cluster
	}
	j.ask = func(ctx context.Context, needed []right, counted bool) *policy.Refusal {
		return d.gate.ask(ctx, intent{
			key: key, retry: !counted,
			covered: func(e policy.Effective) bool { return e.Equal(settings) },
			check:   func(ctx context.Context) *policy.Refusal { return d.rights.check(ctx, needed, refused) },
		})
	}
	return j
}

// remember writes the subject onto the record, if it has changed.
func (d deletions) remember(ctx context.Context, cluster *snapshot.Object, head *record.Record) error {
	text, err := json.Marshal(d.subjects.lastSeen(ctx, cluster, head))
	if err != nil || head.Annotations[subjectAnnotation] == string(text) {
		return err
	}
	changed := head.DeepCopy()
	metav1.SetMetaDataAnnotation(&changed.ObjectMeta, subjectAnnotation, string(text))
	if err := client.IgnoreNotFound(d.writer.Patch(ctx, changed, client.MergeFrom(head))); err != nil {
		return fmt.Errorf("annotate teardownrecord/%s: %w", head.Name, err)
	}
	return nil
}
