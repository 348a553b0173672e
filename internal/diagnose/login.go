package diagnose

import (
	"regexp"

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

// credentialsOf returns what an object names as its credentials, by the catalog or else by convention.
func (s subject) credentialsOf(o *snapshot.Object) []waitgraph.Reference {
	known := lo.FromPtr(s.graph.Catalog.Kind(o.Kind))
	if len(known.Credentials) == 0 && known.Role == "" && waitgraph.Foreign(o.Kind) {
		return conventionalLogin(s.graph.Leads(o, "spec"))
	}
	return lo.FlatMap(known.Credentials, func(link *catalog.Link, _ int) []waitgraph.Reference { return s.graph.Names(o, link) })
}

var (
	loginField = regexp.MustCompile(`(?i)cred|token|auth|identity|login|api_?key|providerConfig`)
	// ownSecretField matches the Secrets that are part of what the object describes, such as a new user's password.
	ownSecretField = regexp.MustCompile(`(?i)password|ssh|cert|config|data|value`)
)

// conventionalLogin picks the reference that leads to credentials. Of several, the wrong one could be replaced, so it picks none.
func conventionalLogin(leads []waitgraph.Lead) []waitgraph.Reference {
	likely := lo.Filter(leads, func(l waitgraph.Lead, _ int) bool {
		return loginField.MatchString(l.Field) && (l.To.Kind == snapshot.Secret || waitgraph.Foreign(l.To.Kind))
	})
	if len(likely) == 0 {
		likely = lo.Filter(leads, func(l waitgraph.Lead, _ int) bool {
			return l.To.Kind == snapshot.Secret && !ownSecretField.MatchString(l.Field)
		})
	}
	refs := lo.Uniq(lo.Map(likely, func(l waitgraph.Lead, _ int) waitgraph.Reference { return l.To }))
	return lo.Ternary(len(refs) == 1, refs, nil)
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
