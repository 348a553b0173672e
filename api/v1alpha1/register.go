package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// AddToScheme registers the kinds that are stored in a cluster.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &TeardownRecord{}, &TeardownRecordList{}, &TeardownPolicy{}, &TeardownPolicyList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
