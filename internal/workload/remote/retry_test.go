package remote

import (
	"cmp"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/workload"
)

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func throttle(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Retry-After", "1")
	w.WriteHeader(http.StatusTooManyRequests)
}

func misroute(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "default backend - 404", http.StatusNotFound)
}

func reset(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func half(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"kind":`) }

func hangMidway(w http.ResponseWriter, r *http.Request) {
	half(w, r)
	_ = http.NewResponseController(w).Flush()
	hang(w, r)
}

// faulty reaches a server that meets the first few requests with a fault. It counts the requests.
func faulty(t *testing.T, fault http.HandlerFunc, times int32, patience time.Duration) (*Client, *atomic.Int32) {
	t.Helper()
	var requests atomic.Int32
	guest := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.Header().Set("Content-Type", "application/json")
		switch {
		case requests.Add(1) <= times:
			fault(w, r)
		case r.Method == http.MethodDelete && !strings.Contains(string(body), `"uid":"u"`):
			t.Errorf("the delete lost its precondition: %s", body)
		default:
			_, _ = io.WriteString(w, `{"kind":"Status","apiVersion":"v1","status":"Success"}`)
		}
	}))
	t.Cleanup(guest.Close)
	s, err := newServer(&rest.Config{Host: guest.URL}, Access{Timeout: time.Second, Patience: patience, Needed: true})
	if err != nil {
		t.Fatal(err)
	}
	return &Client{server: s}, &requests
}

func TestWhichFaultsAreTriedAgain(t *testing.T) {
	deletion := workload.Deletion{}
	deletion.Object.APIVersion, deletion.Object.Kind, deletion.Object.Name, deletion.Object.UID = "v1", "Service", "web", "u"
	for name, c := range map[string]struct {
		fault  http.HandlerFunc
		passes bool
	}{
		"500": {status(500), true}, "502": {status(502), true}, "503": {status(503), true}, "504": {status(504), true},
		"429": {status(429), true}, "429 with Retry-After": {throttle, true},
		"a reset": {reset, true}, "a hang": {hang, true}, "half an answer": {half, true}, "a hang midway": {hangMidway, true},
		"401": {status(401), false}, "403": {status(403), false}, "a gateway's 404": {misroute, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			client, requests := faulty(t, c.fault, 1, time.Minute)
			deleted, err := client.deleteOne(t.Context(), deletion)
			if deleted != c.passes || (err == nil) != c.passes || (requests.Load() > 1) != c.passes {
				t.Errorf("deleted %t after %d requests: %v", deleted, requests.Load(), err)
			}
		})
	}
}

func TestOnlyTheServerCanSayThatAKindIsNotInstalled(t *testing.T) {
	for name, c := range map[string]struct {
		fault  http.HandlerFunc
		absent bool
	}{"a Status": {status(404), true}, "a group that is not served": {http.NotFound, true}, "a gateway": {misroute, false}} {
		client, _ := faulty(t, c.fault, 1000, time.Millisecond)
		if err := client.server.list(t.Context(), workload.GatewayKind, nil); (err == nil) != c.absent {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAFaultThatLastsIsWaitedForOnce(t *testing.T) {
	for name, fault := range map[string]http.HandlerFunc{"500": status(500), "503": status(503), "429": throttle, "a reset": reset} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			client, requests := faulty(t, fault, 1000, time.Millisecond)
			reading, err := client.Read(t.Context(), "", workload.Inventory{})
			err = cmp.Or(err, reading.Unread(workload.ClassLoadBalancers))
			// One retry in all, and then one try for each list.
			if err == nil || strings.Contains(err.Error(), "127.0.0.1") || requests.Load() > 10 {
				t.Errorf("after %d requests: %v", requests.Load(), err)
			}
		})
	}
}
