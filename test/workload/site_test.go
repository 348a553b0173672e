package workload_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/kinds"
)

// site is one API server as a test writes to it. Objects are named "namespace/name" or "name".
type site struct {
	t *testing.T
	*controlplane.ControlPlane
}

func named(kind schema.GroupVersionKind, name string) *unstructured.Unstructured {
	o := &unstructured.Unstructured{}
	o.SetGroupVersionKind(kind)
	if namespace, rest, ok := strings.Cut(name, "/"); ok {
		o.SetNamespace(namespace)
		name = rest
	}
	o.SetName(name)
	return o
}

func (s site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s site) json(flow string) []byte {
	s.t.Helper()
	text, err := yaml.YAMLToJSON([]byte("{" + flow + "}"))
	s.must(err)
	return text
}

func (s site) build(kind schema.GroupVersionKind, name, flow string) *unstructured.Unstructured {
	s.t.Helper()
	o, id := &unstructured.Unstructured{}, named(kind, name)
	s.must(json.Unmarshal(s.json(flow), &o.Object))
	o.SetGroupVersionKind(kind)
	o.SetNamespace(id.GetNamespace())
	o.SetName(id.GetName())
	return o
}

// create takes flow-style YAML, status included.
func (s site) create(kind schema.GroupVersionKind, name, format string, args ...any) *snapshot.Object {
	s.t.Helper()
	o := s.build(kind, name, fmt.Sprintf(format, args...))
	status, hasStatus := o.Object["status"]
	if namespace := o.GetNamespace(); namespace != "" {
		s.must(client.IgnoreAlreadyExists(s.Client.Create(s.t.Context(), named(kinds.Namespace, namespace))))
	}
	s.must(s.Client.Create(s.t.Context(), o))
	if hasStatus {
		text, err := json.Marshal(status)
		s.must(err)
		s.setStatus(kind, name, string(text))
	}
	return s.get(kind, name)
}

// admits reports whether the server would create the object.
func (s site) admits(kind schema.GroupVersionKind, name, flow string) bool {
	s.t.Helper()
	return s.Client.Create(s.t.Context(), s.build(kind, name, flow), client.DryRunAll) == nil
}

func (s site) patch(kind schema.GroupVersionKind, name, flow string) {
	s.t.Helper()
	s.must(s.Client.Patch(s.t.Context(), named(kind, name), client.RawPatch(types.MergePatchType, s.json(flow))))
}

func (s site) setStatus(kind schema.GroupVersionKind, name, status string) {
	s.t.Helper()
	s.must(s.Client.Status().Patch(s.t.Context(), named(kind, name), client.RawPatch(types.MergePatchType, s.json("status: "+status))))
}

func (s site) release(kind schema.GroupVersionKind, name string) {
	s.t.Helper()
	s.patch(kind, name, "metadata: {finalizers: null}")
}

func (s site) delete(kind schema.GroupVersionKind, name string) {
	s.t.Helper()
	s.must(s.Client.Delete(s.t.Context(), named(kind, name)))
}

// get returns nil for an object that is gone.
func (s site) get(kind schema.GroupVersionKind, name string) *snapshot.Object {
	s.t.Helper()
	o := named(kind, name)
	err := s.Client.Get(s.t.Context(), client.ObjectKeyFromObject(o), o)
	if apierrors.IsNotFound(err) {
		return nil
	}
	s.must(err)
	text, err := o.MarshalJSON()
	s.must(err)
	decoded, err := snapshot.Decode(string(text), kind)
	s.must(err)
	return decoded
}

// want checks that an object is "live", "deleting" or "gone".
func (s site) want(state string, kind schema.GroupVersionKind, names ...string) {
	s.t.Helper()
	for _, name := range names {
		if got := s.state(kind, name); got != state {
			s.t.Errorf("%s %s is %s, want %s", kind.Kind, name, got, state)
		}
	}
}

func (s site) state(kind schema.GroupVersionKind, name string) string {
	s.t.Helper()
	switch o := s.get(kind, name); {
	case o == nil:
		return "gone"
	case o.Deleting():
		return "deleting"
	}
	return "live"
}

// empty removes every object of the kinds from a namespace, or from all.
func (s site) empty(namespace string, all ...schema.GroupVersionKind) {
	s.t.Helper()
	ctx := context.Background()
	for _, kind := range all {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		s.must(s.Client.List(ctx, list, client.InNamespace(namespace)))
		for _, o := range list.Items {
			s.must(client.IgnoreNotFound(s.Client.Delete(ctx, &o, client.GracePeriodSeconds(0))))
			s.must(client.IgnoreNotFound(s.Client.Patch(ctx, &o, client.RawPatch(types.MergePatchType, s.json("metadata: {finalizers: null}")))))
		}
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

func wantError[E error](t *testing.T, err error, text string) {
	t.Helper()
	var target E
	if !errors.As(err, &target) || !strings.Contains(err.Error(), text) {
		t.Fatalf("got %v, want a %T with %q", err, target, text)
	}
}
