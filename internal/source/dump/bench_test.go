//go:build unix

package dump

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
)

var benchObjects = flag.Int("objects", 5000, "objects in the benchmark's dump; each brings 10 kB of logs")

// BenchmarkRead times Read and, in the same run, decoding every manifest with
// apimachinery's reader. The objects in testdata were written by an API server,
// but for the Pod, which is modelled on a control plane's.
func BenchmarkRead(b *testing.B) {
	for _, shape := range []string{"file-per-object", "yaml-list", "json-list"} {
		b.Run(shape, func(b *testing.B) {
			dir := b.TempDir()
			writeBenchDump(dir, shape, *benchObjects)
			var ours, floor cost
			var peak uint64
			for b.Loop() {
				peak = peakMemory(func() {
					ours.add(func() {
						if got := len(objectsOf(must(Read([]string{dir}, nil)).Clusters[0])); got != *benchObjects {
							b.Fatalf("read %d objects", got)
						}
					})
				})
				floor.add(func() { decodeAll(dir) })
			}
			b.ReportMetric(float64(ours.wall)/float64(b.N), "ns/op")
			b.ReportMetric(float64(floor.wall)/float64(ours.wall), "x-faster")
			b.ReportMetric(float64(floor.cpu)/float64(ours.cpu), "x-less-cpu")
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
		})
	}
}

type cost struct{ wall, cpu time.Duration }

func (c *cost) add(work func()) {
	cpuTime := func() time.Duration {
		var usage syscall.Rusage
		check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start, startCPU := time.Now(), cpuTime()
	work()
	c.wall, c.cpu = c.wall+time.Since(start), c.cpu+cpuTime()-startCPU
}

// peakMemory returns the most that the runtime held of the system's memory.
func peakMemory(work func()) (peak uint64) {
	runtime.GC()
	debug.FreeOSMemory()
	done := make(chan struct{})
	go func() { work(); close(done) }()
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for running := true; running; {
		select {
		case <-done:
			running = false
		case <-time.After(20 * time.Millisecond):
		}
		metrics.Read(samples)
		peak = max(peak, samples[0].Value.Uint64()-samples[1].Value.Uint64())
	}
	return peak
}

func decodeAll(dir string) {
	check(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || isLog(path) {
			return err
		}
		f := must(os.Open(path))
		defer f.Close()
		for decoder := yaml.NewYAMLOrJSONDecoder(f, 4096); ; {
			if err := decoder.Decode(&unstructured.Unstructured{}); errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
		}
	}))
}

func writeBenchDump(dir, shape string, n int) {
	const perNamespace, logBytesPerObject = 500, 10_000
	templates := strings.Split(string(must(os.ReadFile("testdata/objects.yaml"))), "---\n")
	identity := regexp.MustCompile(`(?m)^  (name|namespace|uid): .*$`)
	var kinds []string
	for i, text := range templates {
		kinds = append(kinds, strings.ToLower(gjson.Get(asJSON(text), "kind").Str))
		text = identity.ReplaceAllString(text, "  $1: x-$1-x")
		switch templates[i] = text; shape {
		case "yaml-list":
			templates[i] = sequence(text)
		case "json-list":
			templates[i] = "        " + strings.ReplaceAll(strings.TrimSpace(indented(text)), "\n", "\n        ")
		}
	}
	create := func(parts ...string) *os.File {
		name := filepath.Join(append([]string{dir, "namespaces"}, parts...)...)
		check(os.MkdirAll(filepath.Dir(name), 0o750))
		return must(os.Create(name))
	}
	for from := 0; from < n; from += perNamespace {
		namespace := fmt.Sprint("ns", from)
		// Sparse, since neither side opens it.
		log := create(namespace, "core", "pods", "logs", "capi-7d9f8b-x2x4k-manager.log")
		check(errors.Join(log.Truncate(perNamespace*logBytesPerObject), log.Close()))
		var items []string
		for i := from; i < min(n, from+perNamespace); i++ {
			name := fmt.Sprint("object-", i)
			text := strings.NewReplacer("x-name-x", name, "x-namespace-x", namespace, "x-uid-x", fmt.Sprintf("%08x-1faf-44d8-b3a2-32c81221bd72", i)).Replace(templates[i%len(templates)])
			if items = append(items, text); shape == "file-per-object" {
				writeAndClose(create(namespace, "group", kinds[i%len(kinds)], name+".yaml"), text)
			}
		}
		switch shape {
		case "yaml-list":
			writeAndClose(create(namespace, "all.yaml"), "apiVersion: v1\nitems:\n"+strings.Join(items, "")+"kind: List\n")
		case "json-list":
			writeAndClose(create(namespace, "all.json"), `{"apiVersion": "v1", "items": [`+strings.Join(items, ",\n")+`], "kind": "List"}`)
		}
	}
}

func writeAndClose(f *os.File, text string) {
	must(f.WriteString(text))
	check(f.Close())
}
