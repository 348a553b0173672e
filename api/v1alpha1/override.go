package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// OverriddenAnnotation, with the value "true", says that teardown has set AllowDeleteAnnotation, and not a person.
// A run that finds it on a live object knows that an earlier one was killed before its delete.
const OverriddenAnnotation = "teardown.dev/allowed-by-teardown"

// RecordedOverride is written before teardown sets teardown.dev/allow-delete on an object whose delete the guard has refused.
// +kubebuilder:object:generate=true
type RecordedOverride struct {
	Object Ref `json:"object"`
	// Refusal is what the guard had said.
	Refusal string      `json:"refusal"`
	By      string      `json:"by"`
	At      metav1.Time `json:"at"`
	// Deleted is true once the delete is known to have gone through.
	Deleted bool `json:"deleted,omitempty"`
}
