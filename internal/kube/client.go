// Package kube is the connection to one management cluster: discovery, lists
// and watches of any kind, a bound on concurrent requests, and the server's clock.
package kube

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/snapshot"
)

// DefaultConcurrency gets most of the speed that a server has to give, and leaves it room for others.
const DefaultConcurrency = 16

// requestTimeout is the API server's own limit for anything but a watch, and a little more.
const requestTimeout = 70 * time.Second

// Client talks to one API server. It is safe for concurrent use.
type Client struct {
	config      *rest.Config
	http        *http.Client
	rest        *rest.RESTClient
	clock       *serverClock
	concurrency int

	mu     sync.Mutex
	api    snapshot.API
	served map[schema.GroupKind]served
	// hashes holds each group version's storageVersionHash by resource.
	hashes map[schema.GroupVersion]func() map[string]string
}

// Connect reaches the server and learns which kinds it serves.
func Connect(ctx context.Context, config *rest.Config, concurrency int) (*Client, error) {
	if concurrency < 1 {
		concurrency = DefaultConcurrency
	}
	c := &Client{config: rest.CopyConfig(config), clock: &serverClock{}, concurrency: concurrency}
	// The throttle replaces client-go's fixed rate, which is slow on an idle
	// server and does not yield to a busy one.
	c.config.QPS, c.config.RateLimiter = -1, nil
	c.config.WarningHandlerWithContext = rest.NoWarnings{}
	c.config.UserAgent = "teardown"
	limit := newThrottle(concurrency)
	c.config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return &transport{next: next, throttle: limit, clock: c.clock}
	})

	raw := rest.CopyConfig(c.config)
	raw.NegotiatedSerializer = scheme.Codecs.WithoutConversion()
	raw.ContentType = "application/json"
	var err error
	if c.http, err = rest.HTTPClientFor(raw); err != nil {
		return nil, fmt.Errorf("load the credentials for %s: %w", config.Host, err)
	}
	if c.rest, err = rest.UnversionedRESTClientForConfigAndClient(raw, c.http); err != nil {
		return nil, fmt.Errorf("connect to %s: %w", config.Host, err)
	}
	if err := c.Discover(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// Config returns a configuration whose requests share this client's bound.
func (c *Client) Config() *rest.Config { return rest.CopyConfig(c.config) }

// Server is the API server's address.
func (c *Client) Server() string { return c.config.Host }

// Concurrency is the most requests that are ever in flight, watches aside.
func (c *Client) Concurrency() int { return c.concurrency }

// Now is the time on the server, which wrote the timestamps that ages count from.
func (c *Client) Now() time.Time { return c.clock.now() }

// Request starts a request for a kind's collection, in its stored version.
func (c *Client) Request(ctx context.Context, verb string, kind schema.GroupKind, namespace string) (*rest.Request, error) {
	version, err := c.storedVersion(ctx, kind)
	if err != nil {
		return nil, err
	}
	return c.request(verb, kind.WithVersion(version), namespace).Timeout(requestTimeout), nil
}

func (c *Client) request(verb string, kind schema.GroupVersionKind, namespace string) *rest.Request {
	resource := c.API().Resources[kind.GroupKind()]
	return c.rest.Verb(verb).
		AbsPath(groupPath(kind.GroupVersion())).
		NamespaceIfScoped(namespace, resource.Namespaced && namespace != "").
		Resource(resource.Plural)
}

func groupPath(gv schema.GroupVersion) string {
	if gv.Group == "" {
		return "/api/" + gv.Version
	}
	return "/apis/" + gv.String()
}
