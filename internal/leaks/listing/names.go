package listing

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
)

// NamesWhole reports whether an argument names a record or its target, and not just some of its resources.
func (s Selection) NamesWhole(r *record.Record) bool {
	return slices.Contains(s.included, r.Name) || slices.ContainsFunc(s.args, func(arg string) bool { return s.namesRecord(arg, r) })
}

func (s Selection) namesRecord(arg string, r *record.Record) bool {
	_, name, typed := strings.Cut(arg, "/")
	// A hosted cluster's Cluster is the same cluster under another name.
	return s.names(arg, r.Spec.Target) || lo.Ternary(typed, name, arg) == r.Name || arg == string(r.Spec.Target.UID) ||
		(typed && upstream.IsCluster(r.Spec.Target.GroupKind()) && s.namesHeldCluster(arg, r))
}

// namesHeldCluster reports whether an argument names a cluster that went with a record's target, as with its Namespace.
func (s Selection) namesHeldCluster(arg string, r *record.Record) bool {
	return slices.ContainsFunc(clustersIn(r), func(cluster v1alpha1.Ref) bool { return s.names(arg, cluster) })
}

// namesResource reports whether an argument is a resource's id, or names the cluster that it was part of.
func (s Selection) namesResource(arg string, r v1alpha1.RecordedResource) bool {
	return record.Key(r.CloudResource) == record.Key(v1alpha1.CloudResource{Provider: r.Provider, ID: arg}) || (r.Cluster != nil && s.names(arg, *r.Cluster))
}

func (s Selection) names(arg string, object v1alpha1.Ref) bool {
	kind, name, typed := strings.Cut(arg, "/")
	if s.namespace != "" && object.Namespace != "" && object.Namespace != s.namespace {
		return false
	}
	if !typed {
		return arg == object.Name
	}
	return name == object.Name && targeting.Means(s.catalog, kind, object.GroupKind())
}

// clustersIn lists the clusters that a record's objects are, or were part of.
func clustersIn(r *record.Record) []v1alpha1.Ref {
	held := lo.Filter(r.Status.Inventory, func(object v1alpha1.Ref, _ int) bool { return upstream.IsCluster(object.GroupKind()) })
	return lo.Uniq(append(held, lo.FilterMap(r.Status.Resources, func(resource v1alpha1.RecordedResource, _ int) (v1alpha1.Ref, bool) {
		return lo.FromPtr(resource.Cluster), resource.Cluster != nil
	})...))
}

// About reports whether a record is that of an object's name, or took in a cluster of that name.
func About(r *record.Record, object v1alpha1.Ref) bool {
	return slices.ContainsFunc(append(clustersIn(r), r.Spec.Target), object.SameName)
}

func inNamespace(r *record.Record, namespace string) bool {
	return slices.ContainsFunc(append(clustersIn(r), r.Spec.Target), func(object v1alpha1.Ref) bool { return object.Namespace == namespace })
}
