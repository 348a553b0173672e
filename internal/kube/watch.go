package kube

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/teardown/teardown/internal/snapshot"
)

// Follower is a copy of a query's objects, which Follow keeps current.
type Follower struct {
	// List reads the objects afresh, and returns the resourceVersion of that list.
	List func(context.Context) (string, error)
	// Changed is told of each later change.
	Changed func(o *snapshot.Object, gone bool)
}

// Follow lists and then watches until ctx ends. It lists again whenever the watch cannot
// be resumed, so a kind that cannot be watched is polled. Failures go to ctx's logger.
// After an outage it lists at once, with no back-off.
func (c *Client) Follow(ctx context.Context, q snapshot.Query, f Follower) {
	// A Reflector that is stopped does not wait for its list, which must not end after its successor's.
	var listing sync.Mutex
	for ctx.Err() == nil {
		if c.link.Await(ctx) != nil {
			sleep(ctx, probeEvery)
			continue
		}
		inContact, stop := context.WithCancel(ctx)
		detach := context.AfterFunc(c.link.Contact(), stop)
		c.reflect(inContact, q, f, &listing)
		detach()
		stop()
	}
}

func (c *Client) reflect(ctx context.Context, q snapshot.Query, f Follower, listing sync.Locker) {
	source := listThenWatch{&cache.ListWatch{
		ListWithContextFunc: func(_ context.Context, _ metav1.ListOptions) (runtime.Object, error) {
			listing.Lock()
			defer listing.Unlock()
			version, err := f.List(ctx)
			return &metav1.List{ListMeta: metav1.ListMeta{ResourceVersion: version}}, err
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			stream, err := c.watch(ctx, q, options)
			if err != nil {
				// The error is not wrapped: a Reflector retries some in silence, where a list would show that the copy is stale.
				return nil, fmt.Errorf("watch %s: %s", q, Reason(err))
			}
			return stream, nil
		},
	}}
	reflector := cache.NewReflectorWithOptions(source, nil, relay(f.Changed), cache.ReflectorOptions{
		Name: q.String(), TypeDescription: q.Kind.String(), Logger: new(klog.FromContext(ctx)), MinWatchTimeout: 10 * time.Minute,
		Backoff: &wait.Backoff{Duration: 400 * time.Millisecond, Factor: 2, Jitter: 0.5, Steps: 10, Cap: 20 * time.Second},
	})
	// A dropped watch is resumed, which costs the server less than a list. One that keeps failing is not trusted.
	reflector.MaxInternalErrorRetryDuration = 100 * time.Millisecond
	reflector.RunWithContext(ctx)
}

// listThenWatch keeps a Reflector from asking for the first list as a watch, which would bypass Follower.List.
type listThenWatch struct{ *cache.ListWatch }

func (listThenWatch) IsWatchListSemanticsUnSupported() bool { return true }

func (c *Client) watch(ctx context.Context, q snapshot.Query, options metav1.ListOptions) (watch.Interface, error) {
	version, err := c.StoredVersion(ctx, q.Kind)
	if err != nil {
		return nil, err
	}
	// A watch from no version would miss what has gone since the list.
	if options.ResourceVersion == "" || !c.servedAs(q.Kind).watchable {
		return nil, apierrors.NewMethodNotSupported(schema.GroupResource{Group: q.Kind.Group, Resource: q.Kind.Kind}, "watch")
	}
	decoder := &eventDecoder{kind: q.Kind.WithVersion(version)}
	err = Retry(ctx, func() (err error) {
		decoder.stream, err = c.read(q, decoder.kind, AcceptMetadata).
			Param("watch", "true").
			Param("resourceVersion", options.ResourceVersion).
			Param("allowWatchBookmarks", "true").
			Param("timeoutSeconds", strconv.FormatInt(*options.TimeoutSeconds, 10)).
			Stream(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	decoder.events = json.NewDecoder(decoder.stream)
	reporter := apierrors.NewClientErrorReporter(http.StatusInternalServerError, http.MethodGet, "")
	return watch.NewStreamWatcherWithLogger(klog.FromContext(ctx), decoder, reporter), nil
}

// event carries an object through a Reflector, which reads only the resourceVersion.
type event struct {
	metav1.PartialObjectMetadata
	object *snapshot.Object
}

// eventDecoder implements watch.Decoder.
type eventDecoder struct {
	kind   schema.GroupVersionKind
	stream io.ReadCloser
	events *json.Decoder
}

func (d *eventDecoder) Close() { _ = d.stream.Close() }

func (d *eventDecoder) Decode() (watch.EventType, runtime.Object, error) {
	var next metav1.WatchEvent
	if err := d.events.Decode(&next); err != nil {
		return "", nil, err
	}
	e := &event{}
	e.ResourceVersion = gjson.GetBytes(next.Object.Raw, "metadata.resourceVersion").Str
	switch eventType := watch.EventType(next.Type); eventType {
	case watch.Bookmark:
		return eventType, e, nil
	case watch.Added, watch.Modified, watch.Deleted:
		var err error
		e.object, err = snapshot.Decode(string(next.Object.Raw), d.kind)
		return eventType, e, err
	default:
		status := &metav1.Status{}
		return watch.Error, status, json.Unmarshal(next.Object.Raw, status)
	}
}

// relay is a cache.ReflectorStore that holds nothing. The objects of a list stay with Follower.List.
type relay func(o *snapshot.Object, gone bool)

func (r relay) Add(e any) error           { return r.pass(e, false) }
func (r relay) Update(e any) error        { return r.pass(e, false) }
func (r relay) Delete(e any) error        { return r.pass(e, true) }
func (relay) Replace([]any, string) error { return nil }
func (relay) Resync() error               { return nil }

func (r relay) pass(item any, gone bool) error {
	if e, ok := item.(*event); ok {
		r(e.object, gone)
	}
	return nil
}
