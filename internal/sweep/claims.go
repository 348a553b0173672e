package sweep

import (
	"fmt"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/phrase"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Claims is what the objects in a management cluster still name. Cloud names
// get reused, so a leak's id may be another cluster's resource by now.
type Claims struct {
	byID  map[string]v1alpha1.Ref
	sites []v1alpha1.Site
	// unread is set when a claim may have been missed.
	unread error
}

// UnknownClaims stands for a management cluster that could not be read. It spares everything.
func UnknownClaims(why error) *Claims { return &Claims{unread: why} }

// Unread says why a claim may have been missed, or is nil.
func (c *Claims) Unread() error { return c.unread }

// ReadClaims finds every claim in a snapshot.
func ReadClaims(s *snapshot.Snapshot, c *catalog.Catalog) *Claims {
	claims := &Claims{byID: map[string]v1alpha1.Ref{}}
	var complete bool
	claims.sites, complete = site.Neighbours(s, v1alpha1.Ref{})
	g := waitgraph.Unrooted(s, c)
	for _, kind := range c.Kinds() {
		if !guards(kind) {
			continue
		}
		objects, covered := s.List(kind.GroupKind, "")
		complete = complete && covered
		for _, o := range objects {
			for _, entry := range kind.Finalizers {
				// An object that is being deleted and has been released no longer claims anything.
				if o.Deleting() && !o.HasFinalizer(entry.Finalizer) {
					continue
				}
				for _, r := range g.Guards(o, entry.Finalizer).Resources {
					claims.byID[strings.ToLower(r.ID)] = o.Ref()
				}
			}
		}
	}
	if !complete {
		claims.unread = fmt.Errorf("could not read %s", phrase.Some(s.Gaps(), 2))
	}
	return claims
}

func guards(kind catalog.Kind) bool {
	for _, entry := range kind.Finalizers {
		if len(entry.Guards) > 0 {
			return true
		}
	}
	return false
}

// namesake finds an existing cluster that bears the same tags as a record's.
func (c *Claims) namesake(r *record.Record) *v1alpha1.Site {
	own := r.Spec.Site
	if c == nil || own == nil {
		return nil
	}
	differ := func(a, b string) bool { return a != "" && b != "" && !strings.EqualFold(a, b) }
	for i, other := range c.sites {
		if other.Provider == own.Provider && other.InfraID == own.InfraID && !differ(other.Account, own.Account) {
			return &c.sites[i]
		}
	}
	return nil
}

// spares says why a leak must not be deleted, or nothing.
func (c *Claims) spares(r *record.Record, leak v1alpha1.RecordedResource) string {
	if c == nil {
		return ""
	}
	if c.unread != nil {
		return "a live object may name it: " + c.unread.Error()
	}
	if object, named := c.byID[strings.ToLower(leak.ID)]; named {
		return object.String() + " names it"
	}
	if other := c.namesake(r); other != nil && leak.Origin != v1alpha1.OriginObject {
		return fmt.Sprintf("cluster %s/%s exists and bears the same tags", other.Namespace, other.Name)
	}
	for _, other := range c.sites {
		if refers(other, leak.ID) {
			return fmt.Sprintf("cluster %s/%s refers to it", other.Namespace, other.Name)
		}
	}
	return ""
}

// refers reports whether a cluster names the resource or, on Azure, something inside it.
func refers(cluster v1alpha1.Site, id string) bool {
	named := append([]string{cluster.Network, cluster.PublicZoneID, cluster.PrivateZoneID}, cluster.References...)
	if cluster.ResourceGroup != "" {
		named = append(named, "/subscriptions/"+cluster.Account+"/resourceGroups/"+cluster.ResourceGroup)
	}
	id = strings.ToLower(id)
	for _, name := range named {
		if name = strings.ToLower(name); name == id || strings.HasPrefix(name, id+"/") {
			return true
		}
	}
	return false
}
