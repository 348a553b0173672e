//go:build linux

package bench_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/explain"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/test/fixture"
)

// list is the first request of one list.
type list struct{ url, accept string }

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// listsOf returns the lists that read makes through the product's own client.
func listsOf(b *testing.B, env *fixture.Env, read func(*explain.Explainer) error) (lists []list) {
	b.Helper()
	var mu sync.Mutex
	config := rest.CopyConfig(env.Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(r *http.Request) (*http.Response, error) {
			if query := r.URL.Query(); query.Has("limit") && !query.Has("continue") {
				mu.Lock()
				lists = append(lists, list{r.URL.String(), r.Header.Get("Accept")})
				mu.Unlock()
			}
			return next.RoundTrip(r)
		})
	})
	client, err := kube.Connect(b.Context(), config, 0)
	fixture.Must(b, err)
	rules, err := catalog.Load()
	fixture.Must(b, err)
	view := live.NewCache(client).View()
	defer view.Close()
	fixture.Must(b, read(&explain.Explainer{Source: view, Catalog: rules, Options: assess.Defaults(), Now: time.Now}))
	return lists
}

func explainLists(b *testing.B, env *fixture.Env, c *fixture.Cluster) []list {
	b.Helper()
	target := v1alpha1.Ref{APIVersion: c.Target.Kind.GroupVersion().String(), Kind: c.Target.Kind.Kind, Namespace: c.Namespace, Name: c.Name}
	return listsOf(b, env, func(v *explain.Explainer) error {
		_, err := v.Diagnose(b.Context(), func(s *snapshot.Snapshot) (found []*snapshot.Object, _ []v1alpha1.Blocker, _ error) {
			if o, _ := targeting.Find(s, target); o != nil {
				found = append(found, o)
			}
			return found, nil, nil
		})
		return err
	})
}

// metadataLists is one metadata-only list of every kind, Events aside.
func metadataLists(b *testing.B, env *fixture.Env) []list {
	b.Helper()
	return listsOf(b, env, func(v *explain.Explainer) error {
		_, err := v.Source.Read(b.Context(), func(s *snapshot.Snapshot) { s.Everything() })
		return err
	})
}

// fetch gets every page of the lists at the product's usual concurrency, and looks only for the continue token.
func fetch(b *testing.B, client *http.Client, lists []list) {
	b.Helper()
	var group errgroup.Group
	group.SetLimit(kube.DefaultConcurrency)
	for _, l := range lists {
		group.Go(func() error {
			for next := l.url; ; {
				body, err := send(b.Context(), client, http.MethodGet, next, l.accept, "")
				token := gjson.GetBytes(body, "metadata.continue").Str
				if err != nil || token == "" {
					return err
				}
				next = l.url + "&continue=" + url.QueryEscape(token)
			}
		})
	}
	fixture.Must(b, group.Wait())
}

func send(ctx context.Context, client *http.Client, method, address, accept, patch string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(patch))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", accept)
	request.Header.Set("Content-Type", "application/merge-patch+json")
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s %s: %s", method, address, response.Status)
	}
	return io.ReadAll(response.Body)
}

func httpClient(b *testing.B, config *rest.Config) *http.Client {
	b.Helper()
	client, err := rest.HTTPClientFor(config)
	fixture.Must(b, err)
	return client
}
