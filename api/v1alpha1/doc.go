// Package v1alpha1 holds the types that teardown prints and stores.
// Fields may be added, but never renamed or removed.
//
// +kubebuilder:object:generate=true
// +groupName=teardown.dev
package v1alpha1

import "k8s.io/apimachinery/pkg/runtime/schema"

// GroupVersion is the API group and version of every type in this package.
var GroupVersion = schema.GroupVersion{Group: "teardown.dev", Version: "v1alpha1"}
