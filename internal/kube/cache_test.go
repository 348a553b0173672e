package kube

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

type replying struct{ body string }

func (r replying) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"30"}}, Body: io.NopCloser(strings.NewReader(r.body))}, nil
}

func TestOnlyABusyServerSlowsTheClient(t *testing.T) {
	for body, busy := range map[string]bool{
		"Too many requests, please try again later.":                         true,
		strings.Repeat("a long page from a proxy ", 1000):                    true,
		`{"kind":"Status","message":"storage is (re)initializing"}`:          false,
		`{"kind":"Status","message":"storage is (re)initializing: a cause"}`: false,
	} {
		limit := newThrottle(8)
		response, err := (&transport{next: replying{body}, throttle: limit}).RoundTrip(httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
		if err != nil {
			t.Fatal(err)
		}
		got, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if waits := response.Header.Get("Retry-After") != ""; string(got) != body || waits != busy || (limit.bound < 8) != busy {
			t.Errorf("%.50s: waits: %t, with a bound of %v and %d bytes read", body, waits, limit.bound, len(got))
		}
	}
}
