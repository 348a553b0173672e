package dump

import (
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// clusterID tells apart the clusters of one dump. The zero value is the one that was dumped.
type clusterID struct {
	name string
	// nesting counts the hostedcluster- folders above the files.
	nesting int
}

type tool int

const (
	anyTool tool = iota
	velero
	clusterctlMove
	troubleshoot
	// bundleKit makes the support bundles of Longhorn and Harvester.
	bundleKit
)

// place is what a file's path says about its content.
type place struct {
	namespace string
	// resource is zero if the path names none.
	resource      schema.GroupResource
	clusterScoped bool
	// single marks one object that was picked by name, which says nothing of others.
	single bool
	tool   tool
}

func locate(file string) place {
	parts := strings.Split(file, "/")
	last := len(parts) - 1
	base := strings.TrimSuffix(parts[last], ".gz")
	parts[last] = strings.TrimSuffix(base, path.Ext(base))

	for _, layout := range []func([]string) (place, bool){kitLayout, veleroLayout, inspectLayout, bundleLayout, artifactLayout, clusterInfoLayout, moveLayout} {
		if p, ok := layout(parts); ok {
			return p
		}
	}
	return place{}
}

// clusterOf looks at each folder's neighbours too: "clusters" is also HyperShift's default namespace.
func clusterOf(parts []string) (id clusterID) {
	nesting := 0
	for i, part := range parts[:len(parts)-1] {
		if i > 0 && (parts[i-1] == "namespaces" || parts[i-1] == "resources" || parts[i-1] == "logs") {
			continue
		}
		next := parts[i+1]
		if name, ok := strings.CutPrefix(part, "hostedcluster-"); ok {
			nesting++
			if next == "namespaces" || next == "cluster-scoped-resources" || next == "timestamp" {
				id = clusterID{name, nesting}
			}
		}
		if part == "clusters" && i+3 < len(parts) && (parts[i+2] == "resources" || parts[i+2] == "logs" || parts[i+2] == "controllers") {
			id = clusterID{name: next}
		}
	}
	return id
}

// below returns the last n parts if the one before them is the given folder.
func below(parts []string, folder string, n int) ([]string, bool) {
	if from := len(parts) - n; from > 0 && parts[from-1] == folder {
		return parts[from:], true
	}
	return nil, false
}

// inspectLayout is that of oc adm inspect, and so of must-gather and hypershift dump.
func inspectLayout(parts []string) (place, bool) {
	resource := func(group, plural string) schema.GroupResource {
		if group == "core" {
			group = ""
		}
		return schema.GroupResource{Group: group, Resource: plural}
	}
	if p, ok := below(parts, "cluster-scoped-resources", 3); ok {
		return place{resource: resource(p[0], p[1]), clusterScoped: true, single: true}, true
	}
	if p, ok := below(parts, "cluster-scoped-resources", 2); ok {
		return place{resource: resource(p[0], p[1]), clusterScoped: true}, true
	}
	if p, ok := below(parts, "namespaces", 4); ok && (isGroup(p[1]) || p[1] == "pods") {
		if p[1] == "pods" { // must-gather keeps each Pod beside its logs
			p = []string{p[0], "core", "pods"}
		}
		return place{namespace: p[0], resource: resource(p[1], p[2]), single: true}, true
	}
	if p, ok := below(parts, "namespaces", 3); ok && isGroup(p[1]) {
		return place{namespace: p[0], resource: resource(p[1], p[2])}, true
	}
	if p, ok := below(parts, "namespaces", 2); ok && p[0] == p[1] {
		return place{resource: resource("", "namespaces"), clusterScoped: true, single: true}, true
	}
	return place{}, false
}

// bundleLayout is that of a troubleshoot.sh support bundle.
func bundleLayout(parts []string) (place, bool) {
	if p, ok := below(parts, "cluster-resources", 3); ok && p[0] == "custom-resources" {
		return place{namespace: p[2], resource: schema.ParseGroupResource(p[1])}, true
	}
	if p, ok := below(parts, "cluster-resources", 2); ok && !strings.HasSuffix(p[1], "-errors") {
		if p[0] == "custom-resources" {
			return place{resource: schema.ParseGroupResource(p[1]), clusterScoped: true}, true
		}
		return place{namespace: p[1], resource: builtinNamed(p[0])}, true
	}
	if p, ok := below(parts, "cluster-resources", 1); ok {
		return place{resource: builtinNamed(p[0]), clusterScoped: true, tool: troubleshoot}, true
	}
	return place{}, false
}

// kitLayout is that of Rancher's support-bundle-kit: yamls/cluster or yamls/namespaced/NAME, then the API version and the resource.
func kitLayout(parts []string) (place, bool) {
	i := slices.Index(parts, "yamls")
	if i < 0 || len(parts) < i+4 || parts[i+1] != "cluster" && parts[i+1] != "namespaced" {
		return place{}, false
	}
	return place{tool: bundleKit}, true
}

func veleroLayout(parts []string) (place, bool) {
	for _, version := range []int{0, 1} {
		if p, ok := below(parts, "resources", 4+version); ok && p[1+version] == "namespaces" {
			return place{namespace: p[2+version], resource: schema.ParseGroupResource(p[0]), single: true, tool: velero}, true
		}
		// "Cluster" is a kind in Cluster API's artifacts; Velero's folder is in lower case.
		if p, ok := below(parts, "resources", 3+version); ok && p[1+version] == "cluster" {
			return place{resource: schema.ParseGroupResource(p[0]), clusterScoped: true, single: true, tool: velero}, true
		}
	}
	return place{}, false
}

// artifactLayout is that of Cluster API's end-to-end tests.
func artifactLayout(parts []string) (place, bool) {
	if p, ok := below(parts, "resources", 3); ok && isKindName(p[1]) {
		return place{namespace: p[0], single: true}, true
	}
	if p, ok := below(parts, "resources", 2); ok && isKindName(p[0]) {
		return place{clusterScoped: true, single: true}, true
	}
	return place{}, false
}

// clusterInfoLayout is that of kubectl cluster-info dump --output-directory.
func clusterInfoLayout(parts []string) (place, bool) {
	name := parts[len(parts)-1]
	if len(parts) > 1 && slices.Contains([]string{"events", "pods", "services", "deployments", "daemonsets", "replicasets", "replication-controllers"}, name) {
		// Anyone might name a file pods.yaml, so only a typed list is believed.
		return place{namespace: parts[len(parts)-2]}, true
	}
	return place{}, false
}

// moveLayout is that of clusterctl move --to-directory: Kind_namespace_name.yaml.
func moveLayout(parts []string) (place, bool) {
	words := strings.Split(parts[len(parts)-1], "_")
	if len(words) != 3 || !isKindName(words[0]) {
		return place{}, false
	}
	return place{namespace: words[1], single: true, tool: clusterctlMove}, true
}

func isGroup(s string) bool {
	return strings.Contains(s, ".") || slices.Contains([]string{"core", "apps", "autoscaling", "batch", "policy"}, s)
}

func isKindName(s string) bool { return s != "" && s[0] >= 'A' && s[0] <= 'Z' }
