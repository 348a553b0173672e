package targeting

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Target is a named object, found or not.
type Target struct {
	Ref v1alpha1.Ref
	// Object is nil when the target does not exist. It may be Partial.
	Object *snapshot.Object
	// Hint, for a target that does not exist, starts with "; " and says what may have been meant.
	Hint string
}

// Find looks a target up. A Namespace that is gone while its objects remain is still there.
func Find(s *snapshot.Snapshot, target v1alpha1.Ref) (*snapshot.Object, snapshot.Presence) {
	o, presence := s.Get(target.GroupKind(), target.Namespace, target.Name)
	if presence == snapshot.Absent && target.GroupKind() == snapshot.Namespace {
		if vanished := waitgraph.VanishedNamespace(s, target.Name); vanished != nil {
			return vanished, snapshot.Present
		}
	}
	return o, presence
}

// Unread explains why it is not known whether objects of a kind exist.
func Unread(s *snapshot.Snapshot, target v1alpha1.Ref) error {
	kind := target.GroupKind()
	reason := "it was not captured"
	for _, list := range s.Lists() {
		if list.Failure != "" && list.Query.Kind == kind {
			reason = list.Failure
		}
	}
	if reason == "forbidden" {
		reason += "; ask for the right to list and watch " + strings.TrimSuffix(s.API().Resources[kind].Plural+"."+kind.Group, ".")
	}
	return fmt.Errorf("cannot read %s: %s", strings.TrimRight(target.String(), "/ "), reason)
}

// Named finds the object that a name means. Where the type could be several
// kinds, it is the one that has such an object; two are an error, not a guess.
// A dump has no current namespace, so an empty one means the namespace that holds the name.
func Named(s *snapshot.Snapshot, resources []snapshot.Resource, name Name, namespace string) (Target, error) {
	kinds, err := Kinds(resources, name.Type)
	if err != nil {
		return Target{}, err
	}
	if namespace == "" {
		holders := namespacesOf(s, kinds, name.Name)
		if len(holders) > 1 {
			return Target{}, fmt.Errorf("%s/%s is in several namespaces (%s); choose one with -n",
				name.Type, name.Name, strings.Join(holders, ", "))
		}
		namespace = lo.FirstOrEmpty(holders)
	}
	var found []*snapshot.Object
	var unread error
	for _, r := range kinds {
		ref := refOf(r, namespace, name.Name)
		switch o, presence := Find(s, ref); {
		case o != nil:
			found = append(found, o)
		case presence == snapshot.Unknown && s.API().Complete && unread == nil:
			unread = Unread(s, ref)
		}
	}
	switch {
	case len(found) > 1:
		return Target{}, fmt.Errorf("%s/%s could be a %s or a %s; add the group to the type",
			name.Type, name.Name, found[0].Kind, found[1].Kind)
	case len(found) == 1:
		return Target{Ref: found[0].Ref(), Object: found[0]}, nil
	case unread != nil:
		return Target{}, unread
	}
	ref := refOf(kinds[0], namespace, name.Name)
	return Target{Ref: ref, Hint: hint(s, ref)}, nil
}

func refOf(r snapshot.Resource, namespace, name string) v1alpha1.Ref {
	ref := v1alpha1.Ref{APIVersion: r.Kind.WithVersion(r.Version).GroupVersion().String(), Kind: r.Kind.Kind, Name: name}
	if r.Namespaced {
		ref.Namespace = namespace
	}
	return ref
}

func hint(s *snapshot.Snapshot, missing v1alpha1.Ref) string {
	if other := Elsewhere(s, missing); other != nil {
		return "; there is one in namespace " + other.Namespace + ", so try -n " + other.Namespace
	}
	neighbours, _ := s.ListMetadata(missing.GroupKind(), missing.Namespace)
	return didYouMean(missing.Name, lo.Map(neighbours, func(o *snapshot.Object, _ int) string { return o.Name }), "")
}

// Elsewhere returns a missing target's namesake in another namespace, or nil.
// Kubernetes' own kinds are too many to look for everywhere, and their names repeat by design.
func Elsewhere(s *snapshot.Snapshot, missing v1alpha1.Ref) *snapshot.Object {
	kind := missing.GroupKind()
	if s.API().Complete && upstream.IsBuiltIn(kind) {
		return nil
	}
	everywhere, _ := s.ListMetadata(kind, "")
	return lo.FindOrElse(everywhere, nil, func(o *snapshot.Object) bool { return o.Name == missing.Name && o.Namespace != missing.Namespace })
}

// namespacesOf returns the namespaces in which a dump holds an object of one of the kinds with that name.
func namespacesOf(s *snapshot.Snapshot, kinds []snapshot.Resource, name string) (namespaces []string) {
	for _, r := range kinds {
		for _, list := range s.Lists() {
			for _, o := range list.Objects {
				if o.Kind == r.Kind && o.Name == name && o.Namespace != "" {
					namespaces = append(namespaces, o.Namespace)
				}
			}
		}
	}
	return lo.Uniq(namespaces)
}
