package kube

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/snapshot"
)

var widgets = snapshot.Query{Kind: schema.GroupKind{Group: "example.test", Kind: "Widget"}}

// A trouble answers a request in the server's place, or returns neither reply nor error to pass it on.
type trouble func(*http.Request) (*http.Response, error)

func reply(code int, body string) (*http.Response, error) {
	w := httptest.NewRecorder()
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_, _ = w.WriteString(body)
	return w.Result(), nil
}

func answering(code int) trouble {
	return func(*http.Request) (*http.Response, error) { return reply(code, "") }
}

func refusing(*http.Request) (*http.Response, error) { return nil, syscall.ECONNREFUSED }

func silent(r *http.Request) (*http.Response, error) {
	<-r.Context().Done()
	return nil, r.Context().Err()
}

// butReady spares the probe.
func butReady(t trouble) trouble {
	return func(r *http.Request) (*http.Response, error) {
		if r.URL.Path == "/readyz" {
			return nil, nil
		}
		return t(r)
	}
}

// withoutWidgets is a server that has not loaded their CRD.
func withoutWidgets(r *http.Request) (*http.Response, error) {
	switch {
	case r.URL.Path == "/apis":
		return reply(http.StatusOK, `{"groups":[{"name":"other.test"}]}`)
	case strings.HasPrefix(r.URL.Path, "/apis/example.test"):
		return reply(http.StatusNotFound, "")
	}
	return nil, nil
}

// memoryServer serves one Widget with no network, so that a test's clock can jump.
type memoryServer struct {
	mu     sync.Mutex
	spells []spell
}

type spell struct {
	trouble
	until time.Time
}

// then adds a trouble that begins when the last one ends.
func (s *memoryServer) then(t trouble, lasts time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	from := time.Now()
	if len(s.spells) > 0 {
		from = s.spells[len(s.spells)-1].until
	}
	s.spells = append(s.spells, spell{t, from.Add(lasts)})
}

func (*memoryServer) CloseIdleConnections() {}

func (s *memoryServer) RoundTrip(r *http.Request) (*http.Response, error) {
	s.mu.Lock()
	spells := s.spells
	s.mu.Unlock()
	for _, spell := range spells {
		if time.Now().Before(spell.until) {
			if response, err := spell.trouble(r); response != nil || err != nil {
				return response, err
			}
			break
		}
	}
	const resources = `{"groupVersion":%q,"resources":[{"name":%q,"kind":%q,"verbs":["list","delete"]}]}`
	return reply(http.StatusOK, map[string]string{
		"/api":                          `{"versions":["v1"]}`,
		"/api/v1":                       fmt.Sprintf(resources, "v1", "namespaces", "Namespace"),
		"/apis":                         `{"groups":[{"name":"example.test","versions":[{"groupVersion":"example.test/v1","version":"v1"}]}]}`,
		"/apis/example.test/v1":         fmt.Sprintf(resources, "example.test/v1", "widgets", "Widget"),
		"/apis/example.test/v1/widgets": `{"metadata":{"resourceVersion":"1"},"items":[{"metadata":{"name":"a"}}]}`,
	}[r.URL.Path])
}

// outlasting returns a client that has listed the Widgets once.
func outlasting(t *testing.T, patience time.Duration) (*Client, *memoryServer) {
	t.Helper()
	server := &memoryServer{}
	c, err := Connect(t.Context(), &rest.Config{Host: "http://server.test", Transport: server}, 0)
	if err == nil {
		_, err = c.List(t.Context(), widgets)
	}
	if err != nil {
		t.Fatal(err)
	}
	if patience > 0 {
		c.Link().Outlast(t.Context(), patience)
	}
	return c, server
}

func TestAListOutlastsAnOutage(t *testing.T) {
	const away, starting = 5 * time.Minute, 10 * time.Second
	for name, troubles := range map[string][2]trouble{
		"connections are refused": {refusing, refusing},
		"a black hole":            {silent, silent},
		"a load balancer's 503":   {answering(503), answering(500)},
		"back with 401":           {refusing, answering(401)},
		"ready, with 401":         {refusing, butReady(answering(401))},
		"ready, with 403":         {refusing, butReady(answering(403))},
		"ready, with 404":         {refusing, butReady(answering(404))},
		"ready, with 429":         {refusing, butReady(answering(429))},
		"ready, without the kind": {refusing, withoutWidgets},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c, server := outlasting(t, 10*time.Minute)
				told, began := 0, time.Now()
				c.Link().OnOutage(func(Outage) { told++ })
				server.then(troubles[0], away)
				server.then(troubles[1], starting)
				listing, err := c.List(t.Context(), widgets)
				if late := time.Since(began) - away - starting; err != nil || len(listing.Objects) != 1 || told != 2 || late > 4*time.Second {
					t.Errorf("got %v and %v, %s after the server's return, with %d notices", listing.Objects, err, late, told)
				}
			})
		})
	}
}

