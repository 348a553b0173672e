package live

import (
	"strconv"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func object(kind schema.GroupKind, name, body string) *snapshot.Object {
	return (&snapshot.Object{Kind: kind, Namespace: "n", Name: name, UID: types.UID(name)}).WithBody(body)
}

// watching returns a view of one list that holds the objects, as after its first read.
func watching(objects ...*snapshot.Object) (*View, *entry) {
	v := NewCache(nil).Watch()
	k := key{query: snapshot.Query{Kind: objects[0].Kind, Namespace: "n"}}
	e := v.cache.acquire(k, v)
	v.held[k], e.list = e, snapshot.NewList(k.query, objects)
	return v, e
}

func TestOnlyANeighboursStatusGoesUnsignalled(t *testing.T) {
	const before, after = `{"spec":{"a":1},"status":{"b":1}}`, `{"spec":{"a":1},"status":{"b":2}}`
	for name, test := range map[string]struct {
		kind   schema.GroupKind
		change func(*snapshot.Object)
		gone   bool
		quiet  bool
	}{
		"status":            {kind: upstream.HostedCluster, quiet: true},
		"our own status":    {kind: upstream.HostedCluster, change: func(o *snapshot.Object) { o.Name, o.UID = "ours", "ours" }},
		"of a controller":   {kind: snapshot.Deployment},
		"spec":              {kind: upstream.Cluster, change: func(o *snapshot.Object) { *o = *o.WithBody(`{"spec":{"a":2}}`) }},
		"deleting":          {kind: upstream.Machine, change: func(o *snapshot.Object) { o.Deleted = time.Now() }},
		"finalizer":         {kind: upstream.Machine, change: func(o *snapshot.Object) { o.Finalizers = []string{"f"} }},
		"adopted":           {kind: upstream.Machine, change: func(o *snapshot.Object) { o.Owners = []snapshot.Owner{{UID: "ours"}} }},
		"labelled":          {kind: upstream.Machine, change: func(o *snapshot.Object) { o.Labels = map[string]string{"a": "b"} }},
		"annotated":         {kind: upstream.Machine, change: func(o *snapshot.Object) { o.Annotations = map[string]string{"a": "b"} }},
		"new":               {kind: upstream.Machine, change: func(o *snapshot.Object) { o.Name = "new" }},
		"replaced namesake": {kind: upstream.Machine, change: func(o *snapshot.Object) { o.UID = "another" }},
		"gone":              {kind: upstream.Machine, gone: true},
	} {
		v, e := watching(object(test.kind, "ours", before), object(test.kind, "theirs", before))
		v.Focus(map[types.UID]bool{"ours": true})
		o := object(test.kind, "theirs", after)
		if test.change != nil {
			test.change(o)
		}
		e.apply(t.Context(), o, test.gone)
		if quiet := len(v.Changed()) == 0; quiet != test.quiet {
			t.Errorf("%s: quiet is %t", name, quiet)
		}
		if shown := e.current().Find("n", o.Name) == o; shown == test.gone {
			t.Errorf("%s: the list does not show the change", name)
		}
	}
}

func TestALastStateOutlivesItsObject(t *testing.T) {
	kind := upstream.HostedControlPlane
	v, e := watching(object(kind, "larch", `{}`))
	last := object(kind, "larch", `{"status":{"done":true}}`)
	e.apply(t.Context(), last, false)
	if v.LastSeen(kind, "n", "larch") != nil {
		t.Error("it has a last state before it has gone")
	}
	e.apply(t.Context(), last, true)
	if v.LastSeen(kind, "n", "larch") != last {
		t.Error("the last state is lost")
	}
	if v.LastSeen(kind, "n", "birch") != nil || v.LastSeen(kind, "other", "larch") != nil || v.LastSeen(upstream.Cluster, "n", "larch") != nil {
		t.Error("the last state is given for another object")
	}
	for i := range mostLastSeen {
		e.apply(t.Context(), object(kind, strconv.Itoa(i), `{}`), true)
	}
	if v.LastSeen(kind, "n", "larch") != nil || v.LastSeen(kind, "n", "0") == nil {
		t.Errorf("want only the latest %d, got %v", mostLastSeen, e.lastSeen)
	}
}
