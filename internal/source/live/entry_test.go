package live

import (
	"errors"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func object(kind schema.GroupKind, name, body string) *snapshot.Object {
	return (&snapshot.Object{Kind: kind, Namespace: "n", Name: name, UID: types.UID(name), ResourceVersion: "1"}).WithBody(body)
}

// watching returns a view of one list that holds the objects, as after its first read.
func watching(objects ...*snapshot.Object) (*View, *entry) {
	v := NewCache(nil).Watch()
	k := key{query: snapshot.Query{Kind: objects[0].Kind, Namespace: "n"}}
	e := v.cache.acquire(k, v)
	v.held[k], e.list, e.now, e.stopWatch = e, snapshot.NewList(k.query, objects), time.Now, func() {}
	e.followLeases()
	return v, e
}

// decide does what View.Read does with a list that it has.
func decide(v *View, e *entry, read func(*snapshot.Snapshot)) {
	v.bell.reset()
	kind := e.key.query.Kind
	api := snapshot.API{Complete: true, Resources: map[schema.GroupKind]snapshot.Resource{kind: {Kind: kind, Namespaced: true}}}
	s := snapshot.New(api, []*snapshot.List{e.current()})
	reads := s.NoteReads()
	read(s)
	v.bell.set(reads)
}

func woken(v *View) bool { return len(v.Changed()) > 0 }

func TestOnlyAChangeToWhatWasReadIsSignalled(t *testing.T) {
	kind := upstream.Machine
	named := func(s *snapshot.Snapshot) { s.Get(kind, "n", "ours") }
	owned := func(s *snapshot.Snapshot) { s.Search("n", snapshot.OwnedBy("owner")) }
	field := func(s *snapshot.Snapshot) { s.Select(kind, "n", snapshot.WithField("spec.cluster", "a")) }
	metadata := func(s *snapshot.Snapshot) { s.ListMetadata(kind, "n") }
	ours, theirs := object(kind, "ours", `{"spec":{"cluster":"a"}}`), object(kind, "theirs", `{"spec":{"cluster":"b"}}`)
	ours.Owners = []snapshot.Owner{{UID: "owner"}}
	with := func(o *snapshot.Object, change func(*snapshot.Object)) *snapshot.Object {
		o = new(*o)
		change(o)
		return o
	}
	held := func(o *snapshot.Object) { o.Finalizers = []string{"f"} }

	for name, test := range map[string]struct {
		read        func(*snapshot.Snapshot)
		is          *snapshot.Object
		gone, wakes bool
	}{
		"its status":                   {read: named, is: ours.WithBody(`{"status":1}`), wakes: true},
		"it goes":                      {read: named, is: ours, gone: true, wakes: true},
		"a neighbour's finalizer":      {read: named, is: with(theirs, held)},
		"a neighbour goes":             {read: owned, is: theirs, gone: true},
		"a neighbour comes":            {read: owned, is: object(kind, "new", `{}`)},
		"a neighbour is adopted":       {read: owned, is: with(theirs, func(o *snapshot.Object) { o.Owners = ours.Owners }), wakes: true},
		"a child is orphaned":          {read: owned, is: with(ours, func(o *snapshot.Object) { o.Owners = nil }), wakes: true},
		"a field comes to match":       {read: field, is: theirs.WithBody(`{"spec":{"cluster":"a"}}`), wakes: true},
		"a field still does not":       {read: field, is: theirs.WithBody(`{"spec":{"cluster":"c"}}`)},
		"what was missing comes":       {read: func(s *snapshot.Snapshot) { s.Get(kind, "n", "new") }, is: object(kind, "new", `{}`), wakes: true},
		"anything in a survey":         {read: func(s *snapshot.Snapshot) { s.Survey("n") }, is: theirs.WithBody(`{}`), wakes: true},
		"metadata that was read":       {read: metadata, is: with(theirs, held), wakes: true},
		"a body that was not":          {read: metadata, is: theirs.WithBody(`{}`)},
		"a body that was read as well": {read: func(s *snapshot.Snapshot) { metadata(s); s.Whole(theirs) }, is: theirs.WithBody(`{}`), wakes: true},
	} {
		for _, when := range []string{"after the decision", "during it", "by a new list"} {
			v, e := watching(ours, theirs)
			change := func(*snapshot.Snapshot) { e.apply(t.Context(), test.is, test.gone) }
			is := test.is
			switch when {
			case "during it":
				decide(v, e, func(s *snapshot.Snapshot) { change(s); test.read(s) })
			case "by a new list":
				decide(v, e, test.read)
				is = with(is, func(o *snapshot.Object) { o.ResourceVersion = "2" })
				e.keep(answer{list: e.list.With(map[snapshot.ID]*snapshot.Object{is.ID(): lo.Ternary(test.gone, nil, is)})})
			default:
				decide(v, e, test.read)
				change(nil)
			}
			if woken(v) != test.wakes {
				t.Errorf("%s, %s: woken is %t", name, when, woken(v))
			}
			if shown := e.current().Find("n", is.Name) == is; shown == test.gone {
				t.Errorf("%s, %s: the list does not show the change", name, when)
			}
		}
	}
}

func TestALeaseIsSignalledWhenItLapsesAndNotWhileItIsRenewed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		renewed := func() *snapshot.Object {
			return object(snapshot.Lease, "l", `{"spec":{"holderIdentity":"h","leaseDurationSeconds":15,"renewTime":"`+time.Now().Format(time.RFC3339)+`"}}`)
		}
		v, e := watching(renewed())
		expect := func(what string, want bool) {
			t.Helper()
			synctest.Wait()
			if woken(v) != want {
				t.Errorf("%s: woken is %t", what, !want)
			}
			decide(v, e, func(s *snapshot.Snapshot) { s.Get(snapshot.Lease, "n", "l") })
		}
		expect("at first", false)
		for range 5 {
			time.Sleep(10 * time.Second)
			e.apply(t.Context(), renewed(), false)
			expect("renewed", false)
		}
		time.Sleep(20 * time.Second)
		expect("lapsed", true)
		e.apply(t.Context(), renewed(), false)
		expect("held again", true)
		e.apply(t.Context(), renewed(), true)
		expect("deleted", true)
	})
}

func TestOnlyAWatchedListOutlastsItsLastView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, test := range map[string]struct {
			prepare func(*entry)
			stays   bool
		}{
			"watched":   {func(*entry) {}, true},
			"read once": {func(e *entry) { e.stopWatch = nil }, false},
			"failed":    {func(e *entry) { e.err = errors.New("forbidden") }, false},
		} {
			v, e := watching(object(upstream.Machine, "m", `{}`))
			test.prepare(e)
			v.Close()
			if stays := e.life.Err() == nil; stays != test.stays {
				t.Errorf("%s: stays is %t", name, stays)
			}
			time.Sleep(sharedFor + time.Second)
			if e.life.Err() == nil {
				t.Errorf("%s: it stays for ever", name)
			}
		}
	})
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
