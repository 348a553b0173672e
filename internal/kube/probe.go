package kube

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/teardown/teardown/internal/snapshot"
)

const (
	// probeTimeout is the silence that begins an outage. During one, a probe comes probeEvery and has seekTimeout.
	probeTimeout, seekTimeout, probeEvery = 5 * time.Second, 3 * time.Second, 500 * time.Millisecond
	// quietFor is how long the server may say nothing before it is probed.
	quietFor = 5 * time.Second
	// loginPatience is how long a server that is starting may take to accept a login.
	loginPatience = 15 * time.Second
	// startsWithin is how long a server may take from its first answer until it serves all.
	startsWithin = 30 * time.Second
)

// What a probe asks for. Only storedPath shows that etcd answers, but not every user may read it.
const readyPath, storedPath, discoveryPath = "/readyz", "/api/v1/namespaces/kube-system", "/api"

var (
	errUnready   = errors.New("it answers 500 Internal Server Error")
	errSilent    = errors.New("it does not answer")
	errLoggedOut = errors.New("it answers Unauthorized; log in again")
)

// Confirm probes a server that has been quiet. A watch that hears nothing cannot tell calm from a black hole.
func (l *Link) Confirm(ctx context.Context) error {
	l.mu.Lock()
	quiet := l.now().Sub(l.heardAt) > quietFor
	l.mu.Unlock()
	if quiet {
		return l.Check(ctx)
	}
	return l.awayErr()
}

// Listen keeps confirming until ctx ends, so that a black hole is found, and dated, while a run only waits.
func (l *Link) Listen(ctx context.Context) {
	for sleep(ctx, time.Second) {
		_ = l.Confirm(ctx) // the outage tells whoever needs to know
	}
}

// Check probes the server, and begins an outage if it is away. The probe goes on if ctx ends first.
func (l *Link) Check(ctx context.Context) error {
	if !l.outlasts() || l.Away() {
		return l.awayErr()
	}
	checked := l.checks.DoChan("", func() (any, error) {
		began := l.now()
		cause := l.probe(l.life, l.probePath, probeTimeout)
		if !errors.Is(cause, errUnready) {
			l.servesUnready.Store(false)
		} else if l.servesUnready.Load() {
			cause = l.probe(l.life, l.witness, probeTimeout)
		}
		l.mu.Lock()
		// A server that answers other requests is only slow.
		there := cause == nil || (errors.Is(cause, errSilent) && l.heardAt.After(began.Add(probeTimeout/2)))
		if there {
			l.heardAt, l.probedAt = l.now(), l.now()
		}
		l.mu.Unlock()
		if !there {
			l.lose(began, cause)
		}
		return nil, nil
	})
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-checked:
		return l.awayErr()
	}
}

func (l *Link) outlasts() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.life != nil
}

func (l *Link) awayErr() error {
	if l.Away() {
		return awayError{l}
	}
	return nil
}

// probe says why the server cannot be used, or nothing.
func (l *Link) probe(ctx context.Context, path string, timeout time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, l.server+path, nil)
	if err != nil {
		return err
	}
	response, err := l.probes.Do(request)
	if failure, failed := errors.AsType[*url.Error](err); failed {
		// The next probe must not get the connection that hung.
		utilnet.CloseIdleConnectionsFor(l.probes.Transport)
		if failure.Timeout() {
			return errSilent
		}
		return failure.Err
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body)
	switch response.StatusCode {
	case http.StatusOK:
		return nil
	case http.StatusInternalServerError:
		return errUnready
	case http.StatusUnauthorized:
		return errLoggedOut
	default:
		return fmt.Errorf("it answers %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
}

// keepWhileStarting adds to a new discovery the kinds that it has lost, if the server may not have loaded them yet.
// All their objects would pass for gone. Lists of one that has really gone fail until a later discovery.
func (c *Client) keepWhileStarting(ctx context.Context, api snapshot.API, kinds map[schema.GroupKind]served) {
	lost := lo.OmitByKeys(c.API().Resources, lo.Keys(api.Resources))
	if len(lost) == 0 || (c.link.Check(ctx) == nil && !c.link.starting()) {
		return
	}
	for kind, resource := range lost {
		api.Resources[kind], kinds[kind] = resource, c.servedAs(kind)
		delete(api.Broken, kind.Group)
	}
}
