// Package claims reads which cloud resources the objects of a management cluster still
// name. Cloud names get reused, so a leak's id may be another cluster's resource by now.
package claims

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Claims is what a management cluster names. A nil Claims stands for one that no longer exists, and names nothing.
type Claims struct {
	// named holds the name of a claimant, by provider and id.
	named map[string]map[string]string
	sites []v1alpha1.Site
	// standing holds the HostedClusters and plain Clusters that exist.
	standing []site.Cluster
	// machines holds the providerID of each of the management cluster's own Nodes that is running.
	machines map[string]bool
	// unread is set when a claim may have been missed: by provider, or under anyProvider.
	unread map[string]error
}

const anyProvider = ""

// Unknown stands for a management cluster that could not be read. It spares everything.
func Unknown(why error) *Claims { return &Claims{unread: map[string]error{anyProvider: why}} }

// Read finds every claim in a snapshot, other than those of the given HostedCluster, which may have gone.
func Read(s *snapshot.Snapshot, c *catalog.Catalog, own v1alpha1.Ref) *Claims {
	claims := &Claims{named: map[string]map[string]string{}, unread: map[string]error{}}
	var incomplete []string
	clusters, complete := site.Clusters(s, own)
	if !complete {
		incomplete = append(incomplete, anyProvider)
	}
	claims.sites = site.Sites(clusters)
	claims.standing = slices.DeleteFunc(clusters, func(c site.Cluster) bool {
		return !c.Site.Hosted && c.Object.HasAnnotation(upstream.HostedClusterAnnotation)
	})
	claims.machines, complete = ownMachines(s)
	if !complete {
		incomplete = append(incomplete, anyProvider)
	}
	g, isOwn := waitgraph.Unrooted(s, c), partOf(own, claims.sites)
	for _, kind := range claimants(s.API(), c) {
		objects, covered := s.List(kind.kind, "")
		if !covered {
			incomplete = append(incomplete, kind.providers...)
		}
		for _, o := range objects {
			if isOwn(o) {
				continue
			}
			if err := claims.enter(g, o, kind.finalizers); err != nil {
				for _, provider := range kind.providers {
					claims.unread[provider] = fmt.Errorf("a rule failed on %s: %w", o, err)
				}
			}
		}
	}
	for _, neighbour := range claims.sites {
		if driver := cloud.Lookup(neighbour.Provider); driver != nil {
			for _, id := range driver.Named(neighbour) {
				claims.add(neighbour.Provider, id, "cluster "+neighbour.Namespace+"/"+neighbour.Name)
			}
		}
	}
	for _, provider := range incomplete {
		claims.unread[provider] = fmt.Errorf("could not read %s", humanize.Some(s.Gaps(), 2))
	}
	return claims
}

func ownMachines(s *snapshot.Snapshot) (ids map[string]bool, complete bool) {
	nodes, complete := s.List(snapshot.Node, "")
	ids = map[string]bool{}
	for _, node := range nodes {
		if id := node.Text("spec.providerID"); id != "" && node.Condition("Ready").True() {
			ids[id] = true
		}
	}
	return ids, complete
}

// partOf returns a test for a HostedCluster's own objects. A namesake has taken over its control plane namespace.
func partOf(own v1alpha1.Ref, neighbours []v1alpha1.Site) func(*snapshot.Object) bool {
	namespace := upstream.ControlPlaneNamespaceOf(own.Namespace, own.Name)
	takenOver := slices.ContainsFunc(neighbours, func(n v1alpha1.Site) bool {
		return n.Namespace == namespace || (n.Hosted && upstream.ControlPlaneNamespaceOf(n.Namespace, n.Name) == namespace)
	})
	return func(o *snapshot.Object) bool {
		return own.Name != "" && (o.UID == own.UID || (o.Namespace == namespace && !takenOver))
	}
}

