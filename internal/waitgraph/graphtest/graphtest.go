// Package graphtest makes snapshots for tests from one line per object:
//
//	Machine ns/m {age: 1h, owners: [MachineSet/set], cluster: c, spec: {...}}
//
// A kind that the catalog knows needs no group. age is how long the object has
// been deleting; owners name objects in the same namespace; cluster is the
// cluster-name label. Without finalizers, an object has its kind's first one.
// In any string, "@5m" is the time five minutes ago.
package graphtest

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Now is the time of every snapshot.
var Now = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

var (
	loadRules = sync.OnceValues(func() (*catalog.Catalog, error) { return catalog.Load() })
	ago       = regexp.MustCompile(`"@[0-9hms]+"`)
)

// Rules returns the built-in catalog.
func Rules(t testing.TB) *catalog.Catalog {
	t.Helper()
	rules, err := loadRules()
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Objects parses one object from each line that is not blank.
func Objects(t testing.TB, text string) []*snapshot.Object {
	t.Helper()
	kinds := map[string]schema.GroupKind{"Lease": snapshot.Lease}
	for _, kind := range Rules(t).Kinds() {
		if _, taken := kinds[kind.Kind]; !taken {
			kinds[kind.Kind] = kind.GroupKind
		}
	}
	resolve := func(name string) schema.GroupKind {
		if kind, known := kinds[name]; known {
			return kind
		}
		return schema.ParseGroupKind(name)
	}
	var objects []*snapshot.Object
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			objects = append(objects, parse(t, line, resolve))
		}
	}
	return objects
}

// Vary is Objects after replacing pairs of old and new text, each of which must be found.
func Vary(t testing.TB, text string, pairs ...string) []*snapshot.Object {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the fixture has no %q", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return Objects(t, text)
}

func parse(t testing.TB, line string, resolve func(string) schema.GroupKind) *snapshot.Object {
	t.Helper()
	words := strings.SplitN(line+" ", " ", 3)
	text, err := yaml.YAMLToJSON([]byte(words[2]))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	text = ago.ReplaceAllFunc(text, func(match []byte) []byte {
		return []byte(`"` + Now.Add(-duration(t, string(match[2:len(match)-1]))).Format(time.RFC3339) + `"`)
	})
	var short struct {
		Age, Grace, Cluster string
		Owners              []string
		Finalizers          *[]string
		Labels, Annotations map[string]string
	}
	if err := json.Unmarshal(text, &short); err != nil {
		t.Fatalf("%s: %v", line, err)
	}

	o := &snapshot.Object{Kind: resolve(words[0]), Version: "v1", Name: words[1], Labels: short.Labels, Annotations: short.Annotations}
	if namespace, name, ok := strings.Cut(words[1], "/"); ok {
		o.Namespace, o.Name = namespace, name
	}
	o.UID, o.Created = UID(o.Kind.Kind, o.Namespace, o.Name), Now.Add(-24*time.Hour)
	if short.Age != "" {
		o.GracePeriod = duration(t, short.Grace)
		o.Deleted = Now.Add(o.GracePeriod - duration(t, short.Age))
	}
	if short.Cluster != "" {
		o.Labels = lo.Assign(o.Labels, map[string]string{upstream.ClusterNameLabel: short.Cluster})
	}
	for _, owner := range short.Owners {
		kind, name, _ := strings.Cut(owner, "/")
		ref, namespace := snapshot.Owner{Kind: resolve(kind), Version: "v1", Name: name, Blocks: true}, o.Namespace
		if known := Rules(t).Kind(ref.Kind); known != nil && known.ClusterScoped {
			namespace = ""
		}
		ref.UID = UID(ref.Kind.Kind, namespace, name)
		o.Owners = append(o.Owners, ref)
	}
	plain := []schema.GroupKind{snapshot.Namespace, snapshot.Deployment, snapshot.Secret, snapshot.Pod, snapshot.Service, snapshot.Node, {Kind: "ConfigMap"}}
	if kind := Rules(t).Kind(o.Kind); short.Finalizers != nil {
		o.Finalizers = *short.Finalizers
	} else if kind != nil && len(kind.Finalizers) > 0 && !slices.Contains(plain, o.Kind) {
		o.Finalizers = []string{strings.Replace(kind.Finalizers[0].Finalizer, "*", "", 1)}
	}
	if o.Kind == snapshot.Namespace && !strings.Contains(string(text), `"spec"`) {
		text = []byte(`{"spec":{"finalizers":["kubernetes"]},` + strings.TrimPrefix(strings.Replace(string(text), "null", `{"status":{}}`, 1), "{"))
	}
	return o.WithBody(string(text))
}

func duration(t testing.TB, text string) time.Duration {
	t.Helper()
	d, err := time.ParseDuration(cmp.Or(text, "0"))
	if err != nil {
		t.Fatal(err)
	}
	return d
}
