package live

import (
	"slices"
	"sync"

	"github.com/teardown/teardown/internal/snapshot"
)

// bell tells a view's reader of the changes that bear on what it last read. It is safe for concurrent use.
type bell struct {
	rung chan struct{}

	mu    sync.Mutex
	reads snapshot.Reads
	// deciding is true while the reads are not known yet. The changes of that time wait in meanwhile.
	deciding  bool
	meanwhile []*snapshot.Change
}

// reset forgets every change so far, because the snapshot that is about to be taken shows them.
func (b *bell) reset() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.deciding, b.meanwhile = true, nil
	select {
	case <-b.rung:
	default:
	}
}

// set says what was read since the reset.
func (b *bell) set(reads snapshot.Reads) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if slices.ContainsFunc(b.meanwhile, func(c *snapshot.Change) bool { return c.Alters(reads) }) {
		b.ring()
	}
	b.reads, b.deciding, b.meanwhile = reads, false, nil
}

func (b *bell) tell(c *snapshot.Change) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.deciding {
		b.meanwhile = append(b.meanwhile, c)
	} else if c.Alters(b.reads) {
		b.ring()
	}
}

func (b *bell) ring() {
	select {
	case b.rung <- struct{}{}:
	default:
	}
}
