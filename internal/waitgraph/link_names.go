package waitgraph

import (
	"cmp"
	"strings"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// Names returns what a link names by a reference or a name, whether or not that could be read.
func (g *Graph) Names(o *snapshot.Object, link *catalog.Link) []Reference {
	in := g.Input(o)
	if !link.When.Bool(in, true) {
		return nil
	}
	namespace := link.Namespace.Text(in, o.Namespace)
	var refs []Reference
	if link.Ref != "" {
		refs = References(o.Field(link.Ref), link.GroupKind, namespace)
	} else if name := link.Name.Text(in, ""); name != "" {
		if before, after, qualified := strings.Cut(name, "/"); qualified {
			namespace, name = before, after
		}
		refs = []Reference{{Kind: link.GroupKind, Namespace: namespace, Name: name}}
	}
	for i, ref := range refs {
		if g.ClusterScoped(ref.Kind) {
			refs[i].Namespace = ""
		}
	}
	return refs
}

// mayBeHidden reports whether a link finds nothing only because a support bundle hides what it goes by.
func (g *Graph) mayBeHidden(link *catalog.Link, namespace, value string) bool {
	if g.Live() || cmp.Or(link.Label, link.Annotation, link.Field) == "" {
		return false
	}
	hides := snapshot.Matching("hides "+link.Label+" "+link.Annotation+" "+link.Field, func(o *snapshot.Object) bool {
		return snapshot.Hidden(o.Labels[link.Label]+o.Annotations[link.Annotation]) || link.Field != "" && o.Mentions("***") && snapshot.Hidden(o.Text(link.Field))
	})
	hiding, _ := g.candidates(link, namespace, hides, false)
	return snapshot.Hidden(value) || len(hiding) > 0
}
