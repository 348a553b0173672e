package yamljson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

var directStyles = []string{
	"a: b\n",
	"a:\n- b\n- c: d\n  e: f\n-\n- - g\n  - h\nz:\n",
	"a:\n  - b\n  -   c: 1\n      d: -2\n",
	"- a: {}\n  b: []\n  c: null\n  d: true\n",
	"uid: 5b8da72e-1faf-44d8-b3a2-32c81221bd72\nip: 10.0.0.1\ncpu: 100m\nat: 2026-01-02T03:04:05Z\nday: 2026-01-02\nhash: 7d9f8b\n",
	"f:metadata:\n  .: {}\n  k:{\"type\":\"Ready\"}: {}\n  v:\"a/b\": {}\n",
	"\"1\": a\n'y': b\n",
	"message: one\n  two - three\n  - four\nnext: --flag=x#y\n",
	"message: 'it''s: one\n  two\n\n  three  '\n",
	"message: \"a\\tb\\n\\\"c\\\" \\\n  \\ d \\u00e9\\xe9\\U0001F600\n  e\"\n",
	"a: |\n  one\n    two\n\n  \tthree\n\nb: |-\n  # not a comment\n   \n  é \"x\" \\\n",
	"  a:\n    plain below\n",
}

var otherStyles = []string{
	"a: &x b\nc: *x\n", "a: {b: c}\n", "a: b # comment\n", "a: >\n  b\n", "a: |+\n  b\n\n", "a: |2\n   b\n",
	"a: yes\n", "a: 010\n", "a: 0x1f\n", "a: 1e3\n", "a: 1_000\n", "a: .inf\n", "a: 0b-1\n", "a: ~\n", "1: a\n",
	"a: b\na: c\n", "b: 1\na: 2\n'b': 3\n", "a: !!str b\n", "? a\n: b\n", "a:\tb\n", "a: b\u2028c\n", "a: b\n\n  c\n",
	"a: 'b\n", "a: b: c\n", "a:\n  b: c\n d: e\n", "a: b", "<<: {}\n", "a: b\n---\nc: d\n",
}

func decode(t *testing.T, text []byte) (value any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil || !json.Valid(text) {
		t.Fatalf("invalid JSON %s: %v", text, err)
	}
	return value
}

// agree fails if the direct converter accepts the text and the library reads it otherwise.
func agree(t *testing.T, text []byte) (accepted bool) {
	t.Helper()
	got, ok := new(Direct).Convert(text, nil)
	if !ok {
		return false
	}
	want, err := yaml.YAMLToJSONStrict(text)
	if err != nil {
		t.Fatalf("%q became %s, but the library says: %v", text, got, err)
	}
	if diff := cmp.Diff(decode(t, want), decode(t, got)); diff != "" {
		t.Fatalf("%q (-library +direct):\n%s", text, diff)
	}
	return true
}

func TestDirectTakesKubectlsStyleOnly(t *testing.T) {
	for _, text := range directStyles {
		if !agree(t, []byte(text)) {
			t.Errorf("%q was left to the library", text)
		}
	}
	for _, text := range otherStyles {
		if got, ok := new(Direct).Convert([]byte(text), nil); ok {
			t.Errorf("%q became %s", text, got)
		}
	}
}

var fragments = []string{
	"a", "b", "word", "a longer run of words that makes lines fold", " ", " ", "\n", ": ", ":", "- ", "-", "#", " #", "'", "\"", "\\",
	"0", "1", "e", ".", "_", "x", "true", "no", "|", "{}", "[", "é", "\t", "---", "+", "?", ",",
}

func randomText(r *rand.Rand, n int) string {
	var b strings.Builder
	for range r.IntN(n) {
		b.WriteString(fragments[r.IntN(len(fragments))])
	}
	return b.String()
}

func randomValue(r *rand.Rand, depth int) any {
	switch n := r.IntN(4); {
	case depth > 0 && n < 2:
		m := map[string]any{}
		for range r.IntN(4) {
			m["k"+randomText(r, 2)] = randomValue(r, depth-1)
		}
		return m
	case depth > 0 && n == 2:
		return []any{randomValue(r, depth-1), r.IntN(100) - 50}
	default:
		return randomText(r, 12)
	}
}

func TestDirectAgreesOnGeneratedDocuments(t *testing.T) {
	const documents = 4000
	r := rand.New(rand.NewPCG(1, 2))
	accepted := 0
	for range documents {
		text, err := yaml.Marshal(map[string]any{"root": randomValue(r, 3)})
		if err != nil {
			t.Fatal(err)
		}
		if agree(t, text) {
			accepted++
		}
		for range 10 {
			at := r.IntN(len(text))
			agree(t, fmt.Appendf(nil, "%s%s%s\n", text[:at], randomText(r, 3), text[min(len(text), at+r.IntN(4)):]))
		}
	}
	if accepted < documents/2 {
		t.Errorf("only %d of %d documents took the direct path", accepted, documents)
	}
}

func FuzzDirectAgreesWithLibrary(f *testing.F) {
	for _, text := range append(directStyles, otherStyles...) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) { agree(t, text) })
}

func TestOmit(t *testing.T) {
	got, _ := new(Direct).Convert([]byte("- big:\n    a:\n    - b\n\n    c: d\n  next: big\n"), []string{"big"})
	if want := `[{"big":{},"next":"big"}]`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLibraryRefuses(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want error
	}{
		"one long string repeated": {"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 100) + "]\n", errAliases},
		"an alias inside itself":   {"a: &a [*a]\n", errAliases},
		"endless dashes":           {strings.Repeat("- ", 20_000) + "a\n", ErrTooDeep},
		"deep brackets":            {"a: " + strings.Repeat("[", 600) + strings.Repeat("]", 600), ErrTooDeep},
		"a million values":         {"a: [" + strings.Repeat("1,", 1e6) + "]", errValues},
	} {
		if _, err := Library([]byte(test.text)); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestLibraryErrorsQuoteNoValue(t *testing.T) {
	for _, text := range []string{"a: !!int hunter2\n", "~: hunter2\n", "a: *hunter2\n", "[hunter2]: b\n", "hunter2: a\nhunter2: b\n"} {
		if _, err := Library([]byte(text)); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
