package walk

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/samber/lo"
)

const (
	// maxLayers counts each compression and each archive, so a tar.gz is two.
	maxLayers = 6
	// A zip's index is at its end, so one that cannot be sought in is held in memory.
	maxStreamedZip = 128 << 20
	tarBlock       = 512
)

var (
	errArchiveCut = errors.New("the archive ends early, so it was cut short")
	errZipIndex   = errors.New("the zip has no index, so it was cut short")
	errLayers     = fmt.Errorf("archives are nested more than %d layers deep", maxLayers)
	// ErrRepack marks an archive that is sound but cannot be read as it is.
	ErrRepack = errors.New("cannot be streamed")
)

// unwrap goes by a file's content.
func unwrap(f File, visit Visit, layers int) {
	if err := f.Read(func(r io.Reader) error { return unwrapStream(f, r, visit, layers) }); err != nil {
		f.Archive = f.Path
		visit(f, err)
	}
}

func unwrapStream(f File, r io.Reader, visit Visit, layers int) error {
	if layers > maxLayers {
		return errLayers
	}
	in := bufio.NewReaderSize(r, 64<<10)
	start, err := in.Peek(tarBlock)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	f.Read = readFrom(in)
	switch magic := string(start); {
	case strings.HasPrefix(magic, "\x1f\x8b"):
		return f.gunzipped().Read(func(plain io.Reader) error { return unwrapStream(f, plain, visit, layers+1) })
	case strings.HasPrefix(magic, "BZh"):
		// bzip2 expands slowly enough to count as parsing.
		return unwrapStream(f, f.Budget.Parsing(bzip2.NewReader(in)), visit, layers+1)
	case strings.HasPrefix(magic, "PK\x03\x04") || strings.HasPrefix(magic, "PK\x05\x06"):
		if file, seekable := r.(*io.SectionReader); seekable {
			return zipArchive(f, file, file.Size(), visit, layers+1)
		}
		return streamedZip(f, in, visit, layers+1)
	case len(magic) > 262 && magic[257:262] == "ustar":
		return tarArchive(f, in, visit, layers+1)
	case strings.HasPrefix(magic, "\xfd7zXZ") || strings.HasPrefix(magic, "\x28\xb5\x2f\xfd") || strings.HasPrefix(magic, "7z\xbc\xaf"):
		return fmt.Errorf("xz, zstd and 7z %w", ErrRepack)
	case !f.Named && onlyZeros(in):
		// A tar with no member is only its end mark, and support bundles hold such.
		return nil
	case !f.Named:
		return errors.New("it is named like an archive but is none")
	}
	visit(f, nil)
	return nil
}

// onlyZeros reports whether nothing but a tar's padding is left to read.
func onlyZeros(r io.Reader) bool {
	const mostPadding = 1 << 20
	rest, err := io.ReadAll(io.LimitReader(r, mostPadding))
	return err == nil && len(rest) < mostPadding && !slices.ContainsFunc(rest, func(b byte) bool { return b != 0 })
}

func (f File) gunzipped() File {
	read := f.Read
	f.Read = func(use func(io.Reader) error) error {
		return read(func(r io.Reader) error {
			plain, err := gzip.NewReader(r)
			if err != nil {
				return err
			}
			return use(f.Budget.expanding(plain))
		})
	}
	return f
}

// inside names a member, or returns false for one to pass over.
func (f File) inside(name string, read func(func(io.Reader) error) error) (File, bool) {
	name = path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))
	m := File{Path: f.Path + name, Origin: f.Origin, Archive: f.Path, Budget: f.Budget, Read: read}
	return m, !slices.ContainsFunc(strings.Split(name, "/"), isClutter)
}

func tarArchive(f File, r io.Reader, visit Visit, layers int) error {
	var read int64
	archive := tar.NewReader(meter{r, f.Budget, &read})
	for end := int64(0); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			// The tar package takes an end between two members for the archive's own.
			if read-end < tarBlock {
				return errArchiveCut
			}
			// Only at its very end does gzip check its sum.
			_, err = io.Copy(io.Discard, r)
			return err
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return err
		}
		end = read + header.Size
		if err := f.Budget.Charge(len(header.Name)); err != nil {
			return err
		}
		if isSparse(header) {
			end = read
		} else if m, ok := f.inside(header.Name, readFrom(archive)); ok && header.Typeflag == tar.TypeReg {
			member(m, visit, layers)
		}
	}
}

// isSparse finds a member that expands without being compressed. No manifest is one.
func isSparse(header *tar.Header) bool {
	return header.Typeflag == tar.TypeGNUSparse ||
		lo.SomeBy(lo.Keys(header.PAXRecords), func(key string) bool { return strings.HasPrefix(key, "GNU.sparse.") })
}

func streamedZip(f File, r io.Reader, visit Visit, layers int) error {
	room := maxStreamedZip - f.Budget.held
	content, err := io.ReadAll(io.LimitReader(r, room+1))
	size := int64(len(content))
	if err != nil {
		return err
	}
	if size > room {
		return fmt.Errorf("a zip of more than %d MiB in a pipe or another archive %w", maxStreamedZip>>20, ErrRepack)
	}
	f.Budget.held += size
	defer func() { f.Budget.held -= size }()
	return zipArchive(f, bytes.NewReader(content), size, visit, layers)
}

// zipArchive does not use the zip as an fs.FS, which refuses the names that Windows writes in its own code page.
func zipArchive(f File, content io.ReaderAt, size int64, visit Visit, layers int) error {
	archive, err := zip.NewReader(content, size)
	if errors.Is(err, zip.ErrFormat) {
		return errZipIndex
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	unpacked := map[string]bool{}
	for _, entry := range archive.File {
		if dir, _, ok := strings.Cut(entry.Name, "namespaces/"); ok {
			unpacked[dir+selfArchive] = true
		}
	}
	for _, entry := range archive.File {
		if err := f.Budget.Charge(len(entry.Name)); err != nil {
			return err
		}
		m, ok := f.inside(entry.Name, func(use func(io.Reader) error) error {
			r, err := entry.Open()
			if err != nil {
				return err
			}
			defer r.Close()
			return use(f.Budget.expanding(r))
		})
		if ok && entry.Mode().IsRegular() && !unpacked[entry.Name] {
			member(m, visit, layers)
		}
	}
	return f.Budget.check()
}
