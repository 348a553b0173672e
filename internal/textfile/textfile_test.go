//go:build unix

package textfile

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestReadFollowsTheByteOrderMark(t *testing.T) {
	for _, saved := range []string{"é", "\xef\xbb\xbfé", "\xff\xfe\xe9\x00", "\xfe\xff\x00\xe9"} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, Replace(path, []byte(saved)))
		if got, err := Read(path); err != nil || string(got) != "é" {
			t.Errorf("Read(%q) = %q, %v", saved, got, err)
		}
	}
}

func TestOnlyInvalidBytesAreReplaced(t *testing.T) {
	// The characters straddle the ends of the reader's buffer.
	valid := "a" + strings.Repeat("é", 5000)
	for saved, want := range map[string]string{valid: valid, valid + "\xffb": valid + "\uFFFDb", "a\xc3": "a\uFFFD"} {
		if got, err := Decode([]byte(saved)); err != nil || string(got) != want {
			t.Errorf("%d bytes gave %d, want %d: %v", len(saved), len(got), len(want), err)
		}
	}
}

func TestReplaceKeepsALink(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must(t, Replace(file, []byte("old")))
	must(t, os.Symlink(file, link))
	must(t, Replace(link, []byte("new")))
	entries, _ := os.ReadDir(dir)
	if got, _ := os.ReadFile(file); string(got) != "new" || len(entries) != 2 {
		t.Errorf("the linked file holds %q, in a folder of %v", got, entries)
	}
}

func TestReplaceWritesIntoAPipe(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer pipe.Close()
	must(t, Replace(path, []byte("plan")))
	if got, _ := io.ReadAll(pipe); string(got) != "plan" {
		t.Errorf("the pipe carried %q", got)
	}
}
