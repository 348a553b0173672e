package fleet

import (
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
)

const (
	// keptFor outlasts a change of leader and a job's longest back-off.
	keptFor = 15 * time.Minute
	// clockSlack covers a server clock that is known only to the second.
	clockSlack = time.Second
)

type tombstone struct {
	object *snapshot.Object
	at     time.Time
}

// tombstones holds the last state of objects that have gone.
type tombstones struct {
	byNamespace map[string]map[types.UID]tombstone
	// queue is oldest first.
	queue []tombstone
	// recorded holds the clusters that have had a record, which may have expired since.
	recorded map[types.UID]bool
}

func newTombstones() tombstones {
	return tombstones{byNamespace: map[string]map[types.UID]tombstone{}, recorded: map[types.UID]bool{}}
}

func (t *tombstones) add(o *snapshot.Object, now time.Time) {
	for len(t.queue) > 0 && now.Sub(t.queue[0].at) > keptFor {
		old := t.queue[0].object
		delete(t.recorded, old.UID)
		delete(t.byNamespace[old.Namespace], old.UID)
		if len(t.byNamespace[old.Namespace]) == 0 {
			delete(t.byNamespace, old.Namespace)
		}
		t.queue[0], t.queue = tombstone{}, t.queue[1:]
	}
	if t.byNamespace[o.Namespace] == nil {
		t.byNamespace[o.Namespace] = map[types.UID]tombstone{}
	}
	t.byNamespace[o.Namespace][o.UID] = tombstone{o, now}
	t.queue = append(t.queue, tombstone{o, now})
}

// since leaves out what went earlier, as in a scale-down: that is no part of the cluster's deletion.
func (t *tombstones) since(namespace string, began time.Time) []*snapshot.Object {
	var objects []*snapshot.Object
	for _, stone := range t.byNamespace[namespace] {
		if !stone.at.Add(clockSlack).Before(began) {
			objects = append(objects, stone.object)
		}
	}
	return objects
}

// MarkRecorded notes that a cluster has a record.
func (f *Fleet) MarkRecorded(k Key) {
	f.mu.Lock()
	defer f.mu.Unlock()
	// Only a tombstone's expiry takes the mark away, so a cluster that will have no tombstone gets none.
	if f.get(k.UID) != nil || f.gone.byNamespace[k.Namespace][k.UID].object != nil {
		f.gone.recorded[k.UID] = true
	}
}

// Unrecorded reports whether a cluster's deletion has lately ended without ever having a record.
func (f *Fleet) Unrecorded(k Key) bool {
	f.mu.RLock()
	o, recorded := f.gone.byNamespace[k.Namespace][k.UID].object, f.gone.recorded[k.UID]
	f.mu.RUnlock()
	return o != nil && o.Deleting() && !recorded && !f.WasHosted(o)
}

// Gone returns the clusters that have lately gone.
func (f *Fleet) Gone() (keys []Key) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	for _, stone := range f.gone.queue {
		if IsCluster(stone.object.Kind) {
			keys = append(keys, KeyOf(stone.object.Ref()))
		}
	}
	return keys
}
