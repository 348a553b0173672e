package waitgraph

import (
	"cmp"
	"slices"
	"strings"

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
	case link.Kinds != nil:
		found = g.matchKinds(link, schema.ParseGroupKind(link.Kinds.Text(in, "")), namespace, link.Equals.Text(in, o.Name), required)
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
		ref := Reference{Kind: kind, Namespace: cmp.Or(text("namespace"), namespace), Name: cmp.Or(text("name"), text("resourceRef.name"))}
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

// match finds the objects that a link picks by a label, an annotation or a field, or else all of its kind or role.
func (g *Graph) match(link *catalog.Link, namespace, value string, required bool) Found {
	var sel snapshot.Selector
	switch {
	case link.Label != "":
		sel = snapshot.Labelled(link.Label, value)
	case link.Annotation != "":
		sel = snapshot.Annotated(link.Annotation, value)
	case link.Field != "":
		sel = snapshot.WithField(link.Field, value)
	}
	var found Found
	found.Objects, found.Covered = g.candidates(link, namespace, sel, required)
	if value == "" && cmp.Or(link.Label, link.Annotation, link.Field) != "" {
		return Found{Covered: true}
	}
	if len(found.Objects) == 0 && found.Covered && link.Kind.Value != "" && !g.mayBeHidden(link, namespace, value) {
		found.Missing = []Reference{{Kind: link.GroupKind, Namespace: namespace}}
	}
	return found
}

func (g *Graph) candidates(link *catalog.Link, namespace string, sel snapshot.Selector, required bool) (objects []*snapshot.Object, covered bool) {
	kind := link.GroupKind
	switch {
	case link.AllNamespaces || g.ClusterScoped(kind):
		objects, covered = g.Select(kind, "", sel)
		if !covered && !g.Live() && namespace != "" {
			// A dump never covers all namespaces; the object's own is the best it can say.
			_, covered = g.Select(kind, namespace, sel)
		}
		return objects, covered
	case namespace == "":
		return nil, true
	case link.Role != "":
		objects, covered = g.Snapshot.SearchKinds(namespace, func(kind schema.GroupKind) bool { return g.kindRole(kind) == link.Role }, sel)
	case required || g.memo[surveyKey(namespace)] == nil && g.Live():
		return g.Select(kind, namespace, sel)
	default:
		objects, covered = g.Snapshot.SearchKind(namespace, kind, sel)
	}
	return objects, g.surveyed(namespace) && covered
}
