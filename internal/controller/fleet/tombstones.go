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
}

func (t *tombstones) add(o *snapshot.Object, now time.Time) {
	for len(t.queue) > 0 && now.Sub(t.queue[0].at) > keptFor {
		old := t.queue[0].object
		if delete(t.byNamespace[old.Namespace], old.UID); len(t.byNamespace[old.Namespace]) == 0 {
			delete(t.byNamespace, old.Namespace)
		}
		t.queue[0], t.queue = tombstone{}, t.queue[1:]
	}
	if t.byNamespace == nil {
		t.byNamespace = map[string]map[types.UID]tombstone{}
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
