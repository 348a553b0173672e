package workload

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	_ "github.com/teardown/teardown/internal/cloud/drivers"
	"github.com/teardown/teardown/internal/snapshot"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

const deleting = "deletionTimestamp: '2026-03-01T11:00:00Z'"

// object builds an object from flow-style YAML for its metadata and for the rest.
func object(t *testing.T, kind schema.GroupKind, metadata, body string) *snapshot.Object {
	t.Helper()
	text, err := yaml.YAMLToJSON(fmt.Appendf(nil, "{metadata: {%s}, %s}", metadata, body))
	if err != nil {
		t.Fatal(err)
	}
	o, err := snapshot.Decode(string(text), kind.WithVersion("v1"))
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func typed[T any](t *testing.T, text string) *T {
	t.Helper()
	o := new(T)
	if err := yaml.UnmarshalStrict([]byte(text), o); err != nil {
		t.Fatal(err)
	}
	return o
}

// covering makes a snapshot in which exactly these kinds were read.
func covering(kinds []schema.GroupKind, objects ...*snapshot.Object) *snapshot.Snapshot {
	var lists []*snapshot.List
	api := snapshot.API{Resources: map[schema.GroupKind]snapshot.Resource{}}
	for _, kind := range kinds {
		var of []*snapshot.Object
		for _, o := range objects {
			if o != nil && o.Kind == kind {
				of = append(of, o)
			}
		}
		api.Resources[kind] = snapshot.Resource{Kind: kind, Namespaced: true}
		lists = append(lists, snapshot.NewList(snapshot.Query{Kind: kind}, of))
	}
	return snapshot.New(api, lists)
}

// wantReason checks that a reason holds a text. An empty text wants no reason.
func wantReason(t *testing.T, name, got, want string) {
	t.Helper()
	if (got == "") != (want == "") || !strings.Contains(got, want) {
		t.Errorf("%s: got %q, want %q", name, got, want)
	}
}
