package guard

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Gap is a credential link that no policy covers, or none covers in full.
type Gap struct {
	User schema.GroupKind
	// Credential is the kind that the link leads to, in words.
	Credential string
	Reason     error
}

func (g Gap) String() string {
	return fmt.Sprintf("the %s of each %s is not guarded: %v", g.Credential, g.User, g.Reason)
}

// The reasons for a gap. Any other is an expression that has no translation.
var (
	ErrClusterScoped  = errors.New("it is cluster-scoped, and a policy cannot look for users in every namespace")
	ErrOtherNamespace = errors.New("it lies in another namespace, and a policy sees only the users beside it")
	ErrIndirect       = errors.New("only a link with a kind, and a ref or a name, can become a policy")
	ErrBuiltInUser    = errors.New("the API server can keep a stale copy of a built-in kind, which would refuse for ever")
)

// endsInSlash matches the end of a string such as 'shared/', which makes a name namespace/name.
var endsInSlash = regexp.MustCompile(`/['"]`)

// use is one credential link as a policy sees it.
type use struct {
	// kinds are those that it can lead to.
	kinds []snapshot.Resource
	// holds is true when params leads to oldObject.
	holds string
}

// usesOf translates a kind's credential links.
func usesOf(c *catalog.Catalog, served Served, user snapshot.Resource) (uses []use, gaps []Gap) {
	known := c.Kind(user.Kind)
	if known == nil {
		return nil, nil
	}
	for _, link := range known.Credentials {
		kinds := targetsOf(c, served, link)
		if link.Kind.Value != "" && len(kinds) == 0 {
			continue // nothing of a kind that is not served can be deleted
		}
		holds, err := leadsTo(user, link, kinds)
		if err == nil {
			uses = append(uses, use{kinds, holds})
		}
		if err == nil && user.Namespaced && leavesNamespace(link) {
			err = ErrOtherNamespace
		}
		if err != nil {
			gaps = append(gaps, Gap{User: user.Kind, Credential: credentialOf(c, link), Reason: err})
		}
	}
	return uses, gaps
}

// targetsOf returns the served kinds that a link can lead to, which all have one scope. A reference
// to an identity may name another kind than the link's default, so it leads to the like ones of its group too.
func targetsOf(c *catalog.Catalog, served Served, link *catalog.Link) []snapshot.Resource {
	named, ok := served[link.GroupKind]
	if link.Ref == "" || !isIdentity(c, link.GroupKind) {
		return lo.Ternary(ok, []snapshot.Resource{named}, nil)
	}
	namespaced := lo.Ternary(ok, named.Namespaced, !c.Kind(link.GroupKind).ClusterScoped)
	return lo.Filter(served.sorted(), func(r snapshot.Resource, _ int) bool {
		return r.Kind.Group == link.GroupKind.Group && r.Namespaced == namespaced && isIdentity(c, r.Kind)
	})
}

func isIdentity(c *catalog.Catalog, kind schema.GroupKind) bool {
	known := c.Kind(kind)
	return known != nil && known.Role == catalog.RoleIdentity
}

func credentialOf(c *catalog.Catalog, link *catalog.Link) string {
	if isIdentity(c, link.GroupKind) {
		return "identity"
	}
	return cmp.Or(link.GroupKind.Kind, "credential")
}

// leavesNamespace reports whether a link spells out a namespace, by itself or as part of a name.
func leavesNamespace(link *catalog.Link) bool {
	return link.Namespace != nil || link.Name != nil && endsInSlash.MatchString(link.Name.Source())
}

// leadsTo is the policy's counterpart of waitgraph's Follow.
func leadsTo(user snapshot.Resource, link *catalog.Link, kinds []snapshot.Resource) (string, error) {
	switch {
	case link.Kind.Value == "" || link.Ref == "" && link.Name == nil:
		return "", ErrIndirect
	case !upstream.IsCustom(user.Kind):
		return "", ErrBuiltInUser
	case user.Namespaced && !kinds[0].Namespaced:
		return "", ErrClusterScoped
	}
	t := &translator{objects: map[string]string{"object": "dyn(params)"}}
	when := t.expression(link.When, "")
	namespace := t.expression(link.Namespace, lo.Ternary(user.Namespaced, "params.metadata.namespace", "''"))
	var names string
	if link.Ref != "" {
		names = byReference(t.field("dyn(params)", link.Ref), link.GroupKind.Kind, namespace, kinds[0].Namespaced)
	} else {
		names = byName(t.expression(link.Name, ""), namespace, kinds[0])
	}
	t.objects["other"] = "dyn(oldObject)"
	where := t.expression(link.Where, "")
	return allOf(lo.Compact([]string{when, names, where})...), t.err
}

// byReference matches oldObject against an optional field that holds an object reference, or a list of them.
func byReference(field, kind, namespace string, namespaced bool) string {
	text := func(path string) string { return "ref" + path + ".orValue('')" }
	tests := []string{
		firstSet(text(".?name"), text(".?resourceRef.?name")) + " == oldObject.metadata.name",
		firstSet(text(".?kind"), quote(kind)) + " == request.kind.kind",
	}
	if namespaced {
		tests = append(tests, firstSet(text(".?namespace"), namespace)+" == oldObject.metadata.namespace")
	}
	return field + ".optMap(found, type(found) == list ? dyn(found) : dyn([found])).orValue([]).exists(ref, " + allOf(tests...) + ")"
}

// byName matches oldObject against a name, which may be namespace/name.
func byName(name, namespace string, target snapshot.Resource) string {
	kind := "request.kind.kind == " + quote(target.Kind.Kind)
	if !target.Namespaced {
		return allOf(kind, name+" == oldObject.metadata.name")
	}
	const qualified = "oldObject.metadata.namespace + '/' + oldObject.metadata.name"
	return allOf(kind, "["+name+"].exists(name, "+qualified+" == (name.contains('/') ? name : "+namespace+" + '/' + name))")
}
