package record

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	// longestPrefix is where a long name is cut, and hashLength the number of hex digits after the prefix.
	longestPrefix = 120
	hashLength    = 12
)

// Name is the record's name for a target: readable, unique to its UID, and
// safe as both an object name and a file name.
func Name(target v1alpha1.Ref) string {
	sum := sha256.Sum256([]byte(target.UID))
	return Prefix(target) + hex.EncodeToString(sum[:hashLength/2])
}

var unsafeInName = regexp.MustCompile(`[^a-z0-9]+`)

// Prefix is what the names of all records of a target's namesakes start with.
func Prefix(target v1alpha1.Ref) string {
	name := unsafeInName.ReplaceAllString(strings.ToLower(target.Kind+"-"+target.Namespace+"-"+target.Name), "-")
	return strings.Trim(name[:min(len(name), longestPrefix)], "-") + "-"
}

var spelledName = regexp.MustCompile(`[a-z0-9][-a-z0-9]*-[0-9a-f]{12}(\b|_)`)

// NameIn finds a record's name in that of a file or an object, such as a copy's "NAME (1)". It returns nothing if there is none.
func NameIn(stored string) string {
	return strings.TrimSuffix(spelledName.FindString(strings.ToLower(stored)), "_")
}

// PrefixOf returns the Prefix in a record's name.
func PrefixOf(name string) string { return name[:max(0, len(name)-hashLength)] }

// OfCluster reports whether a record's name is that of a Cluster's or a HostedCluster's.
func OfCluster(name string) bool {
	kind, _, _ := strings.Cut(name, "-")
	return strings.EqualFold(kind, upstream.Cluster.Kind) || strings.EqualFold(kind, upstream.HostedCluster.Kind)
}

// HostOf stands for the HostedCluster that would have a namespace as its control plane's. Only its Prefix is of use.
func HostOf(namespace string) v1alpha1.Ref {
	return v1alpha1.Ref{Kind: upstream.HostedCluster.Kind, Name: namespace}
}

// MayBeKin returns a test of a record's name, so that a run need not read every record. It passes those of the objects
// in r's inventory, and of the Namespaces that hold them. For a cluster it also passes those of what is no cluster in them.
func MayBeKin(r *Record) func(name string) bool {
	names := lo.SliceToMap(r.Status.Inventory, func(object v1alpha1.Ref) (string, bool) { return Name(object), true })
	namespaces := lo.Compact(lo.Uniq(lo.Map(r.Status.Inventory, func(object v1alpha1.Ref, _ int) string { return object.Namespace })))
	prefixes := lo.Map(namespaces, func(namespace string, _ int) string { return Prefix(v1alpha1.Ref{Name: namespace}) })
	cluster := upstream.IsCluster(r.Spec.Target.GroupKind())
	return func(name string) bool {
		kind, rest, _ := strings.Cut(name, "-")
		wanted := strings.EqualFold(kind, snapshot.Namespace.Kind) || (cluster && !OfCluster(name))
		within := func(prefix string) bool { return strings.HasPrefix(rest, prefix) }
		return name != r.Name && (names[name] || (wanted && slices.ContainsFunc(prefixes, within)))
	}
}

// MayBeAbout returns a test of a record's name that passes all that may speak of the given objects. Only the names of
// clusters' and Namespaces' records show what they are not about. An object may lack its kind, and then also its namespace.
func MayBeAbout(objects []v1alpha1.Ref) func(name string) bool {
	prefixes := map[string]bool{}
	var endings, namespaces []string
	for _, o := range objects {
		namespace := lo.Ternary(o.Kind == snapshot.Namespace.Kind, o.Name, o.Namespace)
		if namespace == "" {
			endings = append(endings, "-"+Prefix(v1alpha1.Ref{Name: o.Name}))
		}
		namespaces = append(namespaces, Prefix(v1alpha1.Ref{Kind: snapshot.Namespace.Kind, Name: namespace}))
		prefixes[Prefix(HostOf(namespace))] = true
		for _, kind := range []string{upstream.Cluster.Kind, upstream.HostedCluster.Kind} {
			prefixes[Prefix(v1alpha1.Ref{Kind: kind, Namespace: namespace, Name: o.Name})] = true
		}
	}
	namespaces = lo.Uniq(namespaces)
	anyNamespace := Prefix(v1alpha1.Ref{Kind: snapshot.Namespace.Kind})
	return func(name string) bool {
		prefix := PrefixOf(name)
		switch {
		case OfCluster(name):
			ends := func(ending string) bool { return strings.HasSuffix(prefix, ending) || len(prefix) >= longestPrefix }
			return prefixes[prefix] || slices.ContainsFunc(endings, ends)
		case strings.HasPrefix(name, anyNamespace):
			// A control plane's namespace begins with the name of its HostedCluster's.
			return slices.ContainsFunc(namespaces, func(own string) bool { return strings.HasPrefix(own, prefix) || strings.HasPrefix(prefix, own) })
		default:
			return true
		}
	}
}

// Around lists a record's target, and the clusters that it held or was part of. Its Kin are about one of these.
func Around(r *Record) []v1alpha1.Ref {
	objects := []v1alpha1.Ref{r.Spec.Target}
	for _, object := range r.Status.Inventory {
		if upstream.IsCluster(object.GroupKind()) {
			objects = append(objects, object)
		}
	}
	for _, held := range r.Spec.Clusters {
		objects = append(objects, held.Cluster)
	}
	for i := range r.Status.Resources {
		if cluster := r.Status.Resources[i].Cluster; cluster != nil {
			objects = append(objects, *cluster)
		}
	}
	return lo.Uniq(objects)
}
