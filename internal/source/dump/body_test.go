package dump

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

func TestAPackedTextComesBackWhole(t *testing.T) {
	p := newCollector().packer
	texts := []string{"", "{}", first, second, strings.Repeat(first+third, 1000), "\xff"}
	for start := range texts {
		kind := schema.GroupKind{Kind: fmt.Sprint("Starts", start)}
		var all []packed
		for _, text := range texts[start:] {
			all = append(all, p.pack(kind, []byte(text)))
		}
		for i, text := range texts[start:] {
			if got := string(all[i].text()); got != text {
				t.Errorf("after text %d, text %d came back as %d bytes of %d", start, start+i, len(got), len(text))
			}
		}
	}
	for i := range mostDictionaries + 1 {
		if got := p.pack(schema.GroupKind{Kind: fmt.Sprint(i)}, []byte(first)); string(got.text()) != first || len(p.dictionaries) > mostDictionaries {
			t.Fatalf("kind %d: got %q, with %d dictionaries", i, got.text(), len(p.dictionaries))
		}
	}
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestARealObjectIsHeldInUnder2KiB(t *testing.T) {
	const n = 3000
	text := regexp.MustCompile(`(?m)^  deletion\w+: .*\n`).ReplaceAllString(string(must(os.ReadFile("testdata/objects.yaml"))), "")
	asYAML := strings.Split(strings.ReplaceAll(text, "\n  name: ", "\n  name: NUMBER"), "---\n")
	var yamlItems, jsonItems []string
	for _, template := range asYAML {
		json := asJSON(template)
		for i := range n / len(asYAML) {
			yamlItems = append(yamlItems, strings.ReplaceAll(template, "NUMBER", fmt.Sprint("n", i)))
			jsonItems = append(jsonItems, strings.ReplaceAll(json, "NUMBER", fmt.Sprint("n", i)))
		}
	}
	for shape, text := range map[string]string{"YAML": list(yamlItems...), "JSON": "[" + strings.Join(jsonItems, ",") + "]"} {
		before := liveHeap()
		c := read(t, "-", text).Clusters[0]
		for _, o := range objectsOf(c) {
			if o.Mentions("hunter2") || o.Kind.Kind == "Pod" && !o.Mentions("containers") {
				t.Fatalf("%s: %s does not mention what its body holds", shape, o)
			}
		}
		if each := (liveHeap() - before) / n; each > 2<<10 || len(objectsOf(c)) != n {
			t.Errorf("%s: %d objects take %d bytes each", shape, len(objectsOf(c)), each)
		}
		runtime.KeepAlive(text)
	}
	runtime.KeepAlive([]any{yamlItems, jsonItems})
}

func TestJSONReadsTheSameWhereverTheStreamBreaks(t *testing.T) {
	text := indented(list(first)) + asJSON(second) + "\n" + third + "---\n" + "[\n" + indented(machine("a/four")) + ",\n{\n\"a\": oops}]"
	for shift := range 60 {
		// The reader hands on 4,096 bytes at a time.
		padded := "#" + strings.Repeat(" ", 4096-37*shift) + "\n" + text
		_, err := Read([]string{"-"}, iotest.HalfReader(strings.NewReader(padded)))
		if want := fmt.Sprintf("line %d: not valid JSON", strings.Count(padded, "\n")+1); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("shifted by %d: got %v, want %s", shift, err, want)
		}
		got, want := read(t, "-", upTo(padded, "---\n")), read(t, "-", list(first, second, third))
		if diff := cmp.Diff(contentOf(want.Clusters[0]), contentOf(got.Clusters[0])); diff != "" {
			t.Fatalf("shifted by %d:\n%s", shift, diff)
		}
	}
}
