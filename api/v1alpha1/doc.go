// Package v1alpha1 holds the types that teardown prints and stores.
// Fields may be added, but never renamed or removed.
//
// Deep copies are generated only for the stored kinds and the types within them
// that hold a pointer, a slice or a map. Each of those needs the marker object:generate.
//
// +groupName=teardown.dev
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is the API group and version of every type in this package.
var GroupVersion = schema.GroupVersion{Group: "teardown.dev", Version: "v1alpha1"}

// TypeOf returns the apiVersion and kind of a type in this package.
func TypeOf(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: GroupVersion.String(), Kind: kind}
}
