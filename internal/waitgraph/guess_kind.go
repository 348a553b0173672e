package waitgraph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// kindsFor returns the kinds that a reference may lead to, likeliest first.
func (g *Graph) kindsFor(o *snapshot.Object, stem string, ref gjson.Result, marked bool) []schema.GroupKind {
	if kind := ref.Get("kind").Str; kind != "" {
		if refs := References(ref, schema.GroupKind{Group: "?"}, ""); len(refs) == 1 && refs[0].Kind.Group != "?" {
			return []schema.GroupKind{refs[0].Kind}
		}
		if plain := (schema.GroupKind{Kind: kind}); snapshot.MetadataOnly(plain) || plain == serviceAccount {
			return []schema.GroupKind{plain}
		}
		named := g.kindsNear(o.Kind, func(other schema.GroupKind) bool { return other.Kind == kind })
		return lo.CoalesceSliceOrEmpty(named, []schema.GroupKind{{Group: o.Kind.Group, Kind: kind}})
	}
	switch {
	case strings.HasSuffix(stem, "secret"), strings.HasSuffix(stem, "secretkey"):
		return []schema.GroupKind{snapshot.Secret}
	case strings.HasSuffix(stem, "configmap"), strings.HasSuffix(stem, "configmapkey"):
		return []schema.GroupKind{snapshot.ConfigMap}
	case stem == "serviceaccount":
		return []schema.GroupKind{serviceAccount}
	case stem == "storageclass":
		return []schema.GroupKind{{Group: "storage.k8s.io", Kind: "StorageClass"}}
	case stem == "cluster" && upstream.InClusterAPI(o.Kind):
		return []schema.GroupKind{upstream.Cluster}
	}
	kinds := g.kindsNear(o.Kind, func(other schema.GroupKind) bool {
		name := strings.ToLower(other.Kind)
		// A bare name is often a cloud's, so its field must spell the whole kind.
		return name == stem || name == upstream.Project(o.Kind.Group)+stem || ref.IsObject() && strings.HasSuffix(name, stem) || isClusterStem(stem) && isClusterStem(name)
	})
	switch {
	case !ref.IsObject() && (slices.Contains(kinds, o.Kind) || g.mirrorsCloud(o)):
		// Such a name is what the thing is called outside Kubernetes.
		return nil
	case credentialStem.MatchString(stem) && ref.IsObject():
		return append(kinds, snapshot.Secret)
	case len(kinds) == 0 && !g.Live() && (marked && ref.IsObject() || isClusterStem(stem) && !isClusterStem(strings.ToLower(o.Kind.Kind))):
		// A dump lacks a kind whose last object has gone.
		return []schema.GroupKind{{Group: o.Kind.Group, Kind: strings.ToUpper(stem[:1]) + stem[1:]}}
	default:
		return kinds
	}
}

// mirrorsCloud reports whether an object stands for something in a cloud.
func (g *Graph) mirrorsCloud(o *snapshot.Object) bool {
	return slices.ContainsFunc(o.Finalizers, func(finalizer string) bool { return len(lo.FromPtr(g.Catalog.Entry(o.Kind, finalizer)).Guards) > 0 })
}

// kindsNear returns the wanted kinds of the same project, from the groups that have most in common with the kind's own.
func (g *Graph) kindsNear(kind schema.GroupKind, wanted func(schema.GroupKind) bool) []schema.GroupKind {
	var nearest []schema.GroupKind
	best := 0
	for _, other := range g.kindsBeside(kind) {
		if !wanted(other) {
			continue
		}
		// Only a group's own kinds and those of the groups above it are near: a sibling's may be another product's.
		switch near := lo.Ternary(strings.HasSuffix("."+kind.Group, "."+other.Group), len(other.Group), 1); {
		case near > best:
			best, nearest = near, []schema.GroupKind{other}
		case near == best:
			nearest = append(nearest, other)
		}
	}
	const mostGuesses = 4
	return lo.Ternary(len(nearest) > mostGuesses, nil, nearest)
}

// kindsBeside returns the served kinds of a kind's project, shortest name first. A provider's kind, such as an
// AcmeMachine, also counts as one of the project that it is named after.
func (g *Graph) kindsBeside(kind schema.GroupKind) []schema.GroupKind {
	type key struct{}
	byProject := snapshot.Memo(g.Snapshot, key{}, func() map[string][]schema.GroupKind {
		kinds := lo.Filter(lo.Keys(g.Snapshot.API().Resources), func(kind schema.GroupKind, _ int) bool { return upstream.IsCustom(kind) })
		slices.SortFunc(kinds, func(a, b schema.GroupKind) int {
			return cmp.Or(len(a.Kind)-len(b.Kind), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Group, b.Group))
		})
		return lo.GroupBy(kinds, func(kind schema.GroupKind) string { return upstream.Project(kind.Group) })
	})
	project := upstream.Project(kind.Group)
	if namesake := strings.ToLower(lo.FirstOrEmpty(lo.Words(kind.Kind))); upstream.InClusterAPI(kind) && g.Catalog.Kind(kind) == nil && namesake != project {
		return slices.Concat(byProject[project], byProject[namesake])
	}
	return byProject[project]
}
