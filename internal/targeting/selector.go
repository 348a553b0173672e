package targeting

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Selector picks targets in bulk.
type Selector struct {
	// Type is empty for HostedClusters and Cluster API Clusters.
	Type string
	// Namespace is empty for all.
	Namespace string
	Labels    labels.Selector
	// OnlyDeleting leaves out what is live.
	OnlyDeleting bool
	// DeletingBefore and CreatedBefore are zero for no limit.
	DeletingBefore, CreatedBefore time.Time
}

// Keeps reports whether a target that was named passes the filters by age. One that is
// missing, or is live where deletions are selected, is kept to be answered for by name.
func (sel Selector) Keeps(named Target) bool {
	o := named.Object
	return o == nil || (sel.OnlyDeleting && !o.Deleting()) || sel.inTime(o)
}

// inTime reports whether an object passes the filters by age.
func (sel Selector) inTime(o *snapshot.Object) bool {
	return (sel.DeletingBefore.IsZero() || (o.Deleting() && !o.DeletingSince().After(sel.DeletingBefore))) &&
		(sel.CreatedBefore.IsZero() || (!o.Created.IsZero() && o.Created.Before(sel.CreatedBefore)))
}

// Select returns what a selector matches. A failed list is an error, never an empty match.
func Select(s *snapshot.Snapshot, resources []snapshot.Resource, sel Selector) ([]Target, error) {
	kinds := slices.DeleteFunc(slices.Clone(resources), func(r snapshot.Resource) bool {
		return !upstream.IsCluster(r.Kind)
	})
	if sel.Type != "" {
		named, err := Kinds(resources, sel.Type)
		if err != nil {
			return nil, err
		}
		kinds = named[:1]
	} else if err := undiscovered(s.API()); err != nil {
		return nil, err
	}

	var targets []Target
	for _, r := range kinds {
		objects, covered := s.ListMetadata(r.Kind, sel.Namespace)
		if !covered && s.API().Complete {
			return nil, Unread(s, refOf(r, sel.Namespace, ""))
		}
		for _, o := range objects {
			if (sel.OnlyDeleting && !o.Deleting()) || !sel.Labels.Matches(labels.Set(o.Labels)) || !sel.inTime(o) {
				continue
			}
			if sel.Type != "" || !Hosted(s, o) {
				targets = append(targets, Target{Ref: o.Ref(), Object: o})
			}
		}
	}
	return targets, nil
}

// undiscovered keeps a kind of cluster whose discovery failed from passing for one that is not installed.
func undiscovered(api snapshot.API) error {
	for _, kind := range []schema.GroupKind{upstream.HostedCluster, upstream.Cluster} {
		if reason, broken := api.Broken[kind.Group]; broken && api.Complete && !lo.HasKey(api.Resources, kind) {
			return fmt.Errorf("the clusters of API group %s cannot be listed: %s; repair that API, or name a type", kind.Group, reason)
		}
	}
	return nil
}

// Hosted reports whether an object is the Cluster of a HostedCluster that may still exist, and so no target of its own.
func Hosted(s *snapshot.Snapshot, o *snapshot.Object) bool {
	owner := o.Annotations[upstream.HostedClusterAnnotation]
	if o.Kind != upstream.Cluster || owner == "" {
		return false
	}
	namespace, name, _ := strings.Cut(owner, "/")
	hosted, covered := s.SelectMetadata(upstream.HostedCluster, namespace, snapshot.Named(name))
	return !covered || len(hosted) > 0
}
