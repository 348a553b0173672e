package snapshot

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Object is a Kubernetes object of any kind: typed metadata, and the rest as
// JSON that is parsed only where it is read. It is never changed once listed.
type Object struct {
	Kind            schema.GroupKind
	Version         string
	Namespace       string
	Name            string
	UID             types.UID
	ResourceVersion string
	Labels          map[string]string
	Annotations     map[string]string
	// Finalizers is metadata.finalizers. See AllFinalizers for a Namespace.
	Finalizers []string
	// Managers maps a finalizer to the field manager that added it.
	Managers map[string]string
	// PausedBy is the field manager that set spec.paused. Like Managers, it is kept only for an object that is being deleted.
	PausedBy string
	Owners   []Owner
	Created  time.Time
	// Deleted is deletionTimestamp, zero for a live object. See DeletingSince.
	Deleted     time.Time
	GracePeriod time.Duration
	// StatusWritten is when the status of an object that is being deleted last changed, if managedFields tell.
	StatusWritten time.Time
	// Partial is true when only the metadata was read.
	Partial bool
	// Vanished marks a stand-in for what is gone: a Namespace whose objects remain, a Machine whose
	// Node does, or the last known state of an object that went while the controller could not see.
	Vanished bool

	body string
	// lazyBody, if set, stands in for body.
	lazyBody LazyBody
	// conditions, unless nil, keeps what Conditions found in the body.
	conditions *parsedConditions
	// read is nil unless the object belongs to a Trace.
	read fieldsRead
}

// Owner is an ownerReference.
type Owner struct {
	Kind       schema.GroupKind
	Version    string
	Name       string
	UID        types.UID
	Controller bool
	Blocks     bool
}

// Deleting reports whether the object's deletion has begun.
func (o *Object) Deleting() bool { return !o.Deleted.IsZero() }

// DeletingSince is when the deletion was asked for. A Pod's deletionTimestamp
// lies a grace period after that.
func (o *Object) DeletingSince() time.Time {
	if !o.Deleting() {
		return time.Time{}
	}
	return o.Deleted.Add(-o.GracePeriod)
}

// HasFinalizer reports whether metadata.finalizers holds the name.
func (o *Object) HasFinalizer(name string) bool { return slices.Contains(o.Finalizers, name) }

// HasAnnotation reports whether the annotation is set, to any value.
func (o *Object) HasAnnotation(key string) bool {
	_, ok := o.Annotations[key]
	return ok
}

// AllFinalizers adds a Namespace's spec.finalizers to metadata.finalizers.
func (o *Object) AllFinalizers() []string {
	if o.Kind != Namespace {
		return o.Finalizers
	}
	return append(slices.Clone(o.Finalizers), o.Strings("spec.finalizers")...)
}

// Field reads a gjson path outside metadata, such as "spec.infraID".
func (o *Object) Field(path string) gjson.Result {
	o.read.note(path)
	return gjson.Get(o.Body(), path)
}

// Text reads a field as a string, empty when it is unset.
func (o *Object) Text(path string) string { return o.Field(path).String() }

// Strings reads a field that is a list of strings.
func (o *Object) Strings(path string) []string { return stringsOf(o.Field(path)) }

// Body is the object as JSON without apiVersion, kind and metadata.
func (o *Object) Body() string {
	if o.lazyBody != nil {
		return o.lazyBody.JSON()
	}
	return cmp.Or(o.body, "{}")
}

// WithBody returns a copy that has another body, for holding less than was read.
func (o *Object) WithBody(body string) *Object {
	c := *o
	c.body, c.lazyBody, c.conditions = body, nil, nil
	return &c
}

// LazyBody is a body that is held in a cheaper form until it is read.
type LazyBody interface {
	JSON() string
	Mentions(word string) bool
}

// WithLazyBody returns a copy that has such a body.
func (o *Object) WithLazyBody(body LazyBody) *Object {
	c := *o
	c.body, c.lazyBody, c.conditions = "", body, nil
	return &c
}

// Mentions reports whether the body holds a word, without converting it. A search of a whole
// dump asks this first. It takes one word only, because YAML may fold a line between two.
func (o *Object) Mentions(word string) bool {
	if o.lazyBody != nil {
		return o.lazyBody.Mentions(word)
	}
	return strings.Contains(o.body, word)
}

// APIVersion is the version that the object was read in.
func (o *Object) APIVersion() string { return o.Kind.WithVersion(o.Version).GroupVersion().String() }

// Ref names the object in output and records.
func (o *Object) Ref() v1alpha1.Ref {
	return v1alpha1.Ref{APIVersion: o.APIVersion(), Kind: o.Kind.Kind, Namespace: o.Namespace, Name: o.Name, UID: o.UID}
}

func (o *Object) String() string { return o.Ref().String() }

// LeaseEnd is when a Lease lapses unless it is renewed.
func (o *Object) LeaseEnd() time.Time {
	return o.Field("spec.renewTime").Time().Add(time.Duration(o.Field("spec.leaseDurationSeconds").Int()) * time.Second)
}
