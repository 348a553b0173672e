package kube

import (
	"sync/atomic"
	"time"
)

// serverClock follows the server's Date header. With the local clock an hour
// ahead, every young failure would look old enough to release.
type serverClock struct{ offset atomic.Int64 }

func (c *serverClock) now() time.Time { return time.Now().Add(time.Duration(c.offset.Load())) }

// observe moves the offset only when a reply contradicts it, and then to the
// earliest time that fits, so that ages err on the young side.
func (c *serverClock) observe(date, sent, received time.Time) {
	least, most := date.Sub(received), date.Add(time.Second).Sub(sent)
	if offset := time.Duration(c.offset.Load()); offset < least || offset > most {
		c.offset.Store(int64(least))
	}
}
