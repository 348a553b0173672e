package claims

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
)

// includes reports whether a record's target is this very cluster or a part of it, and not a namesake's.
func includes(c site.Cluster, r *record.Record) bool {
	where := r.Spec.Site
	if !site.SameTags(where, c.Site) || where.Namespace != c.Site.Namespace || where.Name != c.Site.Name {
		return false
	}
	if r.Spec.Target.GroupKind() == c.Object.Kind {
		return r.Spec.Target.UID == c.Object.UID
	}
	return !c.Object.Created.After(record.Began(r))
}

// Clusters returns the existing clusters whose marks and pause speak for a record's resources:
// its own, and a hosted one with its infraID, which is random and so means the same cluster.
func (c *Claims) Clusters(r *record.Record) (objects []*snapshot.Object) {
	for _, cluster := range c.orNone().standing {
		if includes(cluster, r) || (cluster.Site.Hosted && cluster.Site.InfraID != "" && site.SameTags(r.Spec.Site, cluster.Site)) {
			objects = append(objects, cluster.Object)
		}
	}
	return objects
}

// Neighbours is Sites without the record's own cluster, which is no rival for what one of its parts has left.
func (c *Claims) Neighbours(r *record.Record) []v1alpha1.Site {
	stands := slices.ContainsFunc(c.orNone().standing, func(cluster site.Cluster) bool { return includes(cluster, r) })
	return slices.DeleteFunc(slices.Clone(c.Sites()), func(other v1alpha1.Site) bool {
		own := r.Spec.Site
		return stands && other.Hosted == own.Hosted && other.Namespace == own.Namespace && other.Name == own.Name
	})
}
