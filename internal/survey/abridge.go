package survey

import (
	"context"
	"maps"
	"slices"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/snapshot/redact"
	"github.com/teardown/teardown/internal/source/dump"
)

// abridger works out the least of a snapshot that gives an interview's replies.
//
// Fields are chosen by a list: they must be allowed, and have been read. Neighbours
// are chosen by trial, because a diagnosis passes over a list without saying which
// of its objects mattered: whatever can go without changing a reply, goes.
type abridger struct {
	*interview
	api   snapshot.API
	trace *snapshot.Trace
	lists []*snapshot.List
	// want holds the replies to keep, one for each judging.
	want []string

	allowed redact.Allowed
	filter  *redact.Filter
	// redacted holds what filter has made of each object.
	redacted map[*snapshot.Object]*snapshot.Object
	// omitted objects are left out, and bare ones keep only their metadata.
	omitted, bare map[snapshot.ID]bool
	// unneeded extras are not allowed after all.
	extras   []extra
	unneeded map[extra]bool
}

// extra is something that leaves only if a reply depends on its value: what a
// user's rule names, or a label, since a webhook's selector can name any.
type extra struct{ field, label, annotation string }

func abridge(ctx context.Context, s *snapshot.Snapshot, questions *interview) (*Capture, error) {
	a := &abridger{
		interview: questions, api: s.API(), trace: snapshot.NewTrace(s),
		omitted: map[snapshot.ID]bool{}, bare: map[snapshot.ID]bool{}, unneeded: map[extra]bool{},
	}
	var replies []reply
	for _, how := range a.judgings() {
		r := a.ask(a.trace.Snapshot(), how)
		replies, a.want = append(replies, r), append(a.want, r.text())
	}
	a.lists = a.trace.Lists()
	neighbours := neighboursOf(replies, a.trace, a.lists)
	if err := a.allow(); err != nil {
		return nil, err
	}

	// Where the replies rest on a value that may not leave, the capture says so and keeps what replies it can.
	inexact := !a.same()
	if inexact {
		for i, how := range a.judgings() {
			a.want[i] = a.ask(a.snapshot(), how).text()
		}
	}
	shed(ctx, neighbours, a.omitted, a.same)
	a.forgetOmitted()
	shed(ctx, slices.DeleteFunc(neighbours, func(id snapshot.ID) bool { return a.omitted[id] }), a.bare, a.same)
	shed(ctx, a.extras, a.unneeded, func() bool {
		a.refilter()
		return a.same()
	})
	a.refilter()

	least := a.snapshot()
	// A snapshot is written as far as it has been asked.
	for _, list := range least.Lists() {
		least.Consult(list.Query)
	}
	return &Capture{Snapshot: least, At: a.now, Subject: dump.Subject{Targets: a.targets, Inexact: inexact}}, ctx.Err()
}

// shed marks as gone all the candidates that same can do without. It tries
// them together and halves on failure, since few of them matter.
func shed[T comparable](ctx context.Context, candidates []T, gone map[T]bool, same func() bool) {
	if len(candidates) == 0 || ctx.Err() != nil {
		return
	}
	for _, candidate := range candidates {
		gone[candidate] = true
	}
	if same() {
		return
	}
	for _, candidate := range candidates {
		delete(gone, candidate)
	}
	if half := len(candidates) / 2; half > 0 {
		shed(ctx, candidates[:half], gone, same)
		shed(ctx, candidates[half:], gone, same)
	}
}

// allow sets the list of what may leave, and finds the extras.
func (a *abridger) allow() error {
	listed, err := catalog.Shareable()
	if err != nil {
		return err
	}
	named, err := a.Catalog.Named()
	if err != nil {
		return err
	}
	// An annotation that a user's rule names can always leave as a mark.
	a.allowed = listed.With(redact.Allowed{Marks: slices.Concat(named.Marks, named.Annotations)})
	for _, field := range named.Fields {
		if !slices.Contains(listed.Fields, field) {
			a.extras = append(a.extras, extra{field: field})
		}
	}
	for _, key := range named.Annotations {
		if !slices.Contains(listed.Annotations, key) {
			a.extras = append(a.extras, extra{annotation: key})
		}
	}
	labels := map[string]string{}
	for _, list := range a.lists {
		for _, o := range list.Objects {
			maps.Copy(labels, o.Labels)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if !redact.Matches(listed.Labels, key) {
			a.extras = append(a.extras, extra{label: key})
		}
	}
	a.refilter()
	return nil
}

func (a *abridger) refilter() {
	var more redact.Allowed
	for _, e := range a.extras {
		if !a.unneeded[e] {
			more.Fields, more.Labels, more.Annotations = append(more.Fields, e.field), append(more.Labels, e.label), append(more.Annotations, e.annotation)
		}
	}
	a.filter, a.redacted = redact.NewFilter(a.allowed.With(more)), map[*snapshot.Object]*snapshot.Object{}
}

// forgetOmitted spares the later trials a pass over a whole fleet.
func (a *abridger) forgetOmitted() {
	for i, list := range a.lists {
		a.lists[i] = list.Abridge(func(o *snapshot.Object) *snapshot.Object {
			if a.omitted[o.ID()] {
				return nil
			}
			return o
		})
	}
}

func (a *abridger) snapshot() *snapshot.Snapshot {
	lists := make([]*snapshot.List, len(a.lists))
	for i, list := range a.lists {
		lists[i] = list.Abridge(a.keep)
	}
	return snapshot.New(a.api, lists)
}

func (a *abridger) keep(o *snapshot.Object) *snapshot.Object {
	switch id := o.ID(); {
	case a.omitted[id]:
		return nil
	case a.bare[id]:
		return a.filter.Object(o, nil)
	case a.redacted[o] == nil:
		a.redacted[o] = a.filter.Object(o, a.trace.Fields(id))
	}
	return a.redacted[o]
}

// same reports whether what is kept now gives the wanted replies.
func (a *abridger) same() bool {
	lists := a.snapshot().Lists()
	for i, how := range a.judgings() {
		if a.ask(snapshot.New(a.api, lists), how).text() != a.want[i] {
			return false
		}
	}
	return true
}
