package store

import (
	"sync"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// Recent spares a store from reading back the large record that it last wrote,
// which a run saves before every change. A nil Recent remembers nothing.
type Recent struct {
	mu sync.Mutex
	of string
	// written holds private copies, by a key that names one content for good.
	written map[string]*record.Record
}

// take returns what is remembered of a record, for the caller to add to.
func (r *Recent) take(name string) map[string]*record.Record {
	written := map[string]*record.Record{}
	if r == nil {
		return written
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.of == name {
		written, r.of, r.written = r.written, "", nil
	}
	return written
}

func (r *Recent) keep(saved *record.Record, written map[string]*record.Record) {
	if r == nil || len(written) == 0 || saved.Status.State == v1alpha1.StateGone {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.of, r.written = saved.Name, written
}
