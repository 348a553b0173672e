package store

import (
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
	"time"

	"github.com/gofrs/flock"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/textfile"
)

// Files keeps each record as one JSON file in a folder.
type Files struct {
	Dir string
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
	path := f.path(name)
	data, err := textfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, fmt.Errorf("read the record: %w", err)
	}
	r := &record.Record{}
	if err := json.Unmarshal(data, r); err != nil {
		return nil, fmt.Errorf("%s is not a readable record: %w; repair it or move it away", path, err)
	}
	if r.Kind != record.Kind {
		return nil, fmt.Errorf("%s is not a %s; move it away", path, record.Kind)
	}
	if r.APIVersion != v1alpha1.GroupVersion.String() {
		return nil, fmt.Errorf("%s has the format %q, which this release does not know; upgrade teardown", path, r.APIVersion)
	}
	// The file's name is what Save goes by, also after someone has renamed it.
	r.Name = name
	return r, nil
}

// List implements Store.
func (f Files) List(ctx context.Context, wanted Filter) (records []*record.Record, gaps []string, err error) {
	entries, err := os.ReadDir(f.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, fmt.Errorf("list records: %w; check --record-dir", err)
	}
	for _, entry := range entries {
		name, isJSON := strings.CutSuffix(entry.Name(), ".json")
		if !isJSON || !wanted.Passes(name) {
			continue
		}
		if r, err := f.Get(ctx, name); err != nil {
			gaps = append(gaps, err.Error())
		} else {
			records = append(records, r)
		}
	}
	return records, gaps, nil
}

// Save implements Store. The old file stays whole until the new one is on disk.
func (f Files) Save(ctx context.Context, r *record.Record) (*record.Record, error) {
	return f.save(ctx, r, nowhere)
}

// save also notes the record's destination. With unnoted, a file keeps the one that it has.
func (f Files) save(ctx context.Context, r *record.Record, to destination) (*record.Record, error) {
	merged, err := f.merge(ctx, r, to)
	if err != nil {
		return nil, fmt.Errorf("write the record: %w; make room, or choose another --record-dir", err)
	}
	return merged, nil
}

func (f Files) merge(ctx context.Context, r *record.Record, to destination) (*record.Record, error) {
	if err := os.MkdirAll(f.Dir, 0o700); err != nil {
		return nil, err
	}
	// One lock for the folder leaves no file per record behind. The kernel drops it when a process dies.
	lock := flock.New(filepath.Join(f.Dir, ".lock"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return nil, err
	}
	defer lock.Close()

	stored, err := f.Get(ctx, r.Name)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return nil, err
	}
	merged, noted := record.Merge(stored, r), nowhere
	if stored != nil {
		noted = destinationOf(stored)
	}
	if to = cmp.Or(to, noted); to != unnoted {
		metav1.SetMetaDataAnnotation(&merged.ObjectMeta, uploadedTo, string(to))
	}
	data, err := json.MarshalIndent(merged, "", " ")
	if err != nil {
		return nil, err
	}
	return merged, textfile.Replace(f.path(r.Name), append(data, '\n'))
}
