package dump

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/snapshot"
)

type files map[string]string

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

// object writes a manifest as kubectl does. id is "name" or "namespace/name";
// more holds further metadata, indented, and then further fields.
func object(apiVersion, kind, id string, more ...string) string {
	text := "apiVersion: " + apiVersion + "\nkind: " + kind + "\nmetadata:\n"
	namespace, name, ok := strings.Cut(id, "/")
	if ok {
		text += "  namespace: " + namespace + "\n"
	} else {
		name = id
	}
	text += "  name: " + name + "\n  uid: uid-" + name + "\n" + strings.Join(more, "\n")
	return string(must(yaml.JSONToYAML([]byte(asJSON(text)))))
}

func machine(id string, more ...string) string {
	return object("cluster.x-k8s.io/v1beta2", "Machine", id, more...)
}

func secret(id string) string {
	return object("v1", "Secret", id, "  annotations: {note: hunter2}", "data: {password: hunter2}")
}

func upTo(text, mark string) string {
	before, _, _ := strings.Cut(text, mark)
	return before
}

func asJSON(text string) string { return string(must(yaml.YAMLToJSON([]byte(text)))) }

func indented(text string) string {
	var out bytes.Buffer
	check(json.Indent(&out, []byte(asJSON(text)), "", "    "))
	return out.String() + "\n"
}

func sequence(objects ...string) (text string) {
	for _, o := range objects {
		text += "- " + strings.ReplaceAll(strings.TrimSuffix(o, "\n"), "\n", "\n  ") + "\n"
	}
	return text
}

func list(objects ...string) string { return typedList("v1", "", objects...) }

// typedList strips the items' kinds, as the API server does, unless kind is empty.
func typedList(apiVersion, kind string, objects ...string) string {
	items := " []\n"
	if len(objects) > 0 {
		items = "\n" + sequence(objects...)
	}
	if kind != "" {
		items = strings.NewReplacer("- apiVersion: "+apiVersion+"\n  ", "- ", "  kind: "+kind+"\n", "", "- apiVersion: "+apiVersion+"\n", "").Replace(items)
		items = strings.ReplaceAll(items, "- kind: "+kind+"\n  ", "- ")
	}
	return "apiVersion: " + apiVersion + "\nitems:" + items + "kind: " + kind + "List\nmetadata:\n  resourceVersion: \"\"\n"
}

func (fs files) folder(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range fs {
		name = filepath.Join(dir, name)
		check(os.MkdirAll(filepath.Dir(name), 0o750))
		check(os.WriteFile(name, []byte(text), 0o600))
	}
	return dir
}

func (fs files) tar() string {
	var out strings.Builder
	w := tar.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(fs)) {
		check(w.WriteHeader(&tar.Header{Name: "./" + name, Size: int64(len(fs[name])), Mode: 0o600}))
		must(io.WriteString(w, fs[name]))
	}
	check(w.Close())
	return out.String()
}

func (fs files) zip() string {
	var out strings.Builder
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(fs)) {
		must(io.WriteString(must(w.Create(name)), fs[name]))
	}
	check(w.Close())
	return out.String()
}

func gzipped(text string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	must(io.WriteString(w, text))
	check(w.Close())
	return out.String()
}

func (fs files) read(t *testing.T) *Dump {
	t.Helper()
	return read(t, fs.folder(t), "")
}

func read(t *testing.T, path, stdin string) *Dump {
	t.Helper()
	d, err := Read([]string{path}, strings.NewReader(stdin))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func objectsOf(c *Cluster) (all []*snapshot.Object) {
	for _, l := range c.Snapshot.Lists() {
		all = append(all, l.Objects...)
	}
	return all
}

func names(c *Cluster) (all []string) {
	for _, o := range objectsOf(c) {
		all = append(all, o.Kind.String()+" "+strings.TrimPrefix(o.Namespace+"/"+o.Name, "/"))
	}
	slices.Sort(all)
	return all
}

func get(c *Cluster, ref string) (*snapshot.Object, snapshot.Presence) {
	kind, id, _ := strings.Cut(ref, " ")
	namespace, name, ok := strings.Cut(id, "/")
	if !ok {
		namespace, name = "", id
	}
	return c.Snapshot.Get(schema.ParseGroupKind(kind), namespace, name)
}
