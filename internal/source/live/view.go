package live

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"
	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	// sharedFor is how old an unwatched list may be and still serve a new view or start a watch.
	sharedFor = 30 * time.Second
	// manyNames is where one list of a cluster-scoped kind is cheaper than a request per name.
	manyNames = 8
	// mostRounds bounds a chain of look-ups that each lead to another.
	mostRounds = 64
)

// View is one reader's set of lists. It is not safe for concurrent use.
type View struct {
	cache    *Cache
	watching bool
	wide     bool
	held     map[key]*entry
	bell     bell
	// unlistable is set by a Tour, which does not ask for those kinds in each namespace.
	unlistable []*snapshot.List
}

// Read runs decide until everything that it asks of the snapshot has been read
// or has failed to be, and returns that last snapshot. decide must only decide:
// its earlier runs see too little.
func (v *View) Read(ctx context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error) {
	for range mostRounds {
		v.bell.reset()
		s := v.snapshot()
		var reads snapshot.Reads
		if v.watching {
			reads = s.NoteReads()
		}
		s.Provisional = true
		err := s.Decide(ctx, decide)
		s.Provisional = false
		v.bell.set(reads)
		if err != nil {
			return nil, err
		}
		missing := v.missing(s.Questions())
		if len(missing) == 0 {
			return s, v.loggedOut()
		}
		if err := v.hold(ctx, missing); err != nil {
			return nil, err
		}
	}
	return nil, errors.New("the objects kept leading to others that had not been read; run the command again")
}

// Changed signals that something which the last Read looked for has changed.
func (v *View) Changed() <-chan struct{} { return v.bell.rung }

// Widen lets one list of all namespaces answer for many. It is for a reader that looks into hundreds of them once.
func (v *View) Widen() { v.wide = true }

// LastSeen returns the final state of an object that went while it was watched, or nil. What an object
// reports a moment before it goes is easy to miss between two Reads. Each list remembers only its latest few.
func (v *View) LastSeen(kind schema.GroupKind, namespace, name string) *snapshot.Object {
	for k, e := range v.held {
		if k.query.Kind != kind {
			continue
		}
		e.mu.Lock()
		lastSeen := e.lastSeen
		e.mu.Unlock()
		for _, o := range lastSeen {
			if o.Namespace == namespace && o.Name == name && !o.Partial {
				return o
			}
		}
	}
	return nil
}

// ProbeKinds learns which kinds have no objects anywhere, so that a run over
// many namespaces does not list those in each of them.
func (v *View) ProbeKinds(ctx context.Context) error {
	var probes []key
	for _, kind := range v.cache.client.API().NamespacedKinds() {
		probes = append(probes, key{query: snapshot.Query{Kind: kind, MetadataOnly: true}, probe: true})
	}
	return v.hold(ctx, probes)
}

// Close gives up the view's lists and watches.
func (v *View) Close() {
	for k, e := range v.held {
		v.cache.release(e, v)
		delete(v.held, k)
	}
}

func (v *View) snapshot() *snapshot.Snapshot {
	lists := slices.Grow(slices.Clone(v.unlistable), len(v.held))
	for k, e := range v.held {
		if _, read := v.held[key{query: k.query}]; k.probe && read {
			continue
		}
		if list := e.current(); list != nil {
			lists = append(lists, list)
		}
	}
	return snapshot.New(v.cache.client.API(), lists)
}

// missing returns what to read next, and starts the watches that the questions call for.
func (v *View) missing(questions iter.Seq[snapshot.Question]) []key {
	var missing []key
	narrow := map[key][]key{}
	for question := range questions {
		k := key{query: question.Query}
		if question.Answer != nil {
			if !v.watching || question.Demand != snapshot.Needed {
				continue
			}
			// A wide list that is not being watched is no reason to watch every namespace.
			from := question.Answer.Query
			if e, ok := v.held[key{query: from}]; ok && from.Namespace == k.query.Namespace {
				if e.watch() {
					continue
				}
				k = e.key
			}
		}
		switch whole := (key{query: snapshot.Query{Kind: k.query.Kind}}); {
		case k.query.Name != "" && k.query.Kind != snapshot.CRD:
			narrow[whole] = append(narrow[whole], k)
		case v.wide && k.query.Namespace != "":
			whole.query.MetadataOnly = k.query.MetadataOnly
			narrow[whole] = append(narrow[whole], k)
		default:
			missing = append(missing, k)
		}
	}
	for whole, keys := range narrow {
		if _, tried := v.held[whole]; len(keys) > manyNames && !tried {
			keys = []key{whole}
		}
		missing = append(missing, keys...)
	}
	return missing
}

func (v *View) hold(ctx context.Context, keys []key) error {
	added := make(map[key]*entry, len(keys))
	for _, k := range keys {
		added[k] = v.cache.acquire(k, v)
		v.held[k] = added[k]
	}
	back := v.cache.lastReturn()
	notBefore := lo.Latest(time.Now().Add(-sharedFor), back)
	return v.each(ctx, added, func(e *entry) {
		if watched, _ := e.status(); !watched {
			e.load(ctx, notBefore)
		} else if !back.IsZero() {
			// Its watch may not have caught up since the outage.
			e.load(ctx, back)
		}
	})
}

func (v *View) each(ctx context.Context, entries map[key]*entry, do func(*entry)) error {
	var group errgroup.Group
	// With more under way, a list's next page would wait behind all of them.
	group.SetLimit(v.cache.client.UsualConcurrency())
	for _, e := range slices.SortedFunc(maps.Values(entries), longestFirst) {
		group.Go(func() error {
			do(e)
			return ctx.Err()
		})
	}
	return group.Wait()
}

// longestFirst starts the lists that grow with a cluster first. Their pages come one by one, and the short lists fill the time.
func longestFirst(a, b *entry) int {
	rank := func(kind schema.GroupKind) int {
		return lo.If(kind == upstream.Machine, 0).ElseIf(upstream.IsInfrastructure(kind, "Machine"), 1).Else(2)
	}
	return rank(a.key.query.Kind) - rank(b.key.query.Kind)
}

// loggedOut turns an expired login into one error, instead of a gap for every kind.
func (v *View) loggedOut() error {
	for _, e := range v.held {
		if _, err := e.status(); apierrors.IsUnauthorized(err) {
			return err
		}
	}
	return nil
}
