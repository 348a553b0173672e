//go:build linux

package bench_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

// BenchmarkDump scans 100,000 objects beside 1 GB of logs, in the three shapes that dumps come in.
func BenchmarkDump(b *testing.B) {
	for _, shape := range []string{"files", "yaml-lists", "json-lists"} {
		b.Run(shape, func(b *testing.B) {
			dir := b.TempDir()
			writeDump(b, dir, shape, sized(100_000))
			user := product.New(b, "")
			m := measure(user, "scan", "-f", dir)
			m.Expect(0, "larch")
			// The floor decodes one manifest at a time, so a sample gives its rate.
			const sampled = 10_000
			sample := b.TempDir()
			writeDump(b, sample, shape, sampled)
			floor := timed(func() { fixture.Must(b, filepath.WalkDir(sample, decode)) })
			b.ReportMetric(1/report(b, m.took, floor*time.Duration(sized(100_000))/sampled, m.mib), "x-faster")
		})
	}
}

func decode(path string, entry fs.DirEntry, err error) error {
	if err != nil || entry.IsDir() || strings.HasSuffix(path, ".log") {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	for decoder := utilyaml.NewYAMLOrJSONDecoder(file, 4096); err == nil; {
		err = decoder.Decode(&unstructured.Unstructured{})
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

var (
	identity = regexp.MustCompile(`(?m)^  (name|namespace|uid): .*$`)
	deletion = regexp.MustCompile(`(?m)^  deletion\w+: .*\n`)
	// varying matches what differs between real siblings: ids, hashes, generated names, addresses and the minutes of a time.
	varying = regexp.MustCompile(`\b[0-9a-f]{8,}\b|-[0-9a-f]{4}\b|-[b-df-hj-np-tv-z2-9]{5}\b|\.\d+\.\d+\.\d+\b|:\d\d:\d\dZ`)
)

// templates returns live objects that an API server wrote, spelled as items of the given shape.
func templates(b *testing.B, shape string) []string {
	b.Helper()
	data, err := os.ReadFile("../../internal/source/dump/testdata/objects.yaml")
	fixture.Must(b, err)
	all := strings.Split(identity.ReplaceAllString(deletion.ReplaceAllString(string(data), ""), "  $1: x-$1-x"), "---\n")
	for i, text := range all {
		switch shape {
		case "yaml-lists":
			all[i] = "- " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ") + "\n"
		case "json-lists":
			compact, err := yaml.YAMLToJSON([]byte(text))
			var indented bytes.Buffer
			fixture.Must(b, errors.Join(err, json.Indent(&indented, compact, "        ", "    ")))
			all[i] = indented.String()
		}
	}
	return all
}

// sibling makes an object from a template, with other digits wherever one varies. Copies would compress better than real objects do.
func sibling(template string, places [][]int, random *rand.Rand) string {
	text := []byte(template)
	for _, place := range places {
		for i := place[0]; i < place[1]; i++ {
			if text[i] >= '0' && text[i] <= '9' {
				text[i] = "12345"[random.IntN(5)]
			}
		}
	}
	return string(text)
}

func writeDump(b *testing.B, dir, shape string, n int) {
	b.Helper()
	const perNamespace, logBytesPerObject = 500, 10_000
	write := func(content []byte, parts ...string) {
		path := filepath.Join(append([]string{dir, "namespaces"}, parts...)...)
		fixture.Must(b, errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, content, 0o600)))
	}
	stuck, err := os.ReadFile("../../testdata/cases/hs-azure-resource-group-gone/dump/objects.yaml")
	fixture.Must(b, err)
	write(stuck, "clusters", "stuck.yaml")

	line := []byte(`I0101 00:00:00.000000 1 controller.go:120] "Reconciling" controller="machine" reconcileID="0f1e2d3c4b5a"` + "\n")
	log, texts := bytes.Repeat(line, perNamespace*logBytesPerObject/len(line)), templates(b, shape)
	random, places := rand.New(rand.NewPCG(1, 2)), make([][][]int, len(texts))
	for i, text := range texts {
		places[i] = varying.FindAllStringIndex(text, -1)
	}
	for from := 0; from < n; from += perNamespace {
		namespace := fmt.Sprint("ns", from)
		write(log, namespace, "core", "pods", "logs", "cluster-api-7d9f8b-x2x4k-manager.log")
		var items []string
		for i := from; i < min(n, from+perNamespace); i++ {
			name, uid := fmt.Sprint("object-", i), fmt.Sprintf("%08x-1faf-44d8-b3a2-32c81221bd72", i)
			text := sibling(texts[i%len(texts)], places[i%len(texts)], random)
			text = strings.NewReplacer("x-name-x", name, "x-namespace-x", namespace, "x-uid-x", uid, "example", namespace).Replace(text)
			if items = append(items, text); shape == "files" {
				write([]byte(text), namespace, "group", fmt.Sprint("kind", i%len(texts)), name+".yaml")
			}
		}
		switch shape {
		case "yaml-lists":
			write([]byte("apiVersion: v1\nitems:\n"+strings.Join(items, "")+"kind: List\n"), namespace, "all.yaml")
		case "json-lists":
			write([]byte(`{"apiVersion": "v1", "items": [`+strings.Join(items, ",\n")+`], "kind": "List"}`), namespace, "all.json")
		}
	}
}

// BenchmarkHelp compares start-up with kubectl's.
func BenchmarkHelp(b *testing.B) {
	ours, err := product.Binary()
	fixture.Must(b, err)
	kubectl, err := checkout.Tool(b.Context(), "kubectl")
	fixture.Must(b, err)
	help := func(program string) { fixture.Must(b, exec.CommandContext(b.Context(), program, "--help").Run()) }
	compare(b, 41, func() measurement { return measurement{took: timed(func() { help(ours) })} }, func() { help(kubectl) })
}
