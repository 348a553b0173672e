package snapshot

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Meta returns the metadata in apimachinery's form. Its maps are shared and must not be changed.
func (o *Object) Meta() metav1.ObjectMeta {
	meta := metav1.ObjectMeta{
		Name: o.Name, Namespace: o.Namespace, UID: o.UID, ResourceVersion: o.ResourceVersion,
		Labels: o.Labels, Annotations: o.Annotations, Finalizers: o.Finalizers,
		CreationTimestamp: metav1.NewTime(o.Created),
	}
	if o.Deleting() {
		meta.DeletionTimestamp = new(metav1.NewTime(o.Deleted))
		meta.DeletionGracePeriodSeconds = new(int64(o.GracePeriod / time.Second))
	}
	for _, owner := range o.Owners {
		meta.OwnerReferences = append(meta.OwnerReferences, metav1.OwnerReference{
			APIVersion: owner.Kind.WithVersion(owner.Version).GroupVersion().String(),
			Kind:       owner.Kind.Kind, Name: owner.Name, UID: owner.UID,
			Controller: new(owner.Controller), BlockOwnerDeletion: new(owner.Blocks),
		})
	}
	for _, finalizer := range slices.Sorted(maps.Keys(o.Managers)) {
		key, _ := json.Marshal("v:" + strconv.Quote(finalizer)) // a string always marshals
		meta.ManagedFields = append(meta.ManagedFields, metav1.ManagedFieldsEntry{
			Manager:  o.Managers[finalizer],
			FieldsV1: metav1.NewFieldsV1(`{"f:metadata":{"f:finalizers":{` + string(key) + `:{}}}}`),
		})
	}
	if o.PausedBy != "" {
		meta.ManagedFields = append(meta.ManagedFields, metav1.ManagedFieldsEntry{Manager: o.PausedBy, FieldsV1: metav1.NewFieldsV1(`{"f:spec":{"f:paused":{}}}`)})
	}
	if !o.StatusWritten.IsZero() {
		meta.ManagedFields = append(meta.ManagedFields, metav1.ManagedFieldsEntry{Subresource: "status", Time: new(metav1.NewTime(o.StatusWritten))})
	}
	return meta
}

// MarshalJSON writes what Decode kept, in a form that Decode reads back.
func (o *Object) MarshalJSON() ([]byte, error) {
	head, err := json.Marshal(metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: o.APIVersion(), Kind: o.Kind.Kind},
		ObjectMeta: o.Meta(),
	})
	if err != nil {
		return nil, fmt.Errorf("encode %s: %w", o, err)
	}
	if body := o.Body(); body != "{}" {
		head[len(head)-1] = ','
		head = append(head, body[1:]...)
	}
	return head, nil
}
