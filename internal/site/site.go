// Package site reads from a cluster's objects where it lives in its cloud.
package site

import (
	"cmp"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Of returns the site of a HostedCluster, or else of a Cluster API cluster; nil if there is neither.
func Of(s *snapshot.Snapshot, cluster, hosted *snapshot.Object) *v1alpha1.Site {
	switch {
	case hosted != nil:
		return ofHosted(s.Whole(hosted))
	case cluster != nil:
		return ofCluster(s, s.Whole(cluster))
	default:
		return nil
	}
}

// OfWhole is Of for a cluster that is itself being deleted. A Cluster that has outlived its HostedCluster is still hosted,
// or a search would take what HyperShift's CLI made for leaks. Its place is not guessed from that one's name.
func OfWhole(s *snapshot.Snapshot, cluster, hosted *snapshot.Object) *v1alpha1.Site {
	site := Of(s, cluster, hosted)
	if hosted != nil || site == nil || site.Region == "" {
		return site
	}
	if namespace, name, outlived := strings.Cut(cluster.Annotations[upstream.HostedClusterAnnotation], "/"); outlived {
		site.Hosted, site.Namespace, site.Name = true, namespace, name
	}
	return site
}

// Held returns the clusters that go with a Namespace, each with its site.
func Held(g *waitgraph.Graph) []v1alpha1.HeldCluster {
	if g.Target.Object.Kind != snapshot.Namespace {
		return nil
	}
	return lo.FilterMap(g.TouchedClusters(), func(top *snapshot.Object, _ int) (v1alpha1.HeldCluster, bool) {
		cluster, hosted := g.ClusterOf(top)
		n := g.Node(top.UID)
		return v1alpha1.HeldCluster{Cluster: top.Ref(), Site: OfWhole(g.Snapshot, cluster, hosted)}, n != nil && n.InScope
	})
}

// OfScope returns the site of a target that has no cluster above it: that of the one cluster which its objects are, or were, part of.
func OfScope(g *waitgraph.Graph) *v1alpha1.Site {
	if clusters := g.TouchedClusters(); len(clusters) > 0 {
		cluster, hosted := g.ClusterOf(clusters[0])
		return lo.Ternary(len(clusters) == 1, OfWhole(g.Snapshot, cluster, hosted), nil)
	}
	return ofOrphans(g, lo.FilterMap(g.Nodes, func(n *waitgraph.Node, _ int) (*snapshot.Object, bool) { return n.Object, n.InScope }))
}

// OfParts returns the site of a cluster that has gone, as far as its parts tell it, or nil.
func OfParts(g *waitgraph.Graph, cluster v1alpha1.Ref, parts []*snapshot.Object) *v1alpha1.Site {
	if own, found := lo.Find(parts, func(o *snapshot.Object) bool { return o.Kind == upstream.Cluster }); found {
		return OfWhole(g.Snapshot, g.Whole(own), nil)
	}
	site := ofOrphans(g, parts)
	if site != nil && site.Region != "" && cluster.GroupKind() == upstream.HostedCluster {
		site.Hosted, site.Namespace, site.Name = true, cluster.Namespace, cluster.Name
	}
	return site
}

// ofOrphans goes by a provider's objects whose Cluster has gone. It is nil unless they all name one.
func ofOrphans(g *waitgraph.Graph, objects []*snapshot.Object) *v1alpha1.Site {
	own := lo.Filter(objects, func(o *snapshot.Object, _ int) bool {
		return upstream.IsInfrastructure(o.Kind, "Machine") || upstream.IsInfrastructure(o.Kind, "Cluster")
	})
	names := lo.Uniq(lo.Map(own, func(o *snapshot.Object, _ int) string { return o.Labels[upstream.ClusterNameLabel] }))
	if len(names) != 1 || names[0] == "" {
		return nil
	}
	provider := strings.TrimSuffix(strings.TrimSuffix(own[0].Kind.Kind, "Machine"), "Cluster")
	site := &v1alpha1.Site{Provider: provider, Name: names[0], Namespace: own[0].Namespace, InfraID: names[0]}
	if driver, infra := cloud.Lookup(provider), g.InfraClusterOf(own[0]); driver != nil && infra != nil {
		driver.LocateCluster(site, g.Snapshot, g.Whole(infra))
	}
	return site
}

// Cluster is a HostedCluster, or a Cluster API cluster that is no existing HostedCluster's, with its site.
type Cluster struct {
	Object *snapshot.Object
	Site   *v1alpha1.Site
}

// Neighbours returns the sites of Clusters.
func Neighbours(s *snapshot.Snapshot, own v1alpha1.Ref) (sites []v1alpha1.Site, complete bool) {
	clusters, complete := Clusters(s, own)
	return Sites(clusters), complete
}

// Sites returns a copy of each cluster's site.
func Sites(clusters []Cluster) []v1alpha1.Site {
	return lo.Map(clusters, func(cluster Cluster, _ int) v1alpha1.Site { return *cluster.Site })
}

// Clusters returns all clusters but the given HostedCluster. Unless complete is true, one may be missing.
func Clusters(s *snapshot.Snapshot, own v1alpha1.Ref) (all []Cluster, complete bool) {
	hosted, hostedCovered := s.List(upstream.HostedCluster, "")
	known := map[string]bool{own.Namespace + "/" + own.Name: true}
	for _, o := range hosted {
		known[o.Namespace+"/"+o.Name] = true
		if o.UID != own.UID {
			all = append(all, Cluster{o, ofHosted(o)})
		}
	}
	// A NodePool may sit in another subnet or group than its cluster.
	pools, poolsCovered := s.List(upstream.NodePool, "")
	named := lo.KeyBy(all, func(c Cluster) string { return c.Site.Namespace + "/" + c.Site.Name })
	for _, pool := range pools {
		cluster, known := named[pool.Namespace+"/"+pool.Text("spec.clusterName")]
		if !known {
			continue
		}
		for _, driver := range cloud.Drivers() {
			cloud.AddReferences(cluster.Site, pool, driver.Traits().PoolReferences...)
		}
	}
	clusters, clustersCovered := s.List(upstream.Cluster, "")
	for _, o := range clusters {
		if !known[o.Annotations[upstream.HostedClusterAnnotation]] {
			all = append(all, Cluster{o, ofCluster(s, o)})
		}
	}
	return all, hostedCovered && poolsCovered && clustersCovered
}

func ofHosted(o *snapshot.Object) *v1alpha1.Site {
	site := &v1alpha1.Site{
		Provider: o.Text("spec.platform.type"), Hosted: true,
		Name: o.Name, Namespace: o.Namespace, InfraID: o.Text("spec.infraID"),
		BaseDomain: o.Text("spec.dns.baseDomain"), BaseDomainPrefix: o.Text("spec.dns.baseDomainPrefix"),
		PublicZoneID: o.Text("spec.dns.publicZoneID"), PrivateZoneID: o.Text("spec.dns.privateZoneID"),
		IngressDomain: cmp.Or(o.Text("spec.configuration.ingress.appsDomain"), o.Text("spec.configuration.ingress.domain")),
	}
	if driver := cloud.Lookup(site.Provider); driver != nil {
		driver.LocateHosted(site, o)
	}
	return site
}

func ofCluster(s *snapshot.Snapshot, o *snapshot.Object) *v1alpha1.Site {
	site := &v1alpha1.Site{Name: o.Name, Namespace: o.Namespace, InfraID: o.Name}
	kind := o.Text("spec.infrastructureRef.kind")
	site.Provider = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(kind, "Cluster"), "Managed"), "ASO")
	driver := cloud.Lookup(site.Provider)
	if driver == nil {
		return site
	}
	// A managed cluster keeps its place on the control plane object.
	path := "spec.infrastructureRef"
	if strings.Contains(kind, "Managed") {
		path = "spec.controlPlaneRef"
	}
	for _, ref := range waitgraph.References(o.Field(path), schema.GroupKind{}, o.Namespace) {
		if infra, _ := s.Get(ref.Kind, o.Namespace, ref.Name); infra != nil {
			driver.LocateCluster(site, s, infra)
		}
	}
	return site
}

// SameTags reports whether what bears one cluster's tags could be the other's. Either may be nil.
func SameTags(a, b *v1alpha1.Site) bool {
	return a != nil && b != nil && a.Provider == b.Provider && a.InfraID == b.InfraID &&
		(a.Account == "" || b.Account == "" || strings.EqualFold(a.Account, b.Account))
}
