package explain

import (
	"context"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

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
	// omitted objects are left out. The neighbours that stay lose the fields in cut.
	omitted, staying map[snapshot.ID]bool
	cut              map[field]bool
	// unneeded extras are not allowed after all.
	extras   []extra
	unneeded map[extra]bool
}

// field is one path in all neighbours of a kind.
type field struct {
	kind schema.GroupKind
	path string
}

func abridge(ctx context.Context, s *snapshot.Snapshot, questions *interview) (*Capture, error) {
	a := &abridger{
		interview: questions, api: s.API(), trace: snapshot.NewTrace(s),
		omitted: map[snapshot.ID]bool{}, staying: map[snapshot.ID]bool{}, cut: map[field]bool{}, unneeded: map[extra]bool{},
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
	shed(ctx, a.extras, a.unneeded, func() bool {
		a.refilter()
		return a.same()
	})
	a.refilter()
	for _, id := range neighbours {
		a.staying[id] = !a.omitted[id]
	}
	shed(ctx, a.neighboursFields(), a.cut, a.same)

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

// forgetOmitted spares the later trials a pass over a whole fleet.
func (a *abridger) forgetOmitted() {
	for i, list := range a.lists {
		a.lists[i] = list.Abridge(func(o *snapshot.Object) *snapshot.Object { return lo.Ternary(a.omitted[o.ID()], nil, o) })
	}
}

func (a *abridger) snapshot() *snapshot.Snapshot {
	return snapshot.New(a.api, lo.Map(a.lists, func(list *snapshot.List, _ int) *snapshot.List { return list.Abridge(a.keep) }))
}

func (a *abridger) keep(o *snapshot.Object) *snapshot.Object {
	if a.omitted[o.ID()] {
		return nil
	}
	if a.redacted[o] == nil {
		a.redacted[o] = a.filter.Object(o, a.trace.Fields(o.ID()))
	}
	kept := a.redacted[o]
	if !a.staying[o.ID()] || len(a.cut) == 0 {
		return kept
	}
	return a.filter.Object(kept, slices.DeleteFunc(redact.Paths(kept), func(path string) bool { return a.cut[field{o.Kind, path}] }))
}

// neighboursFields returns the fields that the staying neighbours still have.
func (a *abridger) neighboursFields() []field {
	var fields []field
	for _, list := range a.lists {
		for _, o := range list.Objects {
			if !a.staying[o.ID()] {
				continue
			}
			for _, path := range redact.Paths(a.keep(o)) {
				fields = append(fields, field{o.Kind, path})
			}
		}
	}
	return lo.Uniq(fields)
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
