package kube

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
	"k8s.io/client-go/rest"
)

// Forever is a patience that never runs out.
const Forever = 100 * 365 * 24 * time.Hour

// ErrAway marks the error of a request that an outage cut off. It may have reached the server all the same.
var ErrAway = errors.New("the API server is away")

// awayError leads Retry to the link that it is to wait on. It hides its cause, which client-go would take as its turn to retry.
type awayError struct{ link *Link }

func (awayError) Error() string { return ErrAway.Error() }
func (awayError) Unwrap() error { return ErrAway }

// Outage is a time in which the API server could not be used, by the server's clock.
type Outage struct {
	// To is zero while the outage lasts.
	From, To time.Time
	// Cause is why the server was last found away.
	Cause error
}

// Link knows whether the API server is there. It does nothing until Outlast is called, so a command that only
// reads fails at once. From then on a request that fails has the server probed, and if the server is away, all
// requests are cut off and Retry holds them until it is back. It is safe for concurrent use.
type Link struct {
	now func() time.Time
	// probes go past the throttle, which requests that hang may have filled.
	probes *http.Client
	server string
	checks singleflight.Group
	// servesUnready is true of a server that has called itself unready for longer than a start takes, and serves all the same.
	servesUnready atomic.Bool

	mu sync.Mutex
	// life is nil until Outlast is called.
	life     context.Context
	patience time.Duration
	// probePath is what the server answers only when it can be used. witness is a plain read, which takes its place when that misleads.
	probePath, witness string
	tell               func(Outage)
	outages            []Outage
	// contact ends when an outage begins. wait then ends with the outage or the patience, and its cause says which.
	contact, wait context.Context
	cut           context.CancelFunc
	// heardAt is when a request last succeeded, and probedAt when a probe did.
	heardAt, probedAt time.Time
	// readable holds the resources for which a request has ever succeeded.
	readable map[string]bool
}

// Link is the state of the connection.
func (c *Client) Link() *Link { return c.link }

// addLink comes before the throttle is added.
func (c *Client) addLink() error {
	server, _, err := rest.DefaultServerUrlFor(c.config)
	if err != nil {
		return err
	}
	probes, err := rest.HTTPClientFor(c.config)
	if err != nil {
		return err
	}
	c.link = newLink(strings.TrimSuffix(server.String(), "/"), probes, c.Now)
	c.config.Wrap(c.link.Guard)
	return nil
}

func newLink(server string, probes *http.Client, now func() time.Time) *Link {
	// Discovery has succeeded before any outage.
	l := &Link{now: now, probes: probes, server: server, tell: func(Outage) {}, readable: map[string]bool{"": true}}
	l.contact, l.cut = context.WithCancel(context.Background())
	return l
}

// Outlast makes requests wait through each outage for as long as patience, until life ends.
func (l *Link) Outlast(life context.Context, patience time.Duration) {
	path, witness := readyPath, storedPath
	if l.probe(life, witness, probeTimeout) != nil {
		witness = discoveryPath
	}
	if l.probe(life, path, probeTimeout) != nil {
		// A gateway may not pass it on, and a server can fail one of its checks for weeks and serve all the same.
		path = witness
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.life, l.patience, l.probePath, l.witness, l.heardAt = life, patience, path, witness, l.now()
}

// OnOutage has tell called when an outage begins, and again when it has ended. tell must not use the link.
func (l *Link) OnOutage(tell func(Outage)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.tell = tell
}

// Outages lists the outages so far, oldest first. Only the last can still go on.
func (l *Link) Outages() []Outage {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.outages)
}

// TimeAway adds up the outages that have ended.
func (l *Link) TimeAway() (total time.Duration) {
	for _, outage := range l.Outages() {
		total += max(outage.To.Sub(outage.From), 0)
	}
	return total
}

// Away reports whether an outage is going on.
func (l *Link) Away() bool { return l.Contact().Err() != nil }

// Contact ends when the next outage begins. During one it has ended already.
func (l *Link) Contact() context.Context {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.contact
}

// errBack is the cause with which a wait ends well.
var errBack = errors.New("the API server is back")

// Await returns once the server is there. It fails if ctx or the patience ends first.
func (l *Link) Await(ctx context.Context) error {
	l.mu.Lock()
	away, wait := l.contact.Err() != nil, l.wait
	l.mu.Unlock()
	if !away {
		return nil
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-wait.Done():
	}
	switch cause := context.Cause(wait); {
	case errors.Is(cause, errBack):
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(cause, ErrAway):
		return cause
	default:
		return ErrAway
	}
}

// lose begins an outage, unless one is going on.
func (l *Link) lose(since time.Time, cause error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.contact.Err() != nil || l.life.Err() != nil {
		return
	}
	outage := Outage{From: since, Cause: cause}
	l.outages = append(l.outages, outage)
	l.cut()
	var end context.CancelCauseFunc
	l.wait, end = context.WithCancelCause(l.life)
	l.tell(outage)
	go l.seek(since, end)
}

// seek probes until the server is back, also once the patience has run out.
func (l *Link) seek(since time.Time, endWait context.CancelCauseFunc) {
	for loggedIn, unreadySince := since, since; sleep(l.life, probeEvery); {
		cause := l.probe(l.life, l.probePath, seekTimeout)
		if !errors.Is(cause, errUnready) {
			unreadySince = l.now()
		} else if l.now().Sub(unreadySince) > startsWithin && l.probe(l.life, l.witness, seekTimeout) == nil {
			l.servesUnready.Store(true)
			cause = nil
		}
		if cause == nil {
			l.regain()
			endWait(errBack)
			return
		}
		if !errors.Is(cause, errLoggedOut) {
			loggedIn = l.now()
		}
		// No wait brings back a login that has expired, unless something keeps renewing it.
		if lasted := l.now().Sub(since); lasted > l.patience || (l.patience != Forever && l.now().Sub(loggedIn) > loginPatience) {
			endWait(fmt.Errorf("%w, and was waited for %s: %s; run the same command to resume", ErrAway, lasted.Round(time.Second), cause.Error()))
		}
	}
}

func (l *Link) regain() {
	l.mu.Lock()
	defer l.mu.Unlock()
	last := &l.outages[len(l.outages)-1]
	last.To = l.now()
	l.heardAt, l.probedAt = last.To, last.To
	l.contact, l.cut = context.WithCancel(context.Background())
	l.tell(*last)
}

// starting reports whether the server has only just come back. It then refuses requests, and
// leaves kinds out of discovery, for some seconds after it calls itself ready.
func (l *Link) starting() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.outages) > 0 && (l.contact.Err() != nil || l.now().Sub(l.outages[len(l.outages)-1].To) < startsWithin)
}

// sleep reports whether ctx has outlasted the pause.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pause):
		return true
	}
}
