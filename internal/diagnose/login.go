package diagnose

import (
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// deepestLogin bounds the walk through identities that name each other.
const deepestLogin = 4

// login is what a controller signs in with on an object's behalf. Each part is nil if it is not known.
type login struct {
	identity, secret *v1alpha1.Ref
	// identityObject is the identity, if that could be read.
	identityObject *snapshot.Object
}

// login follows the object's own credentials, or else those of its cluster.
func (s subject) login() login {
	for _, holder := range s.loginHolders() {
		var l login
		s.followLogin(&l, holder, 0)
		// A hosted cluster brings its own credentials, whichever shared identity its objects name by default.
		if l.identity != nil && l.identity.Namespace == "" && s.hosted() {
			return login{}
		}
		if l.identity != nil || l.secret != nil {
			return l
		}
	}
	return login{}
}

func (s subject) loginHolders() []*snapshot.Object {
	holders := []*snapshot.Object{s.object}
	if role := s.graph.Role(s.object); role != catalog.RoleInfraMachine && role != catalog.RoleInfraPool {
		return holders
	}
	holders = append(holders, s.graph.InfraClusterOf(s.object))
	if cluster, _ := s.graph.ClusterOf(s.object); cluster != nil && s.graph.Role(s.object) == catalog.RoleInfraPool {
		// A managed cluster keeps its identity on the control plane.
		for _, ref := range waitgraph.References(cluster.Field("spec.controlPlaneRef"), schema.GroupKind{}, cluster.Namespace) {
			holders = append(holders, s.ifServed(ref))
		}
	}
	return lo.Compact(holders)
}

func (s subject) followLogin(l *login, o *snapshot.Object, hops int) {
	ref, ok := lo.First(s.credentialsOf(o))
	if !ok || hops == deepestLogin {
		return
	}
	if ref.Kind == snapshot.Secret {
		l.secret = new(refTo(ref))
		return
	}
	next := s.ifServed(ref)
	if l.identity == nil {
		l.identity, l.identityObject = new(refTo(ref)), next
		if next != nil {
			l.identity = new(next.Ref())
		}
	}
	if next != nil {
		s.followLogin(l, next, hops+1)
	}
}

func (s subject) credentialsOf(o *snapshot.Object) []waitgraph.Reference {
	return lo.FlatMap(lo.FromPtr(s.graph.Catalog.Kind(o.Kind)).Credentials, func(link *catalog.Link, _ int) []waitgraph.Reference {
		return s.graph.Names(o, link)
	})
}

// ifServed looks an object up for a remedy's sake, which is not worth a gap in a dump.
func (s subject) ifServed(ref waitgraph.Reference) *snapshot.Object {
	if !s.graph.Serves(ref.Kind) {
		return nil
	}
	o, _ := s.graph.Get(ref.Kind, ref.Namespace, ref.Name)
	return o
}

// refTo names an object whose version and UID are not known.
func refTo(ref waitgraph.Reference) v1alpha1.Ref {
	return v1alpha1.Ref{APIVersion: ref.Kind.WithVersion("v1").GroupVersion().String(), Kind: ref.Kind.Kind, Namespace: ref.Namespace, Name: ref.Name}
}

// point ends a remedy with where the credentials are, and blames what other clusters may share.
func (l login) point(f *finding) *finding {
	switch {
	case l.identity != nil && l.secret != nil:
		f.blame(*l.identity).remedy.Summary += " The credentials are in " + l.secret.String() + ", behind " + l.identity.String() + "."
	case l.identity != nil:
		f.blame(*l.identity).remedy.Summary += " The identity is " + l.identity.String() + "."
	case l.secret != nil:
		f.blame(*l.secret).remedy.Summary += " The credentials are in " + l.secret.String() + "."
	}
	return f
}
