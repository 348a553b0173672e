// Package walk visits the files in folders and archives. Archives are streamed,
// never unpacked, and a file is opened only if the visitor asks.
package walk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// hypershift dump leaves an archive of the folder inside the folder.
const selfArchive = "hypershift-dump.tar.gz"

// File is a regular file. It can be opened only during its visit.
type File struct {
	// Path has slashes, and continues from an archive's path into the archive.
	Path string
	// Origin is the file on disk to walk for this one again, or empty if it came through a pipe.
	Origin string
	// Named is true if the user gave this very file.
	Named bool
	// Archive is the path of the innermost archive that holds the file, if any.
	Archive string
	Budget  *Budget
	Open    func() (io.ReadCloser, error)
}

// Visitor receives what a walk finds.
type Visitor interface {
	Visit(File)
	// Fail reports a folder or an archive that could not be read to its end.
	Fail(File, error)
}

// Path walks a file, an archive or a folder. It fails only if there is none.
func Path(root string, v Visitor) error {
	info, err := os.Stat(root)
	if err != nil {
		return err
	}
	if info.IsDir() {
		folder(filepath.Clean(root), v)
		return nil
	}
	f := onDisk(root)
	if f.Named = true; !info.Mode().IsRegular() {
		f.Origin = ""
	}
	unwrap(f, v, 0)
	return nil
}

// Again walks a File's Origin once more, giving its files the same paths.
func Again(origin string, v Visitor) {
	f := onDisk(origin)
	f.Named = true
	unwrap(f, v, 0)
}

// Stream walks what r holds, be it a file or an archive.
func Stream(name string, r io.Reader, v Visitor) {
	unwrap(File{Path: name, Named: true, Open: func() (io.ReadCloser, error) { return keepOpen(r), nil }}, v, 0)
}

type borrowedFile struct{ *os.File }

func (borrowedFile) Close() error { return nil }

// keepOpen preserves random access, which a zip needs, where stdin is redirected from a file.
func keepOpen(r io.Reader) io.ReadCloser {
	if f, ok := r.(*os.File); ok {
		return borrowedFile{f}
	}
	return io.NopCloser(r)
}

func onDisk(name string) File {
	return File{Path: filepath.ToSlash(name), Origin: name, Open: func() (io.ReadCloser, error) {
		return os.Open(name) //nolint:gosec // reading the user's dump is the purpose
	}}
}

func folder(dir string, v Visitor) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		v.Fail(File{Path: filepath.ToSlash(dir)}, err)
	}
	unpacked := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.IsDir() && e.Name() == "namespaces" })
	for _, entry := range entries {
		switch name := filepath.Join(dir, entry.Name()); {
		case isClutter(entry.Name()) || (unpacked && entry.Name() == selfArchive):
		case entry.IsDir():
			folder(name, v)
		case entry.Type().IsRegular() || linksToFile(entry, name):
			member(onDisk(name), v, 0)
		}
	}
}

// Links to folders are not followed, so there are no loops.
func linksToFile(entry fs.DirEntry, name string) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return false
	}
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func isClutter(name string) bool {
	return name == ".git" || name == "__MACOSX" || strings.HasPrefix(name, "._")
}

// member goes by the name of a file in a folder or an archive, so that logs stay unopened.
func member(f File, v Visitor, layers int) {
	name := strings.ToLower(path.Base(f.Path))
	switch path.Ext(strings.TrimSuffix(name, ".gz")) {
	case ".tar", ".tgz", ".zip":
		unwrap(f, v, layers)
	default:
		if strings.HasSuffix(name, ".gz") {
			f = gunzipOnOpen(f)
		}
		v.Visit(f)
	}
}

// Cause strips the operation and path from an error, for a message that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errArchiveCut
	}
	return err
}
