package dump

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/source/dump/walk"
)

type badInput struct{ name, text, cause string }

func badInputs() []badInput {
	all := list(first, second, third)
	laughs := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		laughs += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	nested := all
	for range 10 {
		nested = files{"a.zip": nested}.zip()
	}
	archive := files{"a.yaml": second, "b.yaml": third}
	return []badInput{
		{"empty", "", "it is empty"},
		{"blank", "\n  \n---\n# nothing\n", "it is empty"},
		{"prose", "Dear support,\nplease help.\n", "no Kubernetes objects"},
		{"other JSON", `{"a": 1}`, "no Kubernetes objects"},
		{"binary", "\x7fELF\x02\x00\x00", "binary"},
		{"table", "NAME   PHASE      AGE\none    Deleting   3h\n", "kubectl table"},
		{"table in JSON", `{"kind":"Table","apiVersion":"meta.k8s.io/v1","columnDefinitions":[],"rows":[]}`, "kubectl table"},
		{"describe", "Name:         one\nNamespace:    a\nLabels:       a=b\n              c: d\nSpec:\n  X:  y\n", "describe"},
		{"kubectl's error", "Error from server (Forbidden): machines is forbidden\n", "Forbidden"},
		{"the server's error", `{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","reason":"Forbidden","code":403}`, "403 Forbidden"},
		{"list cut at a line's end", upTo(all, "  spec:"), "cut short"},
		{"list cut in its kind", upTo(all, "st\nmetadata"), "cut short"},
		{"object cut before its name", upTo(first, "  name:"), "cut short"},
		{"cut JSON", indented(all)[:900], "cut short"},
		{"syntax error", second + "---\napiVersion: v1\nkind: Pod\nmetadata:\n  name: a: b\n", "line 14: not valid YAML"},
		{"repeated key", first + "  message: other\n", "a key appears twice"},
		{"a stray line", second + "oops\n", "not valid YAML"},
		{"object cut in a string", second + `status: "ab`, "not valid YAML"},
		{"JSON syntax error", "{\n  \"kind\": \"List\",\n  \"items\": [\n    {\"a\": hunter2}\n  ]\n}\n", "line 4: not valid JSON"},
		{"UTF-16 with no mark", strings.Join(strings.Split(all, ""), "\x00") + "\x00", "byte order mark"},
		{"UTF-16 after UTF-8", all + strings.Join(strings.Split(all, ""), "\x00"), "byte order mark"},
		{"CR alone", strings.ReplaceAll(second+"---\n"+third, "\n", "\r"), "carriage return"},
		{"alias bomb in a body", second + laughs, "alias bomb"},
		{"an alias of another item's anchor", "- a: &a 1\n- a: *a\n", "no anchor in its own object"},
		{"deep JSON", `{"a":` + strings.Repeat("[", 600) + strings.Repeat("]", 600) + "}", "nested"},
		{"deep YAML", "a: " + strings.Repeat("[", 600) + strings.Repeat("]", 600), "nested"},
		{"an alias inside itself", "a: &a [*a]\n", "alias bomb"},
		{"one long string repeated", "a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 100) + "]\n", "alias bomb"},
		{"a million values", "a: [" + strings.Repeat("1,", 1e6) + "]", "400000 values"},
		{"bad time", machine("a/m", "  deletionTimestamp: yesterday"), "deletionTimestamp"},
		{"a time with no zone", machine("a/m", "  deletionTimestamp: '2026-01-02 03:04:05'"), "deletionTimestamp"},
		{"mistyped kind", object("v1", "Namespace.", "a"), "spelled"},
		{"kind in lower case", object("v1", "namespace", "a"), "spelled"},
		{"no kinds", `[{"metadata":{"name":"a","uid":"u"}}]`, "name no apiVersion and kind"},
		{"endless JSON", strings.Repeat("[", 1e6), "nested"},
		{"endless JSON objects", strings.Repeat(`{"a":`, 1e6), "nested"},
		{"endless YAML", "a:\n" + strings.Repeat("- ", 1e5) + "b\n", "nested"},
		{"alias bomb", laughs, "alias bomb"},
		{"cut tar", archive.tar()[:1024], "cut short"},
		{"cut tar.gz", gzipped(archive.tar())[:200], "cut short"},
		{"cut zip", archive.zip()[:300], "cut short"},
		{"nested archives", nested, "nested"},
		{"zstd", "\x28\xb5\x2f\xfd....", "unpack it"},
		{"newer capture", `{"apiVersion":"teardown.dev/v2","kind":"Snapshot","lists":7}`, "upgrade teardown"},
		{"edited capture", `{"apiVersion":"teardown.dev/v1alpha1","kind":"Snapshot","lists":[{"kind":"Pod","count":1}],"items":[]}`, "do not match"},
	}
}

