package waitgraph

import (
	"runtime"
	"slices"
	"sync"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// leastShare is the least work that is worth a core of its own.
const leastShare = 64

// PrepareGuards works out on all cores what Guards will say of the objects, and changes none of its answers.
// For a large cluster, the catalog's expressions are the largest part of an assessment.
func (g *Graph) PrepareGuards(objects []*snapshot.Object) {
	var keys []guardsKey
	for _, o := range objects {
		for _, finalizer := range o.Finalizers {
			if key := (guardsKey{o, g.Catalog.Entry(o.Kind, finalizer)}); !o.Partial && key.entry != nil && len(key.entry.Guards) > 0 && g.memo[key] == nil {
				keys = append(keys, key)
			}
		}
	}
	shared := &turns{graph: g}
	var workers sync.WaitGroup
	for share := range slices.Chunk(keys, max(leastShare, len(keys)/runtime.GOMAXPROCS(0)+1)) {
		workers.Go(func() {
			for _, key := range share {
				guarded := evaluateGuards(&catalog.Input{Object: key.object, Relatives: shared}, key.entry)
				shared.Lock()
				g.memo[key] = guarded
				shared.Unlock()
			}
		})
	}
	workers.Wait()
}

// turns lets several goroutines ask one graph.
type turns struct {
	sync.Mutex
	graph *Graph
}

func (t *turns) ClusterOf(o *snapshot.Object) (cluster, hosted *snapshot.Object) {
	t.Lock()
	defer t.Unlock()
	return t.graph.ClusterOf(o)
}

func (t *turns) InfraClusterOf(o *snapshot.Object) *snapshot.Object {
	t.Lock()
	defer t.Unlock()
	return t.graph.InfraClusterOf(o)
}

func (t *turns) MachineOf(o *snapshot.Object) *snapshot.Object {
	t.Lock()
	defer t.Unlock()
	return t.graph.MachineOf(o)
}

func (t *turns) DependentsOf(o *snapshot.Object) []*snapshot.Object {
	t.Lock()
	defer t.Unlock()
	return t.graph.DependentsOf(o)
}

func (t *turns) NamespaceOf(o *snapshot.Object) *snapshot.Object {
	t.Lock()
	defer t.Unlock()
	return t.graph.NamespaceOf(o)
}
