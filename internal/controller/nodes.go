package controller

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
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
	gate     asker
	server   server
	connect  connector
	events   nodeEvents

	mu     sync.Mutex
	trails map[fleet.Key]trail
}

// trail is why a cluster is being looked at.
type trail struct {
	// since is when the last Machine went, or the first look failed.
	since    time.Time
	machines map[string]bool
}

type connector func(context.Context, workload.Target) (*remote.Client, error)

type nodeEvents interface {
	nodesPruned(target v1alpha1.Ref, nodes []string)
	nodesHeld(target v1alpha1.Ref, nodes []string, why string)
}

func newNodes(s subjects, synced func() bool, gate asker, server server, connect connector, events nodeEvents) *nodes {
	return &nodes{subjects: s, synced: synced, gate: gate, server: server, connect: connect, events: events, trails: map[fleet.Key]trail{}}
}

func (n *nodes) addTo(m manager.Manager) error {
	machines := onStart(func(ctx context.Context, queue keyQueue) {
		all := func() {
			for _, key := range n.clusters(ctx, "") {
				queue.Add(key)
			}
		}
		n.subjects.fleet.OnMachineGone(func(machine *snapshot.Object) {
			if machine == nil {
				all()
			} else if cluster := n.subjects.fleet.ClusterOf(machine); cluster != nil && !cluster.Deleting() {
				key := fleet.KeyOf(cluster.Ref())
				n.note(key, machine.Name)
				// A scale-down takes many at once.
				queue.AddAfter(key, time.Second)
			}
		})
		go func() {
			// Machines may have gone while no controller ran.
			if wait.PollUntilContextCancel(ctx, untilSynced, true, func(context.Context) (bool, error) { return n.synced(), nil }) == nil {
				all()
			}
		}()
	})
	return addLoop(m, "nodes", slowWorkers, n.reconcile, machines, onPolicies(m, n.clusters))
}

func (n *nodes) clusters(context.Context, string) []fleet.Key {
	return lo.Map(n.subjects.fleet.Clusters(), func(o *snapshot.Object, _ int) fleet.Key { return fleet.KeyOf(o.Ref()) })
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
		logr.FromContextOrDiscard(ctx).Error(err, "Could not prune Nodes", "cluster", key.Ref().String())
	}
	switch age := time.Since(t.since); {
	case !retry.IsZero():
		return reconcile.Result{RequeueAfter: max(retry.Sub(n.server.Now()), time.Second)}, nil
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
	cluster, present := n.subjects.fleet.Cluster(key)
	if !present || cluster.Deleting() {
		return false, time.Time{}, nil
	}
	if !n.synced() {
		return true, time.Time{}, nil
	}
	top := n.subjects.fleet.Top(cluster)
	s := n.subjects.of(ctx, top, nil)
	e, err := resolve(ctx, n.subjects.cache, s)
	if err != nil || !e.PruneNodes || top.Deleting() || !n.subjects.inShard(s) {
		return false, time.Time{}, err
	}
	connection, err := n.reach(ctx, key, fleet.KeyOf(top.Ref()))
	if connection == nil {
		return false, time.Time{}, err
	}
	findings, err := connection.Orphans(ctx)
	if err != nil {
		return false, time.Time{}, err
	}
	again = slices.ContainsFunc(findings, func(f workload.NodeFinding) bool {
		return f.Verdict == workload.NodeKept && t.machines[f.Machine]
	})
	orphans := names(findings, workload.NodeOrphaned)
	if len(orphans) == 0 {
		return again, time.Time{}, nil
	}

	change := intent{key: fleet.KeyOf(top.Ref()), covered: func(e policy.Effective) bool { return e.PruneNodes }}
	if refusal := n.gate.ask(ctx, change); refusal != nil {
		n.events.nodesHeld(top.Ref(), orphans, refusal.Message)
		return again, refusal.Until, nil
	}
	findings, err = connection.Prune(ctx, findings)
	deleted := names(findings, workload.NodeDeleted)
	if len(deleted) > 0 {
		n.events.nodesPruned(top.Ref(), deleted)
	}
	return again || len(deleted) < len(orphans), time.Time{}, err
}

// reach returns no client and no error for a cluster that has gone or is paused.
func (n *nodes) reach(ctx context.Context, cluster, top fleet.Key) (*remote.Client, error) {
	var target workload.Target
	var err error
	target.Cluster, err = readCluster(ctx, n.server, cluster, false)
	if target.Cluster == nil {
		return nil, err
	}
	if top != cluster {
		target.Hosted, err = readCluster(ctx, n.server, top, false)
		if target.Hosted == nil {
			return nil, err
		}
	}
	var paused *workload.RefusedError
	if errors.As(workload.CleanupRefusal(target, n.server.Now()), &paused) {
		return nil, nil
	}
	return n.connect(ctx, target)
}

func names(findings []workload.NodeFinding, verdict workload.NodeVerdict) (all []string) {
	for _, f := range findings {
		if f.Verdict == verdict {
			all = append(all, f.Node.Name)
		}
	}
	return all
}
