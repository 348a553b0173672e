package dump

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func contentOf(c *Cluster) (all []any) {
	for _, o := range objectsOf(c) {
		var value any
		check(json.Unmarshal(must(o.MarshalJSON()), &value))
		all = append(all, value)
	}
	return all
}

// created marks an object as one that an API server wrote, whose body is converted only when it is read.
const created = `  creationTimestamp: "2026-01-01T00:00:00Z"`

var (
	first = machine("a/one", `  deletionTimestamp: "2026-01-02T03:04:05Z"`, "  finalizers: [x]",
		`  managedFields: [{manager: capi, fieldsV1: {"f:metadata": {"f:finalizers": {'v:"x"': {}}}}}]`,
		`status: {message: "a \"}] b\n---\n- c é\\", items: [1]}`)
	second = machine("a/two", created, "spec: {providerID: 'aws:///i-1'}")
	third  = object("v1", "Secret", "b/three", created, "  annotations: {note: hunter2}", "data: {password: hunter2}")
)

func forms() map[string]string {
	const capi = "cluster.x-k8s.io/v1beta2"
	all, documents := list(first, second, third), first+"---\n"+second+"---\n"+third
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
		return must(unicode.UTF16(order, mark).NewEncoder().String(text))
	}
	watch := func(kind, o string) string { return `{"type":"` + kind + `","object":` + asJSON(o) + "}\n" }
	typed := typedList(capi, "Machine", first, second) + typedList("v1", "Secret", third)
	return map[string]string{
		"list":                    all,
		"list with indented dash": "kind: List\nitems:\n  " + strings.ReplaceAll(sequence(first, second, third), "\n", "\n  "),
		"documents":               documents,
		"documents with marks":    "%YAML 1.1\n--- # one\n" + first + "...\n---\n---\n# two\n" + second + "--- " + asJSON(third) + "\n---",
		"no final newline":        strings.TrimSpace(documents),
		"appended objects":        first + second + third,
		"appended lists":          list(first) + "\n" + list() + list(second, third),
		"comments between":        list(first) + "# kubectl get\n\n" + strings.Replace(list(second, third), "\n- ", "\n# next\n- ", 2),
		"appended YAML and JSON":  first + indented(list(second)) + third,
		"typed lists":             typed,
		"typed lists in JSON":     indented(typedList(capi, "Machine", first, second)) + asJSON(typedList("v1", "Secret", third)),
		"bare sequence":           sequence(first, second) + third,
		"bare array":              indented(sequence(first, second, third)),
		"array of lists":          asJSON(sequence(typedList(capi, "Machine", first, second), list(third))),
		"JSON list":               indented(all),
		"JSON Lines":              asJSON(first) + "\n" + asJSON(second) + "\n" + asJSON(third) + "\n",
		"concatenated JSON":       asJSON(first) + asJSON(second) + " " + asJSON(third),
		"flow style":              "---\n{\n  apiVersion: \"v1\",\n  items: [" + asJSON(first) + ", " + asJSON(second) + "," + asJSON(third) + ",],\n  kind: \"List\",\n}\n",
		"appended to flow style":  "{\n  kind: List, items: [" + asJSON(first) + "]\n}\n" + second + third,
		"watch events": watch("ADDED", first) + watch("MODIFIED", second) + watch("ADDED", machine("a/brief")) +
			watch("DELETED", machine("a/brief")) + `{"type":"BOOKMARK","object":{"kind":"Machine","metadata":{}}}` + watch("ADDED", third),
		"warning on top":    "Warning: v1beta1 Machine is deprecated: use v1beta2\nI0102 03:04:05.678 1 request.go:1] Waited\n" + all,
		"warning over JSON": "[me@host ~]$ kubectl get -o json\nWarning: deprecated\n" + indented(all),
		"messages between":  list(first) + "No resources found in a namespace.\n$ kubectl get\nWarning: old\n" + list(second, third),
		"cluster-info": indented(list(first)) + "==== START logs for container c of pod a/p ====\n{\"level\": \nkind: x\n==== END logs for container c of pod a/p ====\n" +
			indented(list(second, third)),
		"an anchor in an item":    strings.Replace(all, "kind: Machine", "kind: &k Machine", 1),
		"indented whole":          "    " + strings.ReplaceAll(all, "\n", "\n    "),
		"time as PyYAML writes":   strings.Replace(all, `"2026-01-02T03:04:05Z"`, "2026-01-02 03:04:05+00:00", 1),
		"time with a bare offset": strings.Replace(all, "03:04:05Z", "08:34:05+0530", 1),
		"CRLF":                    strings.ReplaceAll(all, "\n", "\r\n"),
		"BOM on each output":      "\uFEFF" + list(first) + "\uFEFF" + indented(list(second, third)),
		"UTF-16LE":                utf16(unicode.LittleEndian, unicode.UseBOM, strings.ReplaceAll(all, "\n", "\r\n")),
		"UTF-16BE":                utf16(unicode.BigEndian, unicode.UseBOM, indented(all)),
		"gzip":                    gzipped(all),
		"tar":                     files{"x/a.yaml": first, "x/b.json": asJSON(list(second, third)), "x/._a.yaml": "\x00"}.tar(),
		"tar.gz":                  gzipped(files{"a.yml": all}.tar()),
		"zip":                     files{`x\a.YAML`: all, "__MACOSX/a.yaml": "\x00"}.zip(),
		"tar.gz in a zip":         files{"hypershift-dump.tar.gz": gzipped(files{"a.yaml.gz": gzipped(all)}.tar())}.zip(),
		"zip in a tar":            files{"a.zip": files{"out.txt": all}.zip()}.tar(),
	}
}

