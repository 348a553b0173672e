package remote

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/teardown/teardown/internal/workload"
)

// longestPause bounds the wait between two tries, whatever Retry-After asks for.
const longestPause = 4 * time.Second

// retrier bounds each try of a request, and repeats one that fails in a way that may pass.
// That is safe for the writes too: each names a UID, or creates an object of a fixed name.
type retrier struct {
	next    http.RoundTripper
	timeout time.Duration

	mu     sync.Mutex
	outage workload.Outage
	// lost is the time that went on requests which succeeded in the end.
	lost time.Duration
}

// silenceError is a request's last failure to get an answer. It hides its cause, which client-go would take as its turn to retry.
type silenceError struct{ cause error }

func (*silenceError) Error() string { return "no answer" }

var errStatus = errors.New("the server answered with an error that may pass")

// RoundTrip returns the last try's result, with the body read whole.
func (t *retrier) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Body != nil {
		defer request.Body.Close()
	}
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.MaxInterval = 200*time.Millisecond, longestPause/2
	began := time.Now()
	response, err := backoff.Retry(request.Context(), func() (*http.Response, error) {
		sent := time.Now()
		response, err := t.try(request)
		switch {
		case request.Context().Err() != nil, err != nil && !mayPass(err):
			return response, backoff.Permanent(err)
		case err == nil && !troubled(request, response):
			t.succeeded(request, sent.Sub(began))
			return response, nil
		case !t.failed(request, err == nil, sent):
			return response, backoff.Permanent(err)
		case err != nil:
			return nil, err
		}
		if seconds, _ := strconv.Atoi(response.Header.Get("Retry-After")); seconds > 0 {
			return nil, backoff.RetryAfter(min(seconds, int(longestPause/time.Second)))
		}
		return nil, errStatus
	}, backoff.WithBackOff(pauses))
	if err != nil {
		return nil, &silenceError{err}
	}
	// client-go would repeat the whole series ten times.
	response.Header.Del("Retry-After")
	return response, nil
}

func (t *retrier) try(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(request.Context(), t.timeout)
	defer cancel()
	request = request.Clone(ctx)
	if request.GetBody != nil {
		var err error
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
	response, err := t.next.RoundTrip(request)
	if err != nil {
		// The next try must not get the connection that hung.
		utilnet.CloseIdleConnectionsFor(t.next)
		return nil, cmp.Or(ctx.Err(), err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	if response.StatusCode == http.StatusOK && strings.Contains(response.Header.Get("Content-Type"), "json") && !json.Valid(body) {
		return nil, io.ErrUnexpectedEOF
	}
	if misrouted(response, body) {
		response.StatusCode = http.StatusBadGateway
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// misrouted reports a gateway's own 404, which would pass for a kind that is not installed or an object that has gone.
// The API server's is a Status, or for a group that it does not serve the plain one of Go's HTTP server.
func misrouted(response *http.Response, body []byte) bool {
	return response.StatusCode == http.StatusNotFound && !strings.HasPrefix(response.Header.Get("Content-Type"), "application/") &&
		strings.TrimSpace(string(body)) != "404 page not found"
}

// mayPass is false for a name that does not exist, and for a certificate that either side rejects.
func mayPass(err error) bool {
	if name, ok := errors.AsType[*net.DNSError](err); ok {
		return !name.IsNotFound
	}
	alert, _ := errors.AsType[*net.OpError](err)
	return !errors.As(err, new(*tls.CertificateVerificationError)) && (alert == nil || alert.Op != "remote error")
}

// troubled reports a status that may pass. For an eviction those are a disruption budget's answers, which the drain reports.
func troubled(request *http.Request, response *http.Response) bool {
	code := response.StatusCode
	return !strings.HasSuffix(request.URL.Path, "/eviction") &&
		(code == http.StatusTooManyRequests || code == http.StatusRequestTimeout || code >= http.StatusInternalServerError)
}

// sortOf groups the requests that fail for one reason. A broken webhook fails the write of every object.
func sortOf(request *http.Request) string {
	if request.Method == http.MethodGet {
		return request.URL.Path
	}
	return request.Method
}

func (t *retrier) failed(request *http.Request, answered bool, sent time.Time) (again bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.outage.Failed(sortOf(request), answered, sent, time.Now())
}

func (t *retrier) succeeded(request *http.Request, lost time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.outage.Succeeded(sortOf(request))
	t.lost += lost
}

func (t *retrier) timeLost() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lost
}
