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
	"io/fs"
	"path"
	"slices"
	"strings"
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
func unwrap(f File, v Visitor, layers int) {
	r, err := f.Open()
	if err == nil {
		defer r.Close()
		err = unwrapStream(f, r, v, layers)
	}
	if err != nil {
		f.Archive = f.Path
		v.Fail(f, err)
	}
}

func unwrapStream(f File, r io.Reader, v Visitor, layers int) error {
	if layers > maxLayers {
		return errLayers
	}
	source := r
	if f.Budget == nil {
		f.Budget = &Budget{}
		source = meter{r, f.Budget, &f.Budget.stored}
	}
	in := bufio.NewReaderSize(source, 64<<10)
	start, err := in.Peek(tarBlock)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	switch magic := string(start); {
	case strings.HasPrefix(magic, "\x1f\x8b"):
		plain, err := gzip.NewReader(in)
		if err != nil {
			return err
		}
		return unwrapStream(f, meter{plain, f.Budget, &f.Budget.expanded}, v, layers+1)
	case strings.HasPrefix(magic, "BZh"):
		// bzip2 expands slowly enough to count as parsing.
		return unwrapStream(f, f.Budget.Parsing(bzip2.NewReader(in)), v, layers+1)
	case strings.HasPrefix(magic, "PK\x03\x04") || strings.HasPrefix(magic, "PK\x05\x06"):
		return zipArchive(f, r, in, v, layers+1)
	case len(magic) > 262 && magic[257:262] == "ustar":
		return tarArchive(f, in, v, layers+1)
	case strings.HasPrefix(magic, "\xfd7zXZ") || strings.HasPrefix(magic, "\x28\xb5\x2f\xfd") || strings.HasPrefix(magic, "7z\xbc\xaf"):
		return fmt.Errorf("xz, zstd and 7z %w", ErrRepack)
	case !f.Named:
		return errors.New("it is named like an archive but is none")
	}
	f.Open = func() (io.ReadCloser, error) { return io.NopCloser(in), nil }
	v.Visit(f)
	return nil
}

// inside names a member, or returns false for one to pass over.
func (f File) inside(name string, open func() (io.ReadCloser, error)) (File, bool) {
	name = path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))
	m := File{Path: f.Path + name, Origin: f.Origin, Archive: f.Path, Budget: f.Budget, Open: open}
	return m, !slices.ContainsFunc(strings.Split(name, "/"), isClutter)
}

func tarArchive(f File, r io.Reader, v Visitor, layers int) error {
	var read int64
	archive := tar.NewReader(meter{r, f.Budget, &read})
	open := func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }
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
		if m, ok := f.inside(header.Name, open); ok && header.Typeflag == tar.TypeReg && !isSparse(header) {
			member(m, v, layers)
		} else if isSparse(header) {
			end = read
		}
	}
}

// A sparse member expands without being compressed, and is never a manifest.
func isSparse(header *tar.Header) bool {
	for key := range header.PAXRecords {
		if strings.HasPrefix(key, "GNU.sparse.") {
			return true
		}
	}
	return header.Typeflag == tar.TypeGNUSparse
}

func zipArchive(f File, source, buffered io.Reader, v Visitor, layers int) error {
	defer func(before int64) { f.Budget.held = before }(f.Budget.held)
	content, size, err := randomAccess(f, source, buffered)
	if err != nil {
		return err
	}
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
		m, ok := f.inside(entry.Name, func() (io.ReadCloser, error) {
			r, err := entry.Open()
			return closing{meter{r, f.Budget, &f.Budget.expanded}, r}, err
		})
		if ok && entry.Mode().IsRegular() && !unpacked[entry.Name] {
			member(m, v, layers)
		}
	}
	return f.Budget.check()
}

func randomAccess(f File, source, buffered io.Reader) (io.ReaderAt, int64, error) {
	if file, ok := source.(interface {
		io.ReaderAt
		Stat() (fs.FileInfo, error)
	}); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			f.Budget.stored = info.Size()
			return file, info.Size(), nil
		}
	}
	content, err := io.ReadAll(io.LimitReader(buffered, maxStreamedZip-f.Budget.held+1))
	if f.Budget.held += int64(len(content)); f.Budget.held > maxStreamedZip {
		err = fmt.Errorf("a zip of more than %d MiB in a pipe or another archive %w", maxStreamedZip>>20, ErrRepack)
	}
	return bytes.NewReader(content), int64(len(content)), err
}

type closing struct {
	io.Reader
	io.Closer
}

func gunzipOnOpen(f File) File {
	open, own := f.Open, f.Budget == nil
	if own {
		f.Budget = &Budget{}
	}
	budget := f.Budget
	f.Open = func() (io.ReadCloser, error) {
		r, err := open()
		if err != nil {
			return nil, err
		}
		var source io.Reader = r
		if own {
			source = meter{r, budget, &budget.stored}
		}
		plain, err := gzip.NewReader(source)
		if err != nil {
			return nil, errors.Join(err, r.Close())
		}
		return closing{meter{plain, budget, &budget.expanded}, r}, nil
	}
	return f
}
