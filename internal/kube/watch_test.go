package kube

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/snapshot"
)

// serving returns a client of a server that has only Secrets.
func serving(t *testing.T, handle http.HandlerFunc) *Client {
	t.Helper()
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	config := &rest.Config{Host: server.URL, QPS: -1}
	config.NegotiatedSerializer = scheme.Codecs.WithoutConversion()
	raw, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		t.Fatal(err)
	}
	return &Client{
		rest:   raw,
		link:   newLink(server.URL, server.Client(), time.Now),
		api:    snapshot.API{Resources: map[schema.GroupKind]snapshot.Resource{snapshot.Secret: {Plural: "secrets"}}},
		served: map[schema.GroupKind]served{snapshot.Secret: {versions: []string{"v1"}, watchable: true}},
	}
}

func TestAWatchIsResumedOnlyWhileItCanBe(t *testing.T) {
	change := func(eventType string, version int) string {
		return fmt.Sprintf(`{"type":%q,"object":{"metadata":{"name":"a","resourceVersion":"%d"}}}`+"\n", eventType, version)
	}
	const expired = `{"type":"ERROR","object":{"kind":"Status","status":"Failure","reason":"Expired","code":410}}` + "\n"
	for name, test := range map[string]struct {
		stream string
		want   []string
	}{
		"ended":      {change("MODIFIED", 7), []string{"a gone=false", "watch from 7"}},
		"bookmarked": {change("DELETED", 7) + change("BOOKMARK", 9), []string{"a gone=true", "watch from 9"}},
		"cut":        {change("ADDED", 7) + change("DELETED", 8)[:40], []string{"a gone=false", "watch from 7"}},
		"garbled":    {"<html>\n", []string{"watch from 1"}},
		"expired":    {expired, []string{"list", "watch from 2"}},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, stop := context.WithCancel(logr.NewContext(t.Context(), logr.Discard()))
			defer stop()
			var mu sync.Mutex
			var got []string
			note := func(step string) int {
				mu.Lock()
				defer mu.Unlock()
				got = append(got, step)
				return len(got)
			}
			client := serving(t, func(w http.ResponseWriter, r *http.Request) {
				if accept := r.Header.Get("Accept"); accept != AcceptMetadata {
					t.Errorf("a Secret's data may be sent: Accept is %s", accept)
				}
				if note("watch from "+r.URL.Query().Get("resourceVersion")) > 2 {
					stop()
					return
				}
				fmt.Fprint(w, test.stream)
			})
			lists := 0
			client.Follow(ctx, snapshot.Query{Kind: snapshot.Secret}, Follower{
				List: func(context.Context) (string, error) {
					note("list")
					lists++
					return strconv.Itoa(lists), nil
				},
				Changed: func(o *snapshot.Object, gone bool) { note(fmt.Sprintf("%s gone=%t", o.Name, gone)) },
			})
			if diff := cmp.Diff(append([]string{"list", "watch from 1"}, test.want...), got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
