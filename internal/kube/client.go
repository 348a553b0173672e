// Package kube is the connection to one management cluster: discovery, lists
// and watches of any kind, a bound on concurrent requests, and the server's clock.
package kube

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/snapshot"
)

const (
	// DefaultConcurrency gets most of the speed that a nearby server has to give, and leaves it room for others.
	DefaultConcurrency = 16
	// MostConcurrency is as far as the default rises, for a server that keeps up.
	MostConcurrency = 64
)

// requestTimeout is the API server's own limit for anything but a watch, and a little more.
const requestTimeout = 70 * time.Second

// Client talks to one API server. It is safe for concurrent use.
type Client struct {
	config      *rest.Config
	http        *http.Client
	rest        *rest.RESTClient
	clock       *serverClock
	link        *Link
	concurrency int
	usual       int

	mu     sync.Mutex
	api    snapshot.API
	served map[schema.GroupKind]served
	// hashes holds each group version's storageVersionHash by resource.
	hashes map[schema.GroupVersion]func() map[string]string
}

// Connect reaches the server and learns which kinds it serves. concurrency is a hard bound
// on the requests in flight. Zero starts at DefaultConcurrency, and may rise to MostConcurrency.
func Connect(ctx context.Context, config *rest.Config, concurrency int) (*Client, error) {
	usual := concurrency
	if concurrency < 1 {
		usual, concurrency = DefaultConcurrency, MostConcurrency
	}
	c := &Client{config: rest.CopyConfig(config), clock: &serverClock{}, concurrency: concurrency, usual: usual}
	// The throttle replaces client-go's fixed rate, which is slow on an idle
	// server and does not yield to a busy one.
	c.config.QPS, c.config.RateLimiter = -1, nil
	c.config.WarningHandlerWithContext = rest.NoWarnings{}
	c.config.UserAgent = "teardown"
	if err := c.addLink(); err != nil {
		return nil, fmt.Errorf("load the credentials for %s: %w", config.Host, err)
	}
	limit := newThrottle(usual).mayRiseTo(concurrency)
	c.config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return &transport{next: next, throttle: limit, clock: c.clock}
	})

	raw := rest.CopyConfig(c.config)
	raw.NegotiatedSerializer = scheme.Codecs.WithoutConversion()
	raw.ContentType = "application/json"
	var err error
	c.http, err = rest.HTTPClientFor(raw)
	if err != nil {
		return nil, fmt.Errorf("load the credentials for %s: %w", config.Host, err)
	}
	c.rest, err = rest.UnversionedRESTClientForConfigAndClient(raw, c.http)
	if err != nil {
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

// UsualConcurrency is Concurrency before any rise.
func (c *Client) UsualConcurrency() int { return c.usual }

// Now is the time on the server, which wrote the timestamps that ages count from.
func (c *Client) Now() time.Time { return c.clock.now() }

// Send makes one request about a kind, in its stored version, and repeats it as Retry does.
// body, unless nil, goes as JSON. finish adds the rest, such as the object's name.
func (c *Client) Send(
	ctx context.Context, verb string, kind schema.GroupKind, namespace string, body any, finish func(*rest.Request),
) ([]byte, error) {
	data, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	var reply []byte
	err = Retry(ctx, func() error {
		version, err := c.StoredVersion(ctx, kind)
		if err != nil {
			return err
		}
		request := c.request(verb, kind.WithVersion(version), namespace).Timeout(requestTimeout)
		if body != nil {
			request.SetHeader("Content-Type", lo.Ternary(verb == http.MethodPatch, string(types.JSONPatchType), "application/json")).Body(data)
		}
		finish(request)
		result := request.Do(ctx)
		reply, _ = result.Raw()
		if result.Error() == nil && !json.Valid(reply) {
			return fmt.Errorf("the reply is not whole: %w", io.ErrUnexpectedEOF)
		}
		return result.Error()
	})
	return reply, err
}

// Secret reads a Secret with its data, which no list holds.
func (c *Client) Secret(ctx context.Context, namespace, name string) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	request := c.request(http.MethodGet, snapshot.Secret.WithVersion("v1"), namespace).Name(name).Timeout(requestTimeout)
	return secret, request.Do(ctx).Into(secret)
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
