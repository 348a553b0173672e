// Package targeting turns names and selectors into targets. It does no I/O.
package targeting

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Name is a target as the user wrote it. Name is empty when only a type was given.
type Name struct{ Type, Name string }

// Parse reads kubectl's two forms: TYPE NAME... and TYPE/NAME...
func Parse(args []string) ([]Name, error) {
	var names []Name
	for i, arg := range args {
		kind, name, slashed := strings.Cut(arg, "/")
		switch {
		case slashed != strings.Contains(args[0], "/"):
			return nil, errors.New("write either TYPE NAME... or TYPE/NAME..., not both")
		case arg == "" || (slashed && (kind == "" || name == "")):
			return nil, fmt.Errorf("%q is not of the form TYPE/NAME", arg)
		case !slashed && i == 0 && len(args) > 1:
			continue
		case !slashed && i > 0:
			kind, name = args[0], arg
		}
		if problems := content.IsPathSegmentName(name); len(problems) > 0 {
			return nil, fmt.Errorf("%q is not a name: it %s", name, problems[0])
		}
		names = append(names, Name{Type: kind, Name: name})
	}
	return names, nil
}

// Resources lists the kinds that a user can name. A dump knows only what it
// holds, so the catalog adds plurals and short names.
func Resources(api snapshot.API, c *catalog.Catalog) []snapshot.Resource {
	resources := maps.Clone(api.Resources)
	if _, ok := resources[snapshot.Namespace]; !ok {
		resources[snapshot.Namespace] = snapshot.Resource{Kind: snapshot.Namespace, Plural: "namespaces"}
	}
	for _, kind := range c.Kinds() {
		if r, ok := resources[kind.GroupKind]; ok {
			r.ShortNames = slices.Concat(r.ShortNames, kind.ShortNames)
			if !api.Complete && kind.Plural != "" {
				r.Plural = kind.Plural
			}
			resources[kind.GroupKind] = r
		}
	}
	return slices.SortedFunc(maps.Values(resources), func(a, b snapshot.Resource) int {
		return cmp.Or(rank(a.Kind)-rank(b.Kind), strings.Compare(a.Kind.String(), b.Kind.String()))
	})
}

// rank puts the kind that an ambiguous word most likely means first.
func rank(kind schema.GroupKind) int {
	switch kind.Group {
	case "":
		return 0
	case upstream.HostedCluster.Group, upstream.Cluster.Group:
		return 1
	default:
		return 2
	}
}

// Means reports whether a word can mean a kind, with no server to ask.
func Means(c *catalog.Catalog, word string, kind schema.GroupKind) bool {
	resource := snapshot.Resource{Kind: kind, Plural: catalog.GuessPlural(kind)}
	if known := c.Kind(kind); known != nil {
		resource.Plural, resource.ShortNames = cmp.Or(known.Plural, resource.Plural), known.ShortNames
	}
	_, err := Kinds([]snapshot.Resource{resource}, word)
	return err == nil
}

var versionPrefix = regexp.MustCompile(`^v\d+((alpha|beta)\d+)?(\.|$)`)

// Kinds returns the kinds that a word such as hc, machines or machine.cluster.x-k8s.io can mean.
func Kinds(resources []snapshot.Resource, word string) ([]snapshot.Resource, error) {
	name, written, qualified := strings.Cut(strings.ToLower(word), ".")
	// A group's own name may start like a version.
	group := versionPrefix.ReplaceAllString(written, "")
	var exact, abbreviated []snapshot.Resource
	var words []string
	for _, r := range resources {
		names := append([]string{strings.ToLower(r.Kind.Kind), r.Plural}, r.ShortNames...)
		words = append(words, names...)
		switch {
		case !slices.Contains(names, name):
		case !qualified || r.Kind.Group == group || r.Kind.Group == written:
			exact = append(exact, r)
		case group != "" && strings.HasPrefix(r.Kind.Group, group+"."):
			abbreviated = append(abbreviated, r)
		}
	}
	if len(exact) == 0 {
		exact = abbreviated
	}
	if len(exact) == 0 {
		return nil, fmt.Errorf("there is no resource type %q here%s", word, didYouMean(name, words, "; check the spelling and the context"))
	}
	// As in kubectl, a built-in kind is never ambiguous.
	if exact[0].Kind.Group == "" {
		return exact[:1], nil
	}
	return exact, nil
}