func TestEveryFormGivesTheSameObjects(t *testing.T) {
	reference := read(t, "-", list(first, second, third)).Clusters[0]
	if diff := cmp.Diff([]string{"Machine.cluster.x-k8s.io a/one", "Machine.cluster.x-k8s.io a/two", "Secret b/three"}, names(reference)); diff != "" {
		t.Fatal(diff)
	}
	want := contentOf(reference)
	if text := fmt.Sprint(want); strings.Contains(text, "hunter2") || !strings.Contains(text, "manager:capi") {
		t.Fatalf("a Secret's content was kept, or a finalizer's manager was not: %s", text)
	}
	for name, text := range forms() {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join(files{"dump": text}.folder(t), "dump")
			redirected := must(os.Open(file))
			defer redirected.Close()
			for how, source := range map[string]struct {
				path  string
				stdin io.Reader
			}{"file": {file, nil}, "redirect": {"-", redirected}, "slow pipe": {"-", iotest.OneByteReader(strings.NewReader(text))}} {
				d, err := Read([]string{source.path}, source.stdin)
				if err != nil {
					t.Fatalf("%s: %v", how, err)
				}
				if diff := cmp.Diff(want, contentOf(d.Clusters[0])); diff != "" || len(d.Gaps) > 0 {
					t.Errorf("%s: gaps %q, objects (-want +got):\n%s", how, d.Gaps, diff)
				}
			}
		})
	}
}

func TestListsLongerThanTheBuffers(t *testing.T) {
	const n = 500
	var objects []string
	template := machine("a/NAME", `status: {message: "\\\"`+strings.Repeat(`x\\`, 50)+`"}`)
	for i := range n {
		objects = append(objects, strings.ReplaceAll(template, "NAME", fmt.Sprint("m", i)))
	}
	for _, text := range []string{list(objects...), asJSON(list(objects...))} {
		if got := len(objectsOf(read(t, "-", text).Clusters[0])); got != n {
			t.Errorf("read %d of %d", got, n)
		}
	}
}

func TestAppendedObjectKeepsKeysBeforeAPIVersion(t *testing.T) {
	c := read(t, "-", second+object("discovery.k8s.io/v1", "EndpointSlice", "a/s", "addressType: IPv4")).Clusters[0]
	slice, _ := get(c, "EndpointSlice.discovery.k8s.io a/s")
	before, _ := get(c, "Machine.cluster.x-k8s.io a/two")
	if slice.Text("addressType") != "IPv4" || before.Field("addressType").Exists() {
		t.Errorf("got %s and %s", before.Body(), slice.Body())
	}
}

func TestOtherFilesArePassedOver(t *testing.T) {
	dir := files{
		"a.yaml": second, "README.txt": "see a.yaml", "core": "\x7fELF\x00", "chart.png": "\x89PNG", "a.log": "apiVersion: v1\n[",
		"expect.json": `{"target": "x"}`, "pods-errors.json": `["forbidden"]`, "none.json": "[]", "null.json": "null",
		"schema.json":     `{"kind": "array", "items": {"enum": [1, 2]}}`,
		"version.yaml":    "apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\nmetadata: {}\nspec: {}\n",
		"kubeconfig.yaml": "apiVersion: v1\nkind: Config\nclusters: []\n", "Chart.yaml": "apiVersion: v2\nname: x\n", ".git/a.yaml": "{",
	}.folder(t)
	check(os.Symlink(dir, filepath.Join(dir, "loop")))
	check(os.Symlink("self.yaml", filepath.Join(dir, "self.yaml")))
	check(os.Symlink(os.DevNull, filepath.Join(dir, "device.yaml")))
	check(os.Symlink(filepath.Join(files{"b": third}.folder(t), "b"), filepath.Join(dir, "linked.yaml")))
	d := read(t, dir, "")
	if diff := cmp.Diff([]string{"Machine.cluster.x-k8s.io a/two", "Secret b/three"}, names(d.Clusters[0])); diff != "" || len(d.Gaps) > 0 {
		t.Errorf("gaps %q, objects:\n%s", d.Gaps, diff)
	}
}

// FuzzRead's seeds are every form and every small bad input.
func FuzzRead(f *testing.F) {
	for _, text := range forms() {
		f.Add([]byte(text))
	}
	for _, test := range badInputs() {
		if len(test.text) < 4<<10 {
			f.Add([]byte(test.text))
		}
	}
	f.Add(must(os.ReadFile(storedCapture)))
	f.Fuzz(func(t *testing.T, input []byte) {
		d, err := Read([]string{"-"}, strings.NewReader(string(input)))
		if err != nil {
			if !strings.HasPrefix(err.Error(), stdinName) {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		s := d.Clusters[0].Snapshot
		s.Everything()
		var capture strings.Builder
		if err := Write(&capture, s, d.Clusters[0].CapturedAt, Subject{}); err == nil {
			read(t, "-", capture.String())
		}
	})
}
