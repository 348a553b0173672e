package fleet

import (
	"maps"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// OnCluster has tell called when a HostedCluster or Cluster comes, goes, or changes in a way that matters.
// tell must neither block nor call the fleet.
func (f *Fleet) OnCluster(tell func(Key)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.clusterChanged = tell
}

// OnMachineGone has tell called with a Cluster API Machine that has gone, or with nil when some may have been missed.
func (f *Fleet) OnMachineGone(tell func(*snapshot.Object)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.machineGone = tell
}

// replace takes in a whole list. What it lacks has gone.
func (f *Fleet) replace(kind schema.GroupKind, listed []*snapshot.Object) {
	if kind == upstream.Machine {
		f.tellMachineGone(nil)
		return
	}
	missing := lo.KeyBy(f.find(byKind, kind.String()), func(o *snapshot.Object) types.UID { return o.UID })
	for _, o := range listed {
		delete(missing, o.UID)
		f.Observe(o, false)
	}
	for _, o := range missing {
		f.Observe(o, true)
	}
}

// Observe takes in an object's new state, or the last state of one that has gone.
func (f *Fleet) Observe(o *snapshot.Object, gone bool) {
	if o.Kind == upstream.Machine {
		if gone {
			f.tellMachineGone(o)
		}
		return
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	was := f.get(o.UID)
	o = trim(o, was)
	if gone {
		f.objects.Delete(string(o.UID))
		f.gone.add(o, f.now())
	} else {
		f.objects.Update(string(o.UID), o)
	}
	if !IsCluster(o.Kind) || (!gone && was != nil && alike(was, o)) {
		return
	}
	f.clusterChanged(KeyOf(o.Ref()))
	// A mark on a Cluster counts for its HostedCluster.
	if top := f.Top(o); top != o {
		f.clusterChanged(KeyOf(top.Ref()))
	}
	// A HostedCluster's Cluster has a job of its own only while the HostedCluster is missing.
	if o.Kind == upstream.HostedCluster {
		for _, inside := range f.find(byNamespace, upstream.ControlPlaneNamespace(o)) {
			if inside.Kind == upstream.Cluster {
				f.clusterChanged(KeyOf(inside.Ref()))
			}
		}
	}
}

func alike(a, b *snapshot.Object) bool {
	return a.Deleting() == b.Deleting() && maps.Equal(a.Labels, b.Labels) && maps.Equal(a.Annotations, b.Annotations) && a.Body() == b.Body()
}

func (f *Fleet) tellMachineGone(machine *snapshot.Object) {
	f.mu.RLock()
	tell := f.machineGone
	f.mu.RUnlock()
	tell(machine)
}
