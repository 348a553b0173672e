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

// selfArchive is the archive of its own folder that hypershift dump leaves inside that folder.
const selfArchive = "hypershift-dump.tar.gz"

// File is a regular file. It can be read only during its visit.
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
	// Read opens the file for as long as use runs.
	Read func(use func(io.Reader) error) error
}

// Visit receives each file, and with an error each folder or archive that could not be read to its end.
type Visit func(File, error)

// Path walks a file, an archive or a folder. It fails only if there is none.
func Path(root string, visit Visit) error {
	info, err := os.Stat(root)
	if err != nil {
		return err
	}
	if info.IsDir() {
		folder(filepath.Clean(root), visit)
		return nil
	}
	f := onDisk(root)
	f.Named = true
	if !info.Mode().IsRegular() {
		f.Origin = ""
	}
	unwrap(f, visit, 0)
	return nil
}

// Stream walks what r holds, be it a file or an archive.
func Stream(name string, r io.Reader, visit Visit) {
	budget := &Budget{}
	unwrap(File{Path: name, Named: true, Budget: budget, Read: readFrom(budget.input(r))}, visit, 0)
}

func readFrom(r io.Reader) func(func(io.Reader) error) error {
	return func(use func(io.Reader) error) error { return use(r) }
}

func onDisk(name string) File {
	budget := &Budget{}
	return File{Path: filepath.ToSlash(name), Origin: name, Budget: budget, Read: func(use func(io.Reader) error) error {
		file, err := os.Open(name) //nolint:gosec // reading the user's dump is the purpose
		if err != nil {
			return err
		}
		defer file.Close()
		return use(budget.input(file))
	}}
}

// folder follows no link to a folder, so there are no loops.
func folder(dir string, visit Visit) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		visit(File{Path: filepath.ToSlash(dir)}, err)
	}
	unpacked := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.IsDir() && e.Name() == "namespaces" })
	for _, entry := range entries {
		switch name := filepath.Join(dir, entry.Name()); {
		case isClutter(entry.Name()) || (unpacked && entry.Name() == selfArchive):
		case entry.IsDir():
			folder(name, visit)
		case entry.Type().IsRegular() || linksToFile(name):
			member(onDisk(name), visit, 0)
		}
	}
}

func linksToFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func isClutter(name string) bool {
	return name == ".git" || name == "__MACOSX" || strings.HasPrefix(name, "._")
}

// member goes by the name of a file in a folder or an archive, so that logs stay unopened.
func member(f File, visit Visit, layers int) {
	name, gzipped := strings.CutSuffix(strings.ToLower(path.Base(f.Path)), ".gz")
	switch ext := path.Ext(name); {
	case ext == ".tar", ext == ".tgz", ext == ".zip":
		unwrap(f, visit, layers)
	case gzipped:
		visit(f.gunzipped(), nil)
	default:
		visit(f, nil)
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
