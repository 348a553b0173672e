package dump

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const controllerLog = `E0102 03:04:01 one machine="a/two"
E0102 03:04:02 two machine="a/two"
I0102 03:04:03 reconciling machine="a/two"
{"level":"error","name":"two","msg":"three"}
E0102 03:04:05 another machine="a/two-b" or a.two
failed to delete two.
`

var lastErrors = []string{`E0102 03:04:02 two machine="a/two"`, `{"level":"error","name":"two","msg":"three"}`, "failed to delete two."}

func TestHintsQuoteTheControllersLastErrors(t *testing.T) {
	for _, layout := range []string{
		"namespaces/NS/core/pods/logs/NAME-7d9f8b-x2x4k-manager.log",
		"image/namespaces/NS/pods/NAME-7d9f8b-x2x4k/manager/manager/logs/current.log",
		"NS/NAME-7d9f8b-x2x4k/logs.txt",
		"cluster-resources/pods/logs/NS/NAME-bcdfg-x2x4k/manager.log",
		"logs/NS/NAME/NAME-7d9f8b-x2x4k/manager.log",
	} {
		at := func(namespace, name string) string {
			return strings.NewReplacer("NS", namespace, "NAME", name).Replace(layout)
		}
		fs := files{
			"a.yaml": second + third, at("a", "cluster-api"): controllerLog,
			at("b", "cluster-api"): "error: two, in another namespace", at("a", "cluster-api-provider"): "error: two, of another controller",
		}
		archives := files{"d.zip": fs.zip(), "d.tgz": gzipped(fs.tar())}.folder(t)
		for how, d := range map[string]*Dump{
			"folder": fs.read(t), "zip": read(t, filepath.Join(archives, "d.zip"), ""), "tar.gz": read(t, filepath.Join(archives, "d.tgz"), ""),
			"pipe": read(t, "-", gzipped(fs.tar())),
		} {
			got := d.Clusters[0].Hints([]HintRequest{{"a", "cluster-api", "two"}, {"a", "cluster-api", "tw"}, {"a", "other", "two"}})
			if len(got[0]) != 1 || len(got[1]) != 1 || len(got[1][0].Lines)+len(got[2]) > 0 || !strings.HasSuffix(got[0][0].File, at("a", "cluster-api")) {
				t.Fatalf("%s, %s: got %q", layout, how, got)
			}
			if diff := cmp.Diff(lastErrors, got[0][0].Lines); diff != "" {
				t.Errorf("%s, %s: %s", layout, how, diff)
			}
		}
	}
}

func TestLogsAreReadOnlyForHints(t *testing.T) {
	const log = "namespaces/a/core/pods/logs/capi-7d9f8b-x2x4k-manager.log"
	dir := files{"a.yaml": second, log: "error: two, before"}.folder(t)
	d := read(t, dir, "")
	padding := strings.Repeat("é ", 2000)
	check(os.WriteFile(filepath.Join(dir, log), []byte("error "+padding+"two after "+strings.Repeat(padding, 100)), 0o600))
	lines := d.Clusters[0].Hints([]HintRequest{{"a", "capi", "two"}})[0][0].Lines
	if len(lines) != 1 || !strings.Contains(lines[0], "two after") || len(lines[0]) > hintLineLength+2*len("…") {
		t.Errorf("got %q", lines)
	}
}

func TestPipedLogsKeepTheirEndsInBoundedMemory(t *testing.T) {
	fs := files{"a.yaml": second}
	log := strings.Repeat("error "+strings.Repeat("x", 1000)+"\n", 300) + "error: two\n"
	for i := range 150 {
		fs["a/capi-"+strings.Repeat("7", i+1)+"/logs.txt"] = log
	}
	d := read(t, "-", fs.tar())
	kept := 0
	for _, log := range d.Clusters[0].gathered.logs {
		kept += len(strings.Join(log.kept, ""))
	}
	if got := d.Clusters[0].Hints([]HintRequest{{"a", "capi", "two"}})[0]; kept > keptInAll || len(got) != hintFiles || len(got[0].Lines) != 1 {
		t.Errorf("kept %d bytes, got %q", kept, got)
	}
}
