package walk

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"testing"
)

// skipper opens no file.
type skipper struct{ err error }

func (*skipper) Visit(File)               {}
func (s *skipper) Fail(_ File, err error) { s.err = err }

func TestAFileThatIsSkippedCountsAgainstTheBudget(t *testing.T) {
	const size = 1 << 20
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	members := tar.NewWriter(compressed)
	headerErr := members.WriteHeader(&tar.Header{Name: "a.bin", Size: size})
	_, err := members.Write(make([]byte, size))
	if err := errors.Join(headerErr, err, members.Close(), compressed.Close()); err != nil {
		t.Fatal(err)
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }
	for left, want := range map[int64]error{2 * size: nil, size / 2: ErrBomb} {
		var visitor skipper
		unwrap(File{Path: "a.tgz", Budget: &Budget{expanded: expandedAllowance - left}, Open: open}, &visitor, 0)
		if !errors.Is(visitor.err, want) {
			t.Errorf("with %d bytes left: got %v, want %v", left, visitor.err, want)
		}
	}
}
