package controller

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// kubeletPatience is how long a Node is looked at again after its Machine has gone, for its kubelet to be missed.
const kubeletPatience = 15 * time.Minute

// nodes prunes the Nodes that Machines leave behind on live clusters. Its keys are Clusters.
type nodes struct {
	c *controller

	mu     sync.Mutex
	trails map[fleet.Key]trail
}

// trail is why a cluster is being looked at.
type trail struct {
	// since is when the last Machine went, or the first look failed.
	since    time.Time
	machines map[string]bool
}

func (c *controller) addNodes(m manager.Manager) error {
	n := &nodes{c: c, trails: map[fleet.Key]trail{}}
	clusters := func(_ context.Context, namespace string) (keys []fleet.Key) {
		for _, o := range c.fleet.Clusters() {
			if o.Kind == upstream.Cluster && (namespace == "" || c.fleet.Top(o).Namespace == namespace) {
				keys = append(keys, fleet.KeyOf(o.Ref()))
			}
		}
		return keys
	}
	machines := onStart(func(ctx context.Context, queue workqueue.TypedRateLimitingInterface[fleet.Key]) {
		gone := func(machine *snapshot.Object) {
			if machine == nil {
				for _, key := range clusters(ctx, "") {
					queue.Add(key)
				}
			} else if cluster := c.fleet.ClusterOf(machine); cluster != nil && !cluster.Deleting() {
				key := fleet.KeyOf(cluster.Ref())
				n.note(key, machine.Name)
				// A scale-down takes many at once.
				queue.AddAfter(key, time.Second)
			}
		}
		c.fleet.OnMachineGone(gone)
		go func() {
			// Machines may have gone while no controller ran.
			for !c.watcher.Synced() && ctx.Err() == nil {
				time.Sleep(untilSynced)
			}
			gone(nil)
		}()
	})
	return addLoop(m, "nodes", slowWorkers, n.reconcile, machines, onPolicies(m, clusters))
}

func (n *nodes) note(key fleet.Key, machine string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	t := trail{since: time.Now(), machines: map[string]bool{machine: true}}
	maps.Copy(t.machines, n.trails[key].machines)
	n.trails[key] = t
}

func (n *nodes) reconcile(ctx context.Context, key fleet.Key) (reconcile.Result, error) {
	n.mu.Lock()
	t, known := n.trails[key]
	if !known {
		t = trail{since: time.Now()}
		n.trails[key] = t
	}
	n.mu.Unlock()

	again, retry, err := n.prune(ctx, key, t)
	if err != nil && ctx.Err() == nil {
		n.c.Log.Error(err, "Could not prune Nodes", "cluster", key.Ref().String())
	}
	switch age := time.Since(t.since); {
	case !retry.IsZero():
		return reconcile.Result{RequeueAfter: max(retry.Sub(n.c.kube.Now()), time.Second)}, nil
	case (again || err != nil) && age < kubeletPatience:
		return reconcile.Result{RequeueAfter: min(max(age/2, 2*time.Second), time.Minute)}, nil
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.trails[key].since.Equal(t.since) {
		delete(n.trails, key)
	}
	return reconcile.Result{}, nil
}

// prune makes one pass. again is true while a gone Machine's Node still looks alive.
func (n *nodes) prune(ctx context.Context, key fleet.Key, t trail) (again bool, retry time.Time, err error) {
	c := n.c
	cluster, present := c.fleet.Cluster(key)
	if !present || cluster.Deleting() {
		return false, time.Time{}, nil
	}
	if !c.watcher.Synced() {
		return true, time.Time{}, nil
	}
	top := c.fleet.Top(cluster)
	s := c.subjectOf(ctx, top, nil)
	e, err := resolve(ctx, c.cached, s)
	if err != nil || !e.PruneNodes || top.Deleting() || !c.inShard(s) {
		return false, time.Time{}, err
	}
	connection, err := n.connect(ctx, key, fleet.KeyOf(top.Ref()))
	if cluster == nil {
		return false, time.Time{}, err
	}
	findings, err := connection.Orphans(ctx)
	if err != nil {
		return false, time.Time{}, err
	}
	again = slices.ContainsFunc(findings, func(f workload.NodeFinding) bool { return f.Verdict == workload.NodeKept && t.machines[f.Machine] })
	orphans := names(findings, workload.NodeOrphaned)
	if len(orphans) == 0 {
		return again, time.Time{}, nil
	}

	change := intent{key: fleet.KeyOf(top.Ref()), covered: func(e policy.Effective) bool { return e.PruneNodes }}
	if refusal := c.gate.ask(ctx, change); refusal != nil {
		c.events.emit(top.Ref(), corev1.EventTypeNormal, "NodesHeld", refusal.Message+"; would prune "+describeNodes(orphans))
		return again, refusal.Until, nil
	}
	findings, err = connection.Prune(ctx, findings)
	deleted := names(findings, workload.NodeDeleted)
	if len(deleted) > 0 {
		c.metrics.pruned.Add(float64(len(deleted)))
		c.events.emit(top.Ref(), corev1.EventTypeNormal, "NodesPruned", "deleted "+describeNodes(deleted))
	}
	return again || len(deleted) < len(orphans), time.Time{}, err
}

// connect returns no client and no error for a cluster that has gone or is paused.
func (n *nodes) connect(ctx context.Context, cluster, top fleet.Key) (*remote.Client, error) {
	var target workload.Target
	var err error
	if target.Cluster, err = n.c.read(ctx, cluster, false); target.Cluster == nil {
		return nil, err
	}
	if top != cluster {
		if target.Hosted, err = n.c.read(ctx, top, false); target.Hosted == nil {
			return nil, err
		}
	}
	var paused *workload.RefusedError
	if errors.As(workload.CleanupRefusal(target, n.c.kube.Now()), &paused) {
		return nil, nil
	}
	return remote.Connect(ctx, remote.Access{Management: n.c.kube}, target)
}

func names(findings []workload.NodeFinding, verdict workload.NodeVerdict) (all []string) {
	for _, f := range findings {
		if f.Verdict == verdict {
			all = append(all, f.Node.Name)
		}
	}
	return all
}

func describeNodes(all []string) string {
	return humanize.Count(len(all), "Node") + ": " + humanize.Some(all, 5)
}
