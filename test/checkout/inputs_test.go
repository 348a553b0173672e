package checkout

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// probe is a test that names what it depends on, and reads none of it.
const probe = `package checkout

import (
	"os"
	"testing"
)

func TestProbe(t *testing.T) {
	if _, err := Path(); err != nil {
		t.Fatal(err)
	}
	if err := DependOn(os.Getenv("PROBE_BINARY")); err != nil {
		t.Fatal(err)
	}
}
`

// This runs the real go test in a small checkout, since the rule belongs to the go command.
func TestTheTestCacheSeesTheProductChange(t *testing.T) {
	root, binary := t.TempDir(), filepath.Join(t.TempDir(), "teardown")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	write := func(path, text string) {
		t.Helper()
		if !filepath.IsAbs(path) {
			path = filepath.Join(root, path)
		}
		must(os.MkdirAll(filepath.Dir(path), 0o700))
		must(os.WriteFile(path, []byte(text), 0o600))
		// A result is not cached while one of its inputs is very new.
		long := time.Now().Add(-time.Hour)
		must(os.Chtimes(path, long, long))
	}
	for _, name := range []string{"checkout.go", "inputs.go"} {
		source, err := os.ReadFile(name)
		must(err)
		write("test/"+name, string(source))
	}
	write("test/go.mod", "module probe\n\ngo 1.24\n")
	write("test/probe_test.go", probe)
	for _, name := range []string{"hack/tool", "go.mod", "internal/engine/run.go", "dist/archive", binary} {
		write(name, "before")
	}
	cached := func() bool {
		t.Helper()
		command := exec.CommandContext(t.Context(), "go", "test", "-vet=off", ".")
		command.Dir = filepath.Join(root, "test")
		command.Env = append(command.Environ(), "GOFLAGS=", "GOWORK=off", "PROBE_BINARY="+binary)
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return strings.Contains(string(out), "(cached)")
	}

	cached()
	write("dist/archive", "afterwards")
	if !cached() {
		t.Fatal("the test ran again although none of its inputs had changed")
	}
	for _, name := range []string{"internal/engine/run.go", "internal/engine/new.go", binary} {
		write(name, "afterwards")
		if cached() {
			t.Errorf("the test passed from the cache after a change to %s", name)
		}
	}
}
