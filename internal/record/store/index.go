package store

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/record"
)

const (
	// few is the most records that a look-up reads one by one, and afresh.
	few = 16
	// exactLookUps is how many look-ups each get a listing of their own. A command with one target makes no more.
	exactLookUps = 3
	// trustedPerName is how long a listing serves further look-ups. It grows as the listing's cost does,
	// so listing takes the same small share of a bulk run's time however many records there are.
	trustedPerName = 2 * time.Millisecond
)

// shelf is a place where records are stored: a folder, or the API.
type shelf interface {
	// versions returns each stored name, with a text that changes when its record does.
	versions(ctx context.Context) (map[string]string, error)
	// read returns the named records as they are stored, damaged or not, or with nil all of them.
	read(ctx context.Context, names []string) ([]*record.Record, error)
}

// Index remembers what one shelf holds, so that hundreds of targets can each look for their own records. It knows at once
// of this process's saves, and of others' at its next listing. The zero value is ready, and safe for concurrent use.
type Index struct {
	// finding is held across a look-up's shared reads, so that those who wait profit from them.
	finding  sync.Mutex
	entries  map[string]*entry
	listedAt time.Time
	lookUps  int

	// saved holds the names that have been written since the last look-up.
	saved sync.Map
}

// entry is one stored name.
type entry struct {
	version string
	// name is the record's own, or empty until it is known.
	name string
	// record is kept only once it has been read among many.
	record *record.Record
}

// changed notes a save. x may be nil.
func (x *Index) changed(name string) {
	if x != nil {
		x.saved.Store(name, true)
	}
}

// mayHold reports whether a filter passes a name of the last listing. x may be nil.
func (x *Index) mayHold(wanted Filter) bool {
	if x == nil {
		return true
	}
	x.finding.Lock()
	defer x.finding.Unlock()
	return lo.SomeBy(lo.Values(x.entries), func(e *entry) bool { return e.name != "" && wanted(e.name) })
}

// find returns the stored records that a filter passes, and those of which it cannot tell whose they are. x may be nil.
func (x *Index) find(ctx context.Context, from shelf, wanted Filter) ([]*record.Record, error) {
	if wanted == nil {
		return from.read(ctx, nil)
	}
	if x == nil {
		x = &Index{}
	}
	records, names, err := x.lookUp(ctx, from, wanted)
	if err != nil || len(names) == 0 {
		return records, err
	}
	return from.read(ctx, names)
}

// lookUp returns the wanted records if they are many, and otherwise only their stored names.
func (x *Index) lookUp(ctx context.Context, from shelf, wanted Filter) (records []*record.Record, names []string, err error) {
	x.finding.Lock()
	defer x.finding.Unlock()
	if err := x.refresh(ctx, from); err != nil {
		return nil, nil, err
	}
	for stored, e := range x.entries {
		if e.name == "" || wanted(e.name) {
			names = append(names, stored)
		}
	}
	slices.Sort(names)
	if len(names) <= few {
		return nil, names, nil
	}
	if err := x.fill(ctx, from, slices.DeleteFunc(slices.Clone(names), func(name string) bool { return x.entries[name].record != nil })); err != nil {
		return nil, nil, err
	}
	for _, name := range names {
		if r := x.entries[name].record; r != nil {
			records = append(records, r)
		}
	}
	return records, nil, nil
}

func (x *Index) refresh(ctx context.Context, from shelf) error {
	x.lookUps++
	if x.entries == nil || x.lookUps <= exactLookUps || time.Since(x.listedAt) > time.Duration(len(x.entries))*trustedPerName {
		if err := x.list(ctx, from); err != nil {
			return err
		}
	}
	for name := range x.saved.Range {
		x.saved.Delete(name)
		if name, ok := name.(string); ok {
			x.entries[name] = &entry{name: name}
		}
	}
	return nil
}

func (x *Index) list(ctx context.Context, from shelf) error {
	versions, err := from.versions(ctx)
	if err != nil {
		return err
	}
	entries, renamed := make(map[string]*entry, len(versions)), []string{}
	for stored, version := range versions {
		e := x.entries[stored]
		if e == nil || e.version != version {
			e = &entry{version: version, name: record.NameIn(stored)}
		}
		// Only its content shows whose a copy is.
		if entries[stored] = e; e.name != stored && e.record == nil {
			renamed = append(renamed, stored)
		}
	}
	x.entries, x.listedAt = entries, time.Now()
	return x.fill(ctx, from, renamed)
}

// fill reads records into their entries.
func (x *Index) fill(ctx context.Context, from shelf, names []string) error {
	if len(names) == 0 {
		return nil
	}
	records, err := from.read(ctx, names)
	for _, r := range records {
		e := x.entries[r.Name]
		if e.record = r; r.Spec.Target.UID != "" {
			e.name = record.OwnName(r)
		}
	}
	return err
}
