package kube

import (
	"io"
	"net/http"
	"sync"
	"time"
)

// transport applies the throttle to every request and reads the server's clock off every reply.
type transport struct {
	next     http.RoundTripper
	throttle *throttle
	clock    *serverClock
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := t.throttle.acquire(request.Context()); err != nil {
		return nil, err
	}
	sent := time.Now()
	response, err := t.next.RoundTrip(request)
	if err != nil {
		t.throttle.release(false)
		return nil, err
	}
	// An error page may come from a gateway, with a clock of its own.
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil && response.StatusCode < http.StatusMultipleChoices {
		t.clock.observe(date, sent, time.Now())
	}
	if response.StatusCode < http.StatusMultipleChoices {
		t.throttle.answered(request.Method, time.Since(sent))
	}
	busy := response.StatusCode == http.StatusTooManyRequests
	if saysCacheUnready(response) {
		// The server is not busy, and client-go would wait ten times for up to 30 seconds.
		busy = false
		response.Header.Del("Retry-After")
	}
	release := sync.OnceFunc(func() { t.throttle.release(busy) })
	if request.URL.Query().Get("watch") == "true" {
		release()
	} else {
		response.Body = &releasingBody{ReadCloser: response.Body, release: release}
	}
	return response, nil
}

// WrappedRoundTripper lets client-go reach the connection pool.
func (t *transport) WrappedRoundTripper() http.RoundTripper { return t.next }

type releasingBody struct {
	io.ReadCloser
	release func()
}

func (b *releasingBody) Close() error {
	b.release()
	return b.ReadCloser.Close()
}