func TestAServerThatIsOnlyUnreadyIsUsed(t *testing.T) {
	only := func(path string, t trouble) trouble {
		return func(r *http.Request) (*http.Response, error) {
			if r.URL.Path == path {
				return t(r)
			}
			return nil, nil
		}
	}
	for name, test := range map[string]struct {
		before, then trouble
		outages      int
		away         bool
	}{
		"one of its checks fails": {then: only(readyPath, answering(500)), outages: 1},
		"so it comes back":        {before: refusing, then: only(readyPath, answering(500)), outages: 1},
		"its reads fail too":      {then: answering(500), outages: 1, away: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			c, server := outlasting(t, Forever)
			if test.before != nil {
				server.then(test.before, 10*time.Second)
			}
			server.then(test.then, time.Hour)
			for range 20 {
				_ = c.Link().Check(t.Context())
				time.Sleep(5 * time.Second)
			}
			if outages := c.Link().Outages(); len(outages) != test.outages || c.Link().Away() != test.away {
				t.Errorf("%s: the outages are %v", name, outages)
			}
		})
	}
}

func TestWhatIsNotWaitedFor(t *testing.T) {
	away := func(err error) bool { return errors.Is(err, ErrAway) }
	for name, c := range map[string]struct {
		trouble                 trouble
		patience, after, within time.Duration
		impatient               bool
		want                    func(error) bool
	}{
		"a command that only reads":     {trouble: answering(503), within: 5 * time.Second, want: apierrors.IsServiceUnavailable},
		"a missing right":               {trouble: butReady(answering(403)), patience: time.Hour, want: apierrors.IsForbidden},
		"one broken kind":               {trouble: butReady(answering(503)), patience: time.Hour, within: 5 * time.Second, want: apierrors.IsServiceUnavailable},
		"a write that would grow stale": {trouble: refusing, patience: time.Hour, impatient: true, want: away},
		"a login that has expired":      {trouble: answering(401), patience: time.Hour, within: 20 * time.Second, want: away},
		"a server that stays away":      {trouble: refusing, patience: time.Minute, after: time.Minute, within: 65 * time.Second, want: away},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				client, server := outlasting(t, c.patience)
				time.Sleep(time.Minute)
				server.then(c.trouble, 24*time.Hour)
				ctx, began := t.Context(), time.Now()
				if c.impatient {
					ctx = Impatient(ctx)
				}
				_, err := client.List(ctx, widgets)
				if took := time.Since(began); !c.want(err) || took < c.after || took > c.within {
					t.Errorf("got %v after %s", err, took)
				}
			})
		})
	}
}

func TestSilenceIsAnOutageOnlyIfProbesGoUnanswered(t *testing.T) {
	for lasts, want := range map[time.Duration]int{0: 0, 15 * time.Second: 1} {
		synctest.Test(t, func(t *testing.T) {
			c, server := outlasting(t, time.Hour)
			go c.Link().Listen(t.Context())
			server.then(silent, lasts)
			time.Sleep(time.Minute)
			if outages := c.Link().Outages(); len(outages) != want || c.Link().Away() {
				t.Errorf("after %s of silence: %+v", lasts, outages)
			}
		})
	}
}

func TestAKindIsUninstalledOnlyOnceTheServerHasSettled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, server := outlasting(t, time.Hour)
		server.then(refusing, time.Minute)
		server.then(withoutWidgets, time.Hour)
		for _, want := range []bool{true, false} {
			err := c.Discover(t.Context())
			if _, served := c.API().Resources[widgets.Kind]; err != nil || served != want {
				t.Errorf("served is %t, want %t: %v", served, want, err)
			}
			time.Sleep(time.Minute)
		}
	})
}

func TestAFollowerListsAsSoonAsTheServerIsBack(t *testing.T) {
	// These pace errors by a time from outside the test's clock.
	handlers := utilruntime.ErrorHandlers
	utilruntime.ErrorHandlers = nil
	defer func() { utilruntime.ErrorHandlers = handlers }()
	synctest.Test(t, func(t *testing.T) {
		c, server := outlasting(t, Forever)
		listed := make(chan struct{})
		go c.Follow(logr.NewContext(t.Context(), logr.Discard()), widgets, Follower{List: func(ctx context.Context) (string, error) {
			_, err := c.List(ctx, widgets)
			if err == nil && len(c.Link().Outages()) == 1 {
				select {
				case listed <- struct{}{}:
				default:
				}
			}
			return "", err
		}})
		// Widgets cannot be watched, so the follower polls, and by now at its longest back-off.
		time.Sleep(100 * time.Second)
		server.then(refusing, time.Hour)
		back := time.Now().Add(time.Hour)
		<-listed
		if late := time.Since(back); late > time.Second {
			t.Errorf("it listed %s after the server's return", late)
		}
	})
}
