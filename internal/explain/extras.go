package explain

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/snapshot/redact"
)

// extra is an entry that no fixed list can foresee, and that leaves only if a reply depends on it.
type extra struct {
	sort  extraSort
	entry string
}

type extraSort int

const (
	// ruleField and ruleAnnotation are what a user's rule names.
	ruleField extraSort = iota
	ruleAnnotation
	// anyLabel is there because a webhook's selector can name any.
	anyLabel
	// anyMark is an annotation without its value.
	anyMark
	// anyName is an object's name, wherever a reference to it lies.
	anyName
)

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
	labels, annotations, names := map[string]string{}, map[string]string{}, map[string]string{}
	for _, list := range a.lists {
		for _, o := range list.Objects {
			maps.Copy(labels, o.Labels)
			maps.Copy(annotations, o.Annotations)
			names[o.Name] = ""
		}
	}
	// A reference that leads nowhere is evidence, in any of its spellings.
	for _, id := range a.trace.Absent() {
		for _, spelling := range []string{id.Name, id.Namespace, id.Namespace + "/" + id.Name, id.Namespace + ":" + id.Name} {
			names[spelling] = ""
		}
	}
	add := func(sort extraSort, entries, already []string) {
		for _, entry := range lo.Without(entries, already...) {
			a.extras = append(a.extras, extra{sort, entry})
		}
	}
	add(ruleField, named.Fields, listed.Fields)
	add(ruleAnnotation, named.Annotations, listed.Annotations)
	add(anyLabel, slices.Sorted(maps.Keys(labels)), listed.Labels)
	add(anyMark, slices.Sorted(maps.Keys(annotations)), listed.Annotations)
	add(anyName, slices.Sorted(maps.Keys(names)), nil)
	a.allowed = listed
	a.refilter()
	return nil
}

// refilter allows what is listed, and the extras that are not known to be unneeded.
func (a *abridger) refilter() {
	entries := map[extraSort][]string{}
	for _, e := range a.extras {
		if !a.unneeded[e] {
			entries[e.sort] = append(entries[e.sort], e.entry)
		}
	}
	a.filter = redact.NewFilter(a.allowed.With(redact.Allowed{
		Fields: entries[ruleField], Annotations: entries[ruleAnnotation],
		Labels: entries[anyLabel], Marks: entries[anyMark], Names: entries[anyName],
	}))
	a.redacted = map[*snapshot.Object]*snapshot.Object{}
}
