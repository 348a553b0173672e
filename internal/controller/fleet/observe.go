package fleet

import (
	"cmp"
	"maps"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// keptFor outlasts a change of leader and a job's longest back-off.
const keptFor = 15 * time.Minute

// OnCluster has tell called when a HostedCluster or Cluster comes, goes, or changes in a way that matters.
// tell must not block.
func (f *Fleet) OnCluster(tell func(Key)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.clusterChanged = tell
}

// OnMachineGone has tell called when a Cluster's Machine has gone. The name is empty when some may have gone unseen.
func (f *Fleet) OnMachineGone(tell func(cluster Key, machine string)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.machineGone = tell
}

// MarkRecorded notes that a cluster has a record.
func (f *Fleet) MarkRecorded(k Key) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if e := f.get(k.UID); e.Object != nil {
		e.recorded = true
		f.entries.Update(string(k.UID), e)
	}
}

// replace takes in a whole list. What it lacks has gone unseen, at some time after since.
func (f *Fleet) replace(kind schema.GroupKind, listed []*snapshot.Object, since time.Time) {
	f.mu.Lock()
	f.listedAt = cmp.Or(f.listedAt, f.now())
	f.mu.Unlock()
	missing := lo.KeyBy(f.find(byKind, kind.String(), entry.present), func(o *snapshot.Object) types.UID { return o.UID })
	for _, o := range listed {
		delete(missing, o.UID)
		f.Observe(o, false)
	}
	for _, o := range missing {
		f.Observe(vanished(o, since), true)
	}
	if kind == upstream.Machine || kind == upstream.Cluster {
		f.tellMachineGone(f.Clusters(), "")
	}
}

// Observe takes in an object's new state, or the last state of one that has gone.
func (f *Fleet) Observe(o *snapshot.Object, gone bool) {
	switch {
	case o.Kind != upstream.Machine:
		f.store(o, gone)
	case gone:
		f.tellMachineGone(f.find(byName, clusterOf(o), entry.present), o.Name)
	}
}

func (f *Fleet) store(o *snapshot.Object, gone bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	was := f.get(o.UID)
	is := entry{Object: trim(o, was.Object), recorded: was.recorded}
	if gone {
		is.goneAt = f.now()
		uid := o.UID
		time.AfterFunc(keptFor, func() { f.forget(uid) })
	}
	f.entries.Update(string(o.UID), is)
	if !upstream.IsCluster(o.Kind) || (is.present() && was.present() && alike(was.Object, is.Object)) {
		return
	}
	// A mark on a Cluster counts for its HostedCluster, and a Cluster has a job of its own only while that is missing.
	for _, affected := range append(f.ClustersOf(is.Object), f.Top(is.Object), o) {
		f.clusterChanged(KeyOf(affected.Ref()))
	}
}

// forget leaves an object that has come back, as when its kind was not served for a while.
func (f *Fleet) forget(uid types.UID) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.get(uid).present() {
		f.entries.Delete(string(uid))
	}
}

func alike(a, b *snapshot.Object) bool {
	return a.Deleting() == b.Deleting() && maps.Equal(a.Labels, b.Labels) && maps.Equal(a.Annotations, b.Annotations) && a.Body() == b.Body()
}

func (f *Fleet) tellMachineGone(clusters []*snapshot.Object, machine string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, cluster := range clusters {
		f.machineGone(KeyOf(cluster.Ref()), machine)
	}
}
