// Package live fills snapshots from an API server, and keeps them current by watching.
//
// A View runs a pure function over a snapshot, reads whatever that function
// asked for in vain, and runs it again. Views of one Cache share their lists
// and watches, so targets in one namespace cost no more than one.
package live

import (
	"context"
	"slices"
	"sync"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
)

// Cache holds the lists that its open views use. It is safe for concurrent use.
type Cache struct {
	client *kube.Client

	mu      sync.Mutex
	entries map[key]*entry
}

type key struct {
	query snapshot.Query
	// probe entries only learn whether the query matches nothing.
	probe bool
}

// NewCache makes an empty cache.
func NewCache(client *kube.Client) *Cache { return &Cache{client: client, entries: map[key]*entry{}} }

// Client is the connection that the cache reads from.
func (c *Cache) Client() *kube.Client { return c.client }

// View opens a view that reads each list once. It must be closed.
func (c *Cache) View() *View {
	return &View{cache: c, held: map[key]*entry{}, changed: make(chan struct{}, 1)}
}

// Watch opens a view that keeps what it needs current. It must be closed.
func (c *Cache) Watch() *View {
	v := c.View()
	v.watching = true
	return v
}

func (c *Cache) acquire(k key, v *View) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries[k]
	if !ok {
		e = &entry{key: k, client: c.client}
		// An entry outlives the view that first asked for it, and ends with its last.
		e.life, e.end = context.WithCancel(context.Background())
		c.entries[k] = e
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if !slices.Contains(e.views, v) {
		e.views = append(e.views, v)
	}
	return e
}

func (c *Cache) release(e *entry, v *View) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e.mu.Lock()
	defer e.mu.Unlock()
	e.views = slices.DeleteFunc(e.views, func(other *View) bool { return other == v })
	if len(e.views) == 0 {
		e.end()
		delete(c.entries, e.key)
	}
}
