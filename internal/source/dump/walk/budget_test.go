package walk

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"testing"
)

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
	for left, want := range map[int64]error{2 * size: nil, size / 2: ErrBomb} {
		var got error
		file := File{Path: "a.tgz", Budget: &Budget{expanded: expandedAllowance - left}, Read: readFrom(bytes.NewReader(archive.Bytes()))}
		unwrap(file, func(_ File, err error) { got = err }, 0)
		if !errors.Is(got, want) {
			t.Errorf("with %d bytes left: got %v, want %v", left, got, want)
		}
	}
}
