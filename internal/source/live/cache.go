// Package live fills snapshots from an API server, and keeps them current by watching.
//
// A View runs a pure function over a snapshot, reads whatever that function
// asked for in vain, and runs it again. Views of one Cache share their lists
// and watches, so targets in one namespace cost no more than one, and each is
// told only of the changes to what it has read.
package live

import (
	"context"
	"sync"
	"time"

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
	return &View{cache: c, held: map[key]*entry{}, bell: bell{rung: make(chan struct{}, 1)}}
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
		e = &entry{key: k, client: c.client, now: c.client.Now, views: map[*View]bool{}, terms: map[snapshot.ID]*time.Timer{}}
		// An entry outlives the view that first asked for it.
		e.life, e.end = context.WithCancel(context.Background())
		c.entries[k] = e
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.views[v] = true
	return e
}

// release ends an entry with its last view. One that a watch keeps current stays a little longer,
// or targets that are worked on one after another would each list their namespace again.
func (c *Cache) release(e *entry, v *View) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.views, v)
	switch {
	case len(e.views) > 0:
	case e.stopWatch == nil || e.err != nil:
		c.drop(e)
	case e.linger == nil:
		e.linger = time.AfterFunc(sharedFor, func() { c.dropUnused(e) })
	default:
		e.linger.Reset(sharedFor)
	}
}

func (c *Cache) dropUnused(e *entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.views) == 0 && c.entries[e.key] == e {
		c.drop(e)
	}
}

// drop ends an entry. The caller holds c.mu.
func (c *Cache) drop(e *entry) {
	e.end()
	delete(c.entries, e.key)
}
