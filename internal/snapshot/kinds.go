package snapshot

import (
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Kinds of Kubernetes that Go code refers to. What providers' kinds mean is in the catalog.
var (
	Namespace   = schema.GroupKind{Kind: "Namespace"}
	Secret      = schema.GroupKind{Kind: "Secret"}
	ConfigMap   = schema.GroupKind{Kind: "ConfigMap"}
	Event       = schema.GroupKind{Kind: "Event"}
	Pod         = schema.GroupKind{Kind: "Pod"}
	Node        = schema.GroupKind{Kind: "Node"}
	Service     = schema.GroupKind{Kind: "Service"}
	Claim       = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	Volume      = schema.GroupKind{Kind: "PersistentVolume"}
	Deployment  = schema.GroupKind{Group: "apps", Kind: "Deployment"}
	StatefulSet = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}
	DaemonSet   = schema.GroupKind{Group: "apps", Kind: "DaemonSet"}
	Lease       = schema.GroupKind{Group: "coordination.k8s.io", Kind: "Lease"}
	CRD         = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
)

// MetadataOnly reports whether a kind's content is never read or kept.
func MetadataOnly(kind schema.GroupKind) bool { return kind == Secret || kind == ConfigMap }

// Resource describes a kind that a cluster serves.
type Resource struct {
	Kind schema.GroupKind
	// Version is the preferred one. It is empty in a dump.
	Version    string
	Plural     string
	ShortNames []string
	Namespaced bool
}

// API says which kinds a cluster serves.
type API struct {
	// Resources holds the kinds that can be listed and deleted.
	Resources map[schema.GroupKind]Resource
	// Complete is true when a kind that is not in Resources is not installed.
	// It is false for a dump, which knows only the kinds that it holds.
	Complete bool
	// Broken maps each group whose discovery failed to the reason.
	Broken map[string]string
}

// NamespacedKinds returns the kinds that a namespace can hold, in no order.
func (a API) NamespacedKinds() []schema.GroupKind {
	return lo.Filter(lo.Keys(a.Resources), func(kind schema.GroupKind, _ int) bool { return a.Resources[kind].Namespaced })
}
