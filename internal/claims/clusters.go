package claims

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// standing is a HostedCluster or a plain Cluster that exists.
type standing struct {
	object *snapshot.Object
	site   *v1alpha1.Site
}

func standingIn(s *snapshot.Snapshot) (all []standing) {
	hosted, _ := s.List(upstream.HostedCluster, "")
	for _, o := range hosted {
		all = append(all, standing{o, site.Of(s, nil, o)})
	}
	clusters, _ := s.List(upstream.Cluster, "")
	for _, o := range clusters {
		if !o.HasAnnotation(upstream.HostedClusterAnnotation) {
			all = append(all, standing{o, site.Of(s, o, nil)})
		}
	}
	return all
}

// holds reports whether a record's target is this very cluster or a part of it, and not a namesake's.
func (c standing) holds(r *record.Record) bool {
	where := r.Spec.Site
	if !site.SameTags(where, c.site) || where.Namespace != c.site.Namespace || where.Name != c.site.Name {
		return false
	}
	if r.Spec.Target.GroupKind() == c.object.Kind {
		return r.Spec.Target.UID == c.object.UID
	}
	return !c.object.Created.After(record.Began(r))
}

// Clusters returns the existing clusters whose marks and pause speak for a record's resources:
// its own, and a hosted one with its infraID, which is random and so means the same cluster.
func (c *Claims) Clusters(r *record.Record) (objects []*snapshot.Object) {
	if c == nil {
		return nil
	}
	for _, cluster := range c.standing {
		if cluster.holds(r) || (cluster.site.Hosted && cluster.site.InfraID != "" && site.SameTags(r.Spec.Site, cluster.site)) {
			objects = append(objects, cluster.object)
		}
	}
	return objects
}

// Neighbours is Sites without the record's own cluster, which is no rival for what one of its parts has left.
func (c *Claims) Neighbours(r *record.Record) []v1alpha1.Site {
	if c == nil {
		return nil
	}
	stands := slices.ContainsFunc(c.standing, func(cluster standing) bool { return cluster.holds(r) })
	return slices.DeleteFunc(slices.Clone(c.sites), func(other v1alpha1.Site) bool {
		own := r.Spec.Site
		return stands && other.Hosted == own.Hosted && other.Namespace == own.Namespace && other.Name == own.Name
	})
}
