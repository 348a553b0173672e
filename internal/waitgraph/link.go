package waitgraph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// Reference names an object that may not exist. Without a Name it means any of its kind.
type Reference snapshot.ID

// Found is where a link leads.
type Found struct {
	Objects []*snapshot.Object
	// Missing is what the link names and is known not to exist.
	Missing []Reference
	// Covered is true when there can be no more.
	Covered bool
	// Err is the failure of one of the link's expressions.
	Err error
}

// Input is what the catalog's expressions see of an object.
func (g *Graph) Input(o *snapshot.Object) *catalog.Input {
	return &catalog.Input{Object: o, Relatives: g, Snapshot: g.Snapshot}
}

// Follow finds the objects that a link leads to from o, for a caller that minds only those that exist.
func (g *Graph) Follow(o *snapshot.Object, link *catalog.Link) Found { return g.follow(o, link, false) }

// Require is Follow for a caller that asks what is missing. What cannot be told becomes a gap.
func (g *Graph) Require(o *snapshot.Object, link *catalog.Link) Found { return g.follow(o, link, true) }

func (g *Graph) follow(o *snapshot.Object, link *catalog.Link, required bool) Found {
	in := g.Input(o)
	if !link.When.Bool(in, true) {
		return Found{Covered: in.Err == nil, Err: in.Err}
	}
	namespace := link.Namespace.Text(in, o.Namespace)
	var found Found
	switch {
	case link.Dependents:
		found = Found{Objects: g.DependentsOf(o), Covered: true}
		found.Objects = slices.DeleteFunc(slices.Clone(found.Objects), func(d *snapshot.Object) bool {
			return link.Kind.Value != "" && d.Kind != link.GroupKind
		})
	case link.Ref != "":
		found = g.resolve(References(o.Field(link.Ref), link.GroupKind, namespace), required)
	case link.Name != nil:
		name := link.Name.Text(in, "")
		if before, after, qualified := strings.Cut(name, "/"); qualified {
			namespace, name = before, after
		}
		found = g.resolve([]Reference{{Kind: link.GroupKind, Namespace: namespace, Name: name}}, required)
	default:
		found = g.match(link, namespace, link.Equals.Text(in, o.Name), required)
	}
	if link.Where != nil {
		found.Objects = slices.DeleteFunc(slices.Clone(found.Objects), func(other *snapshot.Object) bool {
			in.Other = g.Whole(other)
			return !link.Where.Bool(in, true)
		})
	}
	if in.Err != nil {
		found.Covered, found.Missing, found.Err = false, nil, in.Err
	}
	return found
}

// References reads an object reference, or a list of them, in any of their dialects.
func References(field gjson.Result, kind schema.GroupKind, namespace string) []Reference {
	var all []Reference
	for _, item := range field.Array() {
		text := func(key string) string { return item.Get(key).Str }
		ref := Reference{Kind: kind, Namespace: cmp.Or(text("namespace"), namespace), Name: text("name")}
		if apiVersion := text("apiVersion"); apiVersion != "" {
			ref.Kind.Group = schema.FromAPIVersionAndKind(apiVersion, "").Group
		}
		ref.Kind = schema.GroupKind{Group: cmp.Or(text("group"), text("apiGroup"), ref.Kind.Group), Kind: cmp.Or(text("kind"), kind.Kind)}
		if ref.Kind.Kind != "" && ref.Name != "" {
			all = append(all, ref)
		}
	}
	return all
}

func (g *Graph) resolve(refs []Reference, required bool) Found {
	found := Found{Covered: true}
	for _, ref := range refs {
		if g.ClusterScoped(ref.Kind) {
			ref.Namespace = ""
		}
		if ref.Name == "" || !required && !g.Live() && !g.Serves(ref.Kind) {
			continue
		}
		switch o, presence := g.Get(ref.Kind, ref.Namespace, ref.Name); presence {
		case snapshot.Present:
			found.Objects = append(found.Objects, o)
		case snapshot.Absent:
			found.Missing = append(found.Missing, ref)
		case snapshot.Unknown:
			found.Covered = false
		}
	}
	return found
}

type matchKey struct {
	link      *catalog.Link
	namespace string
	required  bool
}

type matches struct {
	byValue map[string][]*snapshot.Object
	covered bool
}

// match indexes a link's candidates once, so that a thousand parents do not each search them.
func (g *Graph) match(link *catalog.Link, namespace, value string, required bool) Found {
	index := Memo(g, matchKey{link, namespace, required}, func() matches {
		candidates, covered := g.candidates(link, namespace, required)
		index := snapshot.Memo(g.Snapshot, indexKey{link, runOf(candidates)}, func() matches { return g.index(link, candidates) })
		index.covered = index.covered && covered
		return index
	})
	if cmp.Or(link.Label, link.Annotation, link.Field) == "" {
		value = ""
	} else if value == "" {
		return Found{Covered: true}
	}
	found := Found{Objects: index.byValue[value], Covered: index.covered}
	if len(found.Objects) == 0 && found.Covered && link.Kind.Value != "" {
		found.Missing = []Reference{{Kind: link.GroupKind, Namespace: namespace}}
	}
	return found
}

type indexKey struct {
	link       *catalog.Link
	candidates run
}

func (g *Graph) index(link *catalog.Link, candidates []*snapshot.Object) matches {
	index := matches{byValue: map[string][]*snapshot.Object{}, covered: true}
	for _, o := range candidates {
		if link.Field != "" {
			o = g.Whole(o)
			index.covered = index.covered && !o.Partial
		}
		for _, key := range keysOf(o, link) {
			index.byValue[key] = append(index.byValue[key], o)
		}
	}
	return index
}

func (g *Graph) candidates(link *catalog.Link, namespace string, required bool) (objects []*snapshot.Object, covered bool) {
	kind := link.GroupKind
	switch {
	case link.AllNamespaces || g.ClusterScoped(kind):
		objects, covered = g.List(kind, "")
		if !covered && !g.Live() && namespace != "" {
			// A dump never covers all namespaces; the object's own is the best it can say.
			_, covered = g.List(kind, namespace)
		}
		return objects, covered
	case namespace == "":
		return nil, true
	case link.Role != "":
		all := g.survey(namespace)
		return lo.Filter(all.objects, func(o *snapshot.Object, _ int) bool { return g.Role(o) == link.Role }), all.listed
	case required || g.memo[surveyKey(namespace)] == nil && g.Live():
		return g.List(kind, namespace)
	default:
		all := g.survey(namespace)
		return g.ofKind(all.objects, kind), all.listed
	}
}

func keysOf(o *snapshot.Object, link *catalog.Link) []string {
	switch {
	case link.Label != "":
		return []string{o.Labels[link.Label]}
	case link.Annotation != "":
		return []string{o.Annotations[link.Annotation]}
	case link.Field != "":
		return lo.Uniq(lo.Map(o.Field(link.Field).Array(), func(value gjson.Result, _ int) string { return value.String() }))
	default:
		return []string{""}
	}
}
