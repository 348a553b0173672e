package controller

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// kubeletPatience is how long a Node is looked at again after its Machine has gone, for its kubelet to be missed.
const kubeletPatience = 15 * time.Minute

// nodes prunes the Nodes that Machines leave behind on live clusters. Its keys are Clusters.
type nodes struct {
	subjects subjects
	synced   func() bool
	gate     *policyGate
	client   *kube.Client
	events   *events
	// wentAt holds when each goneMachine went, for kubeletPatience.
	wentAt *cache.Expiring
}

type goneMachine struct {
	cluster fleet.Key
	name    string
}

func (n nodes) addTo(m manager.Manager) error {
	machines := onStart(func(ctx context.Context, queue keyQueue) {
		n.subjects.fleet.OnMachineGone(func(cluster fleet.Key, machine string) {
			if machine != "" {
				n.wentAt.Set(goneMachine{cluster, machine}, time.Now(), kubeletPatience)
			}
			// A scale-down takes many at once.
			queue.AddAfter(cluster, time.Second)
		})
		// Machines may have gone while no controller ran.
		for _, key := range n.clusters(ctx, "") {
			queue.Add(key)
		}
	})
	return addLoop(m, "nodes", slowWorkers, n.reconcile, machines, onPolicies(m, n.clusters))
}

func (n nodes) clusters(context.Context, string) []fleet.Key {
	return lo.Map(n.subjects.fleet.Clusters(), func(o *snapshot.Object, _ int) fleet.Key { return fleet.KeyOf(o.Ref()) })
}

func (n nodes) reconcile(ctx context.Context, key fleet.Key) (reconcile.Result, error) {
	cluster, present := n.subjects.fleet.Cluster(key)
	if !present || cluster.Deleting() {
		return reconcile.Result{}, nil
	}
	if !n.synced() {
		return reconcile.Result{RequeueAfter: untilSynced}, nil
	}
	top := n.subjects.fleet.Top(cluster)
	s := n.subjects.of(ctx, top, nil)
	e, err := resolve(ctx, n.subjects.cache, s)
	if err != nil || !e.PruneNodes || top.Deleting() || !n.subjects.inShard(s) {
		return reconcile.Result{}, err
	}
	again, err := n.prune(ctx, key, top.Ref())
	if err != nil {
		return reconcile.Result{}, fmt.Errorf("prune the Nodes of %s: %w", top, err)
	}
	return reconcile.Result{RequeueAfter: again}, nil
}

// prune makes one pass, and returns the pause before the next, or zero if none is due.
func (n nodes) prune(ctx context.Context, key fleet.Key, top v1alpha1.Ref) (again time.Duration, err error) {
	connection, err := n.reach(ctx, key, fleet.KeyOf(top))
	if connection == nil {
		return 0, err
	}
	findings, err := connection.Orphans(ctx)
	again, orphans := n.awaitKubelets(key, findings), names(findings, workload.NodeOrphaned)
	if err != nil || len(orphans) == 0 {
		return again, err
	}

	refusal := n.gate.ask(ctx, intent{key: fleet.KeyOf(top), covered: func(e policy.Effective) bool { return e.PruneNodes }})
	if refusal != nil {
		n.events.emit(top, corev1.EventTypeNormal, "NodesHeld", refusal.Message+"; would prune "+describeNodes(orphans))
		if !refusal.Until.IsZero() {
			again = max(refusal.Until.Sub(n.client.Now()), time.Second)
		}
		return again, nil
	}
	findings, err = connection.Prune(ctx, findings)
	deleted := names(findings, workload.NodeDeleted)
	if len(deleted) > 0 {
		nodesPrunedTotal.Add(float64(len(deleted)))
		n.events.emit(top, corev1.EventTypeNormal, "NodesPruned", "deleted "+describeNodes(deleted))
	}
	if len(deleted) < len(orphans) {
		again = cmp.Or(again, time.Minute)
	}
	return again, err
}

// awaitKubelets returns a pause that grows while a gone Machine's Node still looks alive, or zero if none does.
func (n nodes) awaitKubelets(cluster fleet.Key, findings []workload.NodeFinding) time.Duration {
	var pauses []time.Duration
	for _, f := range findings {
		noted, _ := n.wentAt.Get(goneMachine{cluster, f.Machine})
		if went, lately := noted.(time.Time); lately && f.Verdict == workload.NodeKept {
			pauses = append(pauses, lo.Clamp(time.Since(went)/2, 2*time.Second, time.Minute))
		}
	}
	return lo.Min(pauses)
}

// reach returns no client and no error for a cluster that has gone or is paused.
func (n nodes) reach(ctx context.Context, cluster, top fleet.Key) (connection *remote.Client, err error) {
	var target workload.Target
	target.Cluster, err = readCluster(ctx, n.client, cluster, false)
	if target.Cluster == nil {
		return nil, err
	}
	if top != cluster {
		target.Hosted, err = readCluster(ctx, n.client, top, false)
		if target.Hosted == nil {
			return nil, err
		}
	}
	if paused := workload.CleanupRefusal(target, n.client.Now()) != nil; paused {
		return nil, nil
	}
	return remote.Connect(ctx, remote.Access{Management: n.client}, target)
}

func names(findings []workload.NodeFinding, verdict workload.NodeVerdict) []string {
	return lo.FilterMap(findings, func(f workload.NodeFinding, _ int) (string, bool) { return f.Node.Name, f.Verdict == verdict })
}

func describeNodes(nodes []string) string {
	return humanize.Count(len(nodes), "Node") + ": " + humanize.Some(nodes, 5)
}