func expectError(t *testing.T, test badInput) {
	t.Helper()
	file := filepath.Join(files{"input": test.text}.folder(t), "input")
	_, err := Read([]string{file}, nil)
	if err == nil || !strings.HasPrefix(err.Error(), filepath.ToSlash(file)) || !strings.Contains(err.Error()[len(file):], test.cause) || !strings.Contains(err.Error(), "; ") {
		t.Errorf("%s: want the file, %q and a next step; got %v", test.name, test.cause, err)
	}
}

func TestBadInputNamesFileCauseAndNextStep(t *testing.T) {
	for _, test := range badInputs() {
		expectError(t, test)
	}
}

func TestErrorsQuoteNoValue(t *testing.T) {
	for _, text := range []string{
		"a: !!int hunter2\n", "a: 1\n~: hunter2\n", "a: *hunter2\n", "a: 1\n[hunter2]: b\n", "a:\n  hunter2: a\n  hunter2: b\n", `{"a": hunter2}`,
	} {
		if _, err := Read([]string{"-"}, strings.NewReader(text)); err == nil || strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), "'h'") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestBombs(t *testing.T) {
	// Concatenated gzip members are one stream, so a bomb costs nothing to make.
	repeat := func(text string) string {
		return strings.Repeat(gzipped(strings.Repeat(text, (1<<20)/len(text))), 4096)
	}
	for _, test := range []badInput{
		{"one line", repeat("a"), "larger than"},
		{"one string", gzipped(`{"a":"`) + repeat("a"), "larger than"},
		{"one document", gzipped("a: |\n") + repeat("  "+strings.Repeat("a", 61)+"\n"), "larger than"},
		{"prose", repeat("A\n"), "neither YAML nor JSON"},
		{"other documents", repeat("{}"), "no Kubernetes objects"},
	} {
		expectError(t, test)
	}
}

func TestTextAndObjectsCountAgainstAnArchivesBudget(t *testing.T) {
	const allowance, left = 128 << 20, 64 << 10
	const pod = `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a"}}`
	for text, want := range map[string]error{
		strings.Repeat(pod, 10):             nil,
		strings.Repeat(pod, 100):            walk.ErrBomb,
		strings.Repeat("#\n", left) + third: walk.ErrBomb,
	} {
		budget := &walk.Budget{}
		check(budget.Charge(allowance - left))
		c := newCollector()
		c.visit(walk.File{Path: "a.yaml", Budget: budget, Read: func(use func(io.Reader) error) error { return use(strings.NewReader(text)) }}, nil)
		if err := c.verdict(nil); !errors.Is(err, want) {
			t.Errorf("%d bytes: got %v, want %v", len(text), err, want)
		}
	}
}

func TestNoCutOfAListPassesForWhole(t *testing.T) {
	for _, text := range []string{list(first, second, third), indented(list(first, second)), gzipped(files{"a.yaml": first, "b.yaml": third}.tar())} {
		want := len(names(read(t, "-", text).Clusters[0]))
		for end := range len(text) {
			if d, err := Read([]string{"-"}, strings.NewReader(text[:end])); err == nil && len(names(d.Clusters[0])) != want {
				t.Fatalf("read %q from %q", names(d.Clusters[0]), text[:end])
			}
		}
	}
}

func TestReadingStopsWhenTooMuchIsHeld(t *testing.T) {
	c := newCollector()
	c.room = 2 * heldPerObject
	check(walk.Path(files{"a.yaml": third, "b.yaml": first, "c.yaml": second}.folder(t), c.visit))
	if err := c.verdict(nil); !errors.Is(err, errTooMuch) || !strings.Contains(err.Error(), "b.yaml") || len(c.clusters[clusterID{}].sources) != 2 {
		t.Errorf("got %v", err)
	}
}

func TestPathsThatHoldNothing(t *testing.T) {
	for want, path := range map[string]string{"check the path": filepath.Join(t.TempDir(), "none"), "no Kubernetes objects": files{"a.txt": "a"}.folder(t)} {
		if _, err := Read([]string{path}, nil); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
