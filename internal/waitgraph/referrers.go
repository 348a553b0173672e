package waitgraph

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

var (
	// protection matches the names that operators give a finalizer which keeps an object for its users.
	protection = regexp.MustCompile(`(?i)protect|in-?use`)
	// secretField and configField match the fields that name a Secret or a ConfigMap without saying so.
	secretField = regexp.MustCompile(`(?i)(secret|credentials?|creds|key|identity)(ref|name)?$`)
	configField = regexp.MustCompile(`(?i)(config|bundle)(ref|name)?$`)
)

// referrers finds users by convention, so that a provider needs no rules for it:
// the objects of clusters that name a Secret, identity or template, and any object
// that names one which bears a protection that the catalog lacks.
func (g *Graph) referrers(o *snapshot.Object) []users {
	var all []users
	identity := g.Role(o) == catalog.RoleIdentity
	if g.namedByClusters(o) {
		for _, kind := range g.clusterKinds() {
			namespace, role := o.Namespace, g.Role(&snapshot.Object{Kind: kind})
			reachesOut := role == catalog.RoleInfraCluster || role == catalog.RoleControlPlane || role == catalog.RoleIdentity
			if reachesOut && (identity || o.Kind == snapshot.Secret) {
				namespace = ""
			}
			candidates, covered := g.Select(kind, namespace, mentioning(o.Name))
			all = append(all, users{
				Found: Found{Objects: g.naming(o, candidates), Covered: covered}, kind: kind.String(),
				through: role == catalog.RoleIdentity || kind.Kind == "ClusterClass",
			})
		}
	}
	if slices.ContainsFunc(o.Finalizers, func(f string) bool { return g.Catalog.Entry(o.Kind, f) == nil && protection.MatchString(f) }) {
		all = append(all, g.anyReferrers(o))
	}
	return all
}

func (g *Graph) namedByClusters(o *snapshot.Object) bool {
	template := upstream.InClusterAPI(o.Kind) && strings.HasSuffix(o.Kind.Kind, "Template")
	return template || o.Kind == snapshot.Secret || o.Kind == snapshot.ConfigMap || g.Role(o) == catalog.RoleIdentity
}

// clusterKinds returns the served kinds that describe a cluster or reach its cloud.
func (g *Graph) clusterKinds() []schema.GroupKind {
	type key struct{}
	return snapshot.Memo(g.Snapshot, key{}, func() []schema.GroupKind {
		describing := []string{"Cluster", "ClusterClass", "MachineDeployment", "MachinePool", "HostedCluster", "HostedControlPlane", "NodePool"}
		kinds := slices.DeleteFunc(slices.Collect(maps.Keys(g.Snapshot.API().Resources)), func(kind schema.GroupKind) bool {
			sample, known := &snapshot.Object{Kind: kind}, g.Catalog.Kind(kind)
			describes := upstream.MakesCluster(sample.Kind) && slices.Contains(describing, kind.Kind)
			return !describes && g.Role(sample) == "" && (known == nil || len(known.Credentials) == 0)
		})
		slices.SortFunc(kinds, func(a, b schema.GroupKind) int { return cmp.Compare(a.String(), b.String()) })
		return kinds
	})
}

func (g *Graph) anyReferrers(o *snapshot.Object) users {
	hasSpec := func(kind schema.GroupKind) bool { return !snapshot.MetadataOnly(kind) && kind != snapshot.CRD }
	listed := g.surveyed(o.Namespace)
	candidates, whole := g.Snapshot.SearchKinds(o.Namespace, hasSpec, mentioning(o.Name))
	return users{kind: "every kind", Found: Found{Objects: g.naming(o, candidates), Covered: listed && whole}}
}

// mentioning picks at least the objects whose spec has a name as a value, alone or as in namespace/name.
func mentioning(name string) snapshot.Selector {
	words := func(o *snapshot.Object) []string { return appendWords(nil, o.Field("spec")) }
	return snapshot.Keyed("words of the spec", words, lo.LastOrEmpty(wordsOf(name)))
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit) && r != '-' && r != '.' })
}

func appendWords(words []string, value gjson.Result) []string {
	if value.Type == gjson.String {
		return append(words, wordsOf(value.Str)...)
	}
	if value.Type == gjson.JSON {
		for _, child := range value.ForEach {
			words = appendWords(words, child)
		}
	}
	return words
}

// naming keeps the candidates whose spec refers to o.
func (g *Graph) naming(o *snapshot.Object, candidates []*snapshot.Object) []*snapshot.Object {
	return lo.Filter(candidates, func(from *snapshot.Object, _ int) bool {
		spec := from.Field("spec")
		return strings.Contains(spec.Raw, o.Name) && (g.namesAsCredential(from, o) || g.refers(from, "", spec, o))
	})
}

func (g *Graph) namesAsCredential(from, o *snapshot.Object) bool {
	kind := g.Catalog.Kind(from.Kind)
	return kind != nil && slices.ContainsFunc(kind.Credentials, func(link *catalog.Link) bool {
		return slices.ContainsFunc(g.Follow(from, link).Objects, func(named *snapshot.Object) bool { return same(named, o) })
	})
}

// refers reports whether a field of from, or one beneath it, is a reference to o.
func (g *Graph) refers(from *snapshot.Object, field string, value gjson.Result, o *snapshot.Object) bool {
	switch {
	case value.Type == gjson.String:
		return value.Str == o.Name && fieldNames(field, o.Kind) && g.reaches(from, "", o)
	case value.IsArray():
		return slices.ContainsFunc(value.Array(), func(item gjson.Result) bool { return g.refers(from, field, item, o) })
	case !value.IsObject():
		return false
	}
	kind := value.Get("kind").Str
	if value.Get("name").Str == o.Name && (kind == o.Kind.Kind || kind == "" && fieldNames(field, o.Kind)) {
		return g.reaches(from, value.Get("namespace").Str, o)
	}
	for key, child := range value.ForEach {
		if g.refers(from, key.Str, child, o) {
			return true
		}
	}
	return false
}

// reaches reports whether a reference leads to o's namespace. Where a cluster-scoped
// object gives none, its controller's is meant, which only the catalog can know.
func (g *Graph) reaches(from *snapshot.Object, namespace string, o *snapshot.Object) bool {
	namespace = cmp.Or(namespace, from.Namespace)
	return o.Namespace == "" || namespace == o.Namespace || namespace == "" && g.Catalog.Kind(from.Kind) == nil
}

// fieldNames reports whether a field's name says that it refers to a kind, as providerConfigRef and identityRef do.
func fieldNames(field string, kind schema.GroupKind) bool {
	stem := strings.ToLower(field)
	for _, suffix := range []string{"refs", "ref", "names", "name"} {
		stem = strings.TrimSuffix(stem, suffix)
	}
	name := strings.ToLower(kind.Kind)
	return stem != "" && (strings.HasSuffix(name, stem) || strings.HasSuffix(name+"s", stem) || strings.HasSuffix(stem, name)) ||
		kind == snapshot.Secret && secretField.MatchString(field) || kind == snapshot.ConfigMap && configField.MatchString(field)
}
