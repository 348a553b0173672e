package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/textfile"
)

// Files keeps each record as one JSON file in a folder.
type Files struct {
	Dir string
	// Index, unless nil, spares each look-up a listing of its own.
	Index *Index
	// Memory, unless nil, spares decoding a large record again before each save.
	Memory *Memory
	// Waiting, unless nil, is told that another process holds the folder's lock.
	Waiting func(message string)
}

// DefaultDir is the folder for records under the user's state directory.
func DefaultDir() (string, error) {
	if state := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(state) {
		return filepath.Join(state, "teardown", "records"), nil
	}
	if local := os.Getenv("LocalAppData"); runtime.GOOS == "windows" && local != "" {
		return filepath.Join(local, "teardown", "records"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("find a folder for records: %w; pass --record-dir", err)
	}
	return filepath.Join(home, ".local", "state", "teardown", "records"), nil
}

func (f Files) path(name string) string { return filepath.Join(f.Dir, name+".json") }

// Locations implements Store.
func (f Files) Locations(name string) []string { return []string{f.path(name)} }

// Get implements Store.
func (f Files) Get(_ context.Context, name string) (*record.Record, error) {
	return readable(f.load(name))
}

// load returns nil if there is no such file.
func (f Files) load(name string) *record.Record {
	path := f.path(name)
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && !info.Mode().IsRegular():
		// Opening a pipe would wait for ever.
		return record.Unreadable(name, path, errors.New("it is not a regular file"))
	}
	data, err := textfile.Read(path)
	if err != nil {
		return record.Unreadable(name, path, err)
	}
	r := decode(data)
	r.Name = name
	if r.Flaw == nil {
		// What kubectl saves of a large record is only its head.
		joinParts(r, nil)
	}
	if r.Flaw != nil {
		r.Flaw.Where = path
	}
	return r
}

// List implements Store.
func (f Files) List(ctx context.Context, wanted Filter) (records, damaged []*record.Record, err error) {
	stored, err := f.Index.find(ctx, f, wanted)
	records, damaged = sortOut(stored)
	return records, damaged, err
}

// each calls do with the name and the file of every record. Hidden files are those of editors and of macOS.
func (f Files) each(do func(name string, file fs.FileInfo)) error {
	entries, err := os.ReadDir(f.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("list records: %w; check --record-dir", err)
	}
	for _, entry := range entries {
		if name, isJSON := strings.CutSuffix(entry.Name(), ".json"); isJSON && !strings.HasPrefix(name, ".") {
			if info, err := entry.Info(); err == nil {
				do(name, info)
			} else if !errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("list records: %w; check --record-dir", err)
			}
		}
	}
	return nil
}

func (f Files) versions(context.Context) (map[string]string, error) {
	versions := map[string]string{}
	return versions, f.each(func(name string, file fs.FileInfo) {
		versions[name] = fmt.Sprint(file.ModTime().UnixNano(), file.Size())
	})
}

func (f Files) read(ctx context.Context, names []string) ([]*record.Record, error) {
	if names == nil {
		if err := f.each(func(name string, _ fs.FileInfo) { names = append(names, name) }); err != nil {
			return nil, err
		}
	}
	return readEach(ctx, names, runtime.GOMAXPROCS(0), f.load)
}

// Save implements Store. The old file stays whole until the new one is on disk.
func (f Files) Save(ctx context.Context, r *record.Record) (*record.Record, error) {
	return f.save(ctx, r, nowhere)
}

// save also notes the record's destination. With unnoted, a file keeps the one that it has.
func (f Files) save(ctx context.Context, r *record.Record, to destination) (*record.Record, error) {
	if r.Flaw != nil {
		return nil, r.Flaw.Err()
	}
	if err := os.MkdirAll(f.Dir, 0o700); err != nil {
		return nil, notWritten(err)
	}
	unlock, err := lockOf(f.Dir).take(ctx, f.Waiting)
	if err != nil {
		return nil, err
	}
	defer unlock()

	last := f.Memory.take(r.Name)
	stored := last.record
	if !last.isIn(f.path(r.Name)) {
		stored = f.load(r.Name)
	}
	if stored != nil && stored.Flaw != nil {
		return nil, stored.Flaw.Err()
	}
	merged, noted := record.Merge(stored, r), nowhere
	if stored != nil {
		noted, merged.Annotations, merged.Labels = destinationOf(stored), stored.Annotations, stored.Labels
	}
	if to = cmp.Or(to, noted); to != unnoted {
		metav1.SetMetaDataAnnotation(&merged.ObjectMeta, uploadedTo, string(to))
	}
	text, err := fileText(merged)
	if err == nil {
		err = textfile.Replace(f.path(r.Name), text)
	}
	f.Index.changed(r.Name)
	if err != nil {
		return nil, notWritten(err)
	}
	if len(text) > partBytes {
		f.Memory.keep(lastSave{record: merged, text: text})
	}
	return merged, nil
}

// fileText indents a record unless it is too large for anyone to read. Indenting takes three times as long as encoding.
func fileText(r *record.Record) ([]byte, error) {
	text, err := json.Marshal(r)
	if err != nil || len(text) > partBytes {
		return append(text, '\n'), err
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, append(text, '\n'), "", " ")
	return indented.Bytes(), err
}

// notWritten gives the advice that fits the reason why the folder was not written to.
func notWritten(err error) error {
	advice := "choose another --record-dir"
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		advice = "make room, or " + advice
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		advice = "make the folder writable, or name a copy of it with --record-dir"
	}
	return fmt.Errorf("write the record: %w; %s", err, advice)
}