// enter adds what an object names. It returns the failure of a rule, which may have named more.
func (c *Claims) enter(g *waitgraph.Graph, o *snapshot.Object, finalizers []string) (err error) {
	for _, finalizer := range slices.Concat(finalizers, o.Finalizers) {
		// An object that is being deleted and has been released no longer claims anything.
		if o.Deleting() && !o.HasFinalizer(finalizer) {
			continue
		}
		guarded := g.GuardedIDs(o, finalizer)
		for _, r := range guarded.Resources {
			c.add(r.Provider, r.ID, o.String())
		}
		err = cmp.Or(err, guarded.Err)
	}
	return err
}

func (c *Claims) add(provider, id, claimant string) {
	if c.named[provider] == nil {
		c.named[provider] = map[string]string{}
	}
	c.named[provider][id] = claimant
}

// claimant is a kind whose objects may name resources of the clouds that teardown deletes in.
type claimant struct {
	kind       schema.GroupKind
	providers  []string
	finalizers []string
}

func claimants(api snapshot.API, c *catalog.Catalog) []claimant {
	var all []claimant
	for _, kind := range described(api, c) {
		found := claimant{kind: kind}
		for _, entry := range c.Kind(kind).Finalizers {
			for _, guard := range entry.Guards {
				if provider := cmp.Or(guard.Provider, entry.Provider); cloud.Lookup(provider) != nil {
					found.providers, found.finalizers = append(found.providers, provider), append(found.finalizers, entry.Finalizer)
				}
			}
		}
		found.finalizers = slices.Compact(found.finalizers)
		if len(found.providers) > 0 {
			all = append(all, found)
		}
	}
	entries := c.Entries()
	for _, driver := range cloud.Drivers() {
		traits := driver.Traits()
		for kind := range api.Resources {
			if traits.OperatorDomain != "" && strings.HasSuffix(kind.Group, "."+traits.OperatorDomain) {
				all = append(all, claimant{kind: kind, providers: []string{traits.Name}, finalizers: guarding(c, entries, kind)})
			}
		}
	}
	return all
}

// described lists the kinds that rules name, then the served ones that fit a rule's pattern.
func described(api snapshot.API, c *catalog.Catalog) []schema.GroupKind {
	named := lo.Map(c.Kinds(), func(kind catalog.Kind, _ int) schema.GroupKind { return kind.GroupKind })
	served := lo.Filter(lo.Keys(api.Resources), func(kind schema.GroupKind, _ int) bool { return c.Kind(kind) != nil })
	slices.SortFunc(served, func(a, b schema.GroupKind) int { return cmp.Compare(a.String(), b.String()) })
	return lo.Union(named, served)
}

// guarding returns the finalizers whose rules say what an object of a kind stands for, whether or not it has been given one yet.
func guarding(c *catalog.Catalog, entries []*catalog.Entry, kind schema.GroupKind) (finalizers []string) {
	for _, entry := range entries {
		if len(entry.Guards) > 0 && c.Entry(kind, entry.Finalizer) == entry {
			finalizers = append(finalizers, entry.Finalizer)
		}
	}
	return finalizers
}

// orNone lets a nil Claims answer as an empty one.
func (c *Claims) orNone() *Claims { return cmp.Or(c, &Claims{}) }

// Unread says why a claim on one of a provider's resources may have been missed, or is nil.
func (c *Claims) Unread(provider string) error {
	return cmp.Or(c.orNone().unread[anyProvider], c.orNone().unread[provider])
}

// Named returns a new map of who names each of a provider's resources, by id.
func (c *Claims) Named(provider string) map[string]string {
	return lo.Assign(c.orNone().named[provider])
}

// Machines returns the ids of the machines that the management cluster itself runs on.
func (c *Claims) Machines() map[string]bool { return c.orNone().machines }

// Sites returns where the clusters live.
func (c *Claims) Sites() []v1alpha1.Site { return c.orNone().sites }

// Namesake finds an existing cluster that bears the same tags as the given one, which may be nil.
func (c *Claims) Namesake(own *v1alpha1.Site) *v1alpha1.Site {
	return lo.FindOrElse(lo.ToSlicePtr(c.Sites()), nil, func(other *v1alpha1.Site) bool { return site.SameTags(own, other) })
}
