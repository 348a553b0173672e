package standin

import (
	"context"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// API is the handful of operations that a deletion is made of. An object that
// is already gone is never an error.
type API struct{ Client client.Client }

// New returns an object with nothing but its kind and name.
func New(kind schema.GroupVersionKind, namespace, name string) *Object {
	o := &Object{}
	o.SetGroupVersionKind(kind)
	o.SetNamespace(namespace)
	o.SetName(name)
	return o
}

// Text reads a string field, giving "" if there is none.
func Text(o *Object, path ...string) string {
	text, _, _ := unstructured.NestedString(o.Object, path...)
	return text
}

// Deleting reports whether the object has a deletionTimestamp.
func Deleting(o *Object) bool { return o.GetDeletionTimestamp() != nil }

// Find returns nil if the object does not exist.
func (a API) Find(ctx context.Context, kind schema.GroupVersionKind, namespace, name string) (*Object, error) {
	o := New(kind, namespace, name)
	if err := a.Client.Get(ctx, client.ObjectKeyFromObject(o), o); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return o, nil
}

// List returns the objects that keep accepts; nil accepts all.
func (a API) List(ctx context.Context, kind schema.GroupVersionKind, namespace string, keep func(*Object) bool) ([]*Object, error) {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	if err := a.Client.List(ctx, list, client.InNamespace(namespace)); err != nil {
		return nil, err
	}
	var kept []*Object
	for i := range list.Items {
		if o := &list.Items[i]; keep == nil || keep(o) {
			kept = append(kept, o)
		}
	}
	return kept, nil
}

// Delete starts an object's deletion, and reports whether it is still there.
func (a API) Delete(ctx context.Context, kind schema.GroupVersionKind, namespace, name string) (remains bool, err error) {
	o, err := a.Find(ctx, kind, namespace, name)
	if o == nil {
		return false, err
	}
	return true, a.delete(ctx, o)
}

// DeleteAll is Delete for what List returns.
func (a API) DeleteAll(ctx context.Context, kind schema.GroupVersionKind, namespace string, keep func(*Object) bool) (remains bool, err error) {
	objects, err := a.List(ctx, kind, namespace, keep)
	if err != nil {
		return false, err
	}
	for _, o := range objects {
		if err := a.delete(ctx, o); err != nil {
			return true, err
		}
	}
	return len(objects) > 0, nil
}

func (a API) delete(ctx context.Context, o *Object) error {
	if Deleting(o) {
		return nil
	}
	return client.IgnoreNotFound(a.Client.Delete(ctx, o, client.Preconditions{UID: new(o.GetUID())}))
}

// Edit writes what change does to o, if anything. It fails on a conflict.
func (a API) Edit(ctx context.Context, o *Object, change func()) error {
	if patch := diff(o, change); patch != nil {
		return client.IgnoreNotFound(a.Client.Patch(ctx, o, patch))
	}
	return nil
}

// EditStatus is Edit for the status subresource.
func (a API) EditStatus(ctx context.Context, o *Object, change func()) error {
	if patch := diff(o, change); patch != nil {
		return client.IgnoreNotFound(a.Client.Status().Patch(ctx, o, patch))
	}
	return nil
}

func diff(o *Object, change func()) client.Patch {
	before := o.DeepCopy()
	change()
	if reflect.DeepEqual(before.Object, o.Object) {
		return nil
	}
	return client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})
}

// Release removes these finalizers and keeps the others.
func (a API) Release(ctx context.Context, o *Object, finalizers ...string) error {
	released := func(f string) bool { return slices.Contains(finalizers, f) }
	if !slices.ContainsFunc(o.GetFinalizers(), released) {
		return nil
	}
	return a.Edit(ctx, o, func() { o.SetFinalizers(slices.DeleteFunc(o.GetFinalizers(), released)) })
}

// SetConditions writes into status.conditions.
func (a API) SetConditions(ctx context.Context, o *Object, conditions ...Condition) error {
	return a.EditStatus(ctx, o, func() { PutConditions(o, conditions...) })
}

// Set assigns a JSON value to a field of o, in memory.
func Set(o *Object, value any, path ...string) {
	if err := unstructured.SetNestedField(o.Object, value, path...); err != nil {
		panic(err) // The path runs through something that is not an object.
	}
}
