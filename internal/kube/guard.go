package kube

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Guard wraps a transport, so that the link learns of its failures. During an outage its requests fail at once.
func (l *Link) Guard(next http.RoundTripper) http.RoundTripper { return &guard{link: l, next: next} }

// Hold is Guard for a client that does not use Retry: its requests wait for the server themselves. A watch still
// fails. Its informer then backs off during the outage, and is waiting with a list when the server returns.
func (l *Link) Hold(next http.RoundTripper) http.RoundTripper {
	return &guard{link: l, next: next, holds: true}
}

type guard struct {
	link  *Link
	next  http.RoundTripper
	holds bool
}

// WrappedRoundTripper lets client-go reach the connection pool.
func (g *guard) WrappedRoundTripper() http.RoundTripper { return g.next }

func (g *guard) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx := request.Context()
	for {
		response, err := g.try(request)
		switch {
		case request.Body != nil && request.GetBody == nil:
			return response, err
		case errors.Is(err, ErrAway) && g.holds && request.URL.Query().Get("watch") != "true":
			err = g.link.Await(ctx)
		// An impatient write is sent again only once it has been decided again.
		case err == nil && ctx.Value(impatient{}) == nil && g.link.premature(request, response):
			_ = response.Body.Close()
			sleep(ctx, probeEvery)
			err = ctx.Err()
		default:
			return response, err
		}
		if err == nil && request.Body != nil {
			request = request.Clone(ctx)
			request.Body, err = request.GetBody()
		}
		if err != nil {
			return nil, err
		}
	}
}

// try makes a request that an outage cuts off, and that has the server probed if it fails or takes long.
func (g *guard) try(request *http.Request) (*http.Response, error) {
	l, contact := g.link, g.link.Contact()
	if contact.Err() != nil {
		return nil, awayError{l}
	}
	ctx, cancel := context.WithCancel(request.Context())
	detach := context.AfterFunc(contact, cancel)
	done := func() {
		detach()
		cancel()
	}
	// blame returns the outage's error in place of one that the outage caused.
	blame := func(err error) error {
		if !errors.Is(ctx.Err(), context.Canceled) {
			_ = l.Check(context.WithoutCancel(ctx))
		}
		if contact.Err() != nil {
			return awayError{l}
		}
		return err
	}

	slow := time.AfterFunc(quietFor, func() { _ = l.Confirm(ctx) })
	response, err := g.next.RoundTrip(request.WithContext(ctx))
	slow.Stop()
	if err != nil {
		defer done()
		return nil, blame(err)
	}
	response.Body = &guardedBody{ReadCloser: response.Body, blame: blame, done: done}
	if l.suspect(request, response) && l.Check(ctx) != nil && contact.Err() != nil {
		_ = response.Body.Close()
		return nil, awayError{l}
	}
	return response, nil
}

type guardedBody struct {
	io.ReadCloser
	blame func(error) error
	done  func()
}

func (b *guardedBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		err = b.blame(err)
	}
	return n, err
}

func (b *guardedBody) Close() error {
	// First, so that a Read which the closing fails has nothing probed.
	b.done()
	return b.ReadCloser.Close()
}

// suspect takes note of a reply, and reports whether it calls for a probe. Some users are refused all the time, so most refusals share one.
func (l *Link) suspect(request *http.Request, response *http.Response) bool {
	resource, name := addressed(request)
	refused := refusal(response, name)
	l.mu.Lock()
	defer l.mu.Unlock()
	if response.StatusCode < http.StatusMultipleChoices {
		l.heardAt, l.readable[resource] = l.now(), true
	}
	return refused && (response.StatusCode > http.StatusInternalServerError || l.now().Sub(l.probedAt) > time.Second)
}

// premature reports whether a server that is starting has refused what it used to serve.
func (l *Link) premature(request *http.Request, response *http.Response) bool {
	if response.StatusCode < http.StatusBadRequest || !l.starting() {
		return false
	}
	resource, name := addressed(request)
	refused := refusal(response, name)
	l.mu.Lock()
	defer l.mu.Unlock()
	// A refusal of the user may be meant for a resource that has never been read. The others never are.
	return refused && (l.readable[resource] || response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusTooManyRequests)
}

// refusal reports a reply that a server which is stopping or starting, or a gateway without one, may give to any request.
func refusal(response *http.Response, name string) bool {
	code := response.StatusCode
	if code == http.StatusNotFound {
		// The server's own word that an object is missing names it.
		return name == "" || !bytes.Contains(peek(response), []byte(name))
	}
	return code >= http.StatusInternalServerError || code == http.StatusUnauthorized || code == http.StatusForbidden || code == http.StatusTooManyRequests
}

// addressed returns the resource that a request is about, which is empty for discovery, and the object's name if it has one.
func addressed(request *http.Request) (resource, name string) {
	parts := strings.Split(request.URL.Path, "/")
	// A gateway's prefix may come first.
	root := slices.IndexFunc(parts, func(part string) bool { return part == "api" || part == "apis" })
	if root < 0 {
		return "", ""
	}
	group, rest := "", parts[root+1:]
	if parts[root] == "apis" && len(rest) > 0 {
		group, rest = rest[0], rest[1:]
	}
	if len(rest) < 2 {
		return "", ""
	}
	rest = rest[1:]
	if len(rest) > 2 && rest[0] == "namespaces" && rest[2] != "finalize" {
		rest = rest[2:]
	}
	if len(rest) > 1 {
		name = rest[1]
	}
	return rest[0] + "." + group, name
}
