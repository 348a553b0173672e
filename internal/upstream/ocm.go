package upstream

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// Open Cluster Management's kinds, which sit above a HostedCluster.
var (
	ManifestWork        = schema.GroupKind{Group: "work.open-cluster-management.io", Kind: "ManifestWork"}
	AppliedManifestWork = schema.GroupKind{Group: "work.open-cluster-management.io", Kind: "AppliedManifestWork"}
	ManagedCluster      = schema.GroupKind{Group: "cluster.open-cluster-management.io", Kind: "ManagedCluster"}
)

// LocalCluster is the usual name of the ManagedCluster that is the hub itself, and a label that is "true" on it under any name.
const LocalCluster = "local-cluster"

// IsAppliedNameOf reports whether an AppliedManifestWork's name stands for a work: it is the hub's hash, a dash, and the work's name.
func IsAppliedNameOf(name string, work *snapshot.Object) bool {
	return strings.HasSuffix(name, "-"+work.Name)
}

// ManagedClusterNames returns the names that a HostedCluster's ManagedCluster may have.
func ManagedClusterNames(hc *snapshot.Object) []string {
	if name := hc.Annotations["cluster.open-cluster-management.io/managedcluster-name"]; name != "" {
		return []string{name}
	}
	return []string{
		hc.Name, hc.Text("spec.infraID"), hc.Text("spec.clusterID"), hc.Labels["api.openshift.com/id"],
		// Managed services end the namespace's name with the cluster's id.
		hc.Namespace[strings.LastIndex(hc.Namespace, "-")+1:],
	}
}

// Orphans reports whether a work's deleteOption asks for an object, of the given resource, to stay.
// Like the work agent, it reads the rules under any policy but the two that need none.
func Orphans(work, o *snapshot.Object, resource string) bool {
	switch work.Text("spec.deleteOption.propagationPolicy") {
	case "Orphan":
		return true
	case "Foreground":
		return false
	}
	return slices.ContainsFunc(work.Field("spec.deleteOption.selectivelyOrphans.orphaningRules").Array(), func(rule gjson.Result) bool {
		return rule.Get("group").Str == o.Kind.Group && rule.Get("resource").Str == resource &&
			rule.Get("namespace").Str == o.Namespace && rule.Get("name").Str == o.Name
	})
}
