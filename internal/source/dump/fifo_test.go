//go:build unix

package dump

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestFIFOIsReadOnlyWhenNamed(t *testing.T) {
	dir := files{"a.yaml": second}.folder(t)
	fifo := filepath.Join(dir, "pipe.yaml")
	check(syscall.Mkfifo(fifo, 0o600))
	if d := read(t, dir, ""); len(names(d.Clusters[0])) != 1 || len(d.Gaps) > 0 {
		t.Errorf("in a folder: got %q, gaps %q", names(d.Clusters[0]), d.Gaps)
	}

	go func() {
		check(os.WriteFile(fifo, []byte(files{"a.yaml": second, "a/capi-7d9f8b-x2x4k/logs.txt": "error: two"}.tar()), 0o600))
	}()
	d := read(t, fifo, "")
	if got := d.Clusters[0].Hints([]HintRequest{{"a", "capi", "two"}})[0]; len(got) != 1 || len(got[0].Lines) != 1 {
		t.Errorf("named: got hints %q", got)
	}
}
