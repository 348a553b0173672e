package kube

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/teardown/teardown/internal/snapshot"
)

// Watch reports changes after a resourceVersion until the stream ends, and
// returns the version to resume from. An ordinary end gives no error.
func (c *Client) Watch(ctx context.Context, q snapshot.Query, from string, changed func(o *snapshot.Object, gone bool)) (string, error) {
	version, err := c.storedVersion(ctx, q.Kind)
	if err != nil {
		return from, err
	}
	kind := q.Kind.WithVersion(version)
	stream, err := c.read(q, kind, AcceptMetadata).
		Param("watch", "true").
		Param("resourceVersion", from).
		Param("allowWatchBookmarks", "true").
		Param("timeoutSeconds", strconv.Itoa(600+rand.IntN(600))).
		Stream(ctx)
	if err != nil {
		return from, err
	}
	defer stream.Close()

	// Hundreds of watches may stand idle, each with its buffer.
	lines := bufio.NewReaderSize(stream, 512)
	for {
		line, err := lines.ReadString('\n')
		if errors.Is(err, io.EOF) && line == "" {
			return from, nil
		}
		if err != nil {
			return from, err
		}
		object := gjson.Get(line, "object")
		switch eventType := watch.EventType(gjson.Get(line, "type").Str); eventType {
		case watch.Bookmark:
			from = strings.Clone(object.Get("metadata.resourceVersion").Str)
		case watch.Added, watch.Modified, watch.Deleted:
			o, err := snapshot.Decode(object.Raw, kind)
			if err != nil {
				return from, fmt.Errorf("watch %s: %w", q, err)
			}
			from = o.ResourceVersion
			changed(o, eventType == watch.Deleted)
		default:
			failure := &apierrors.StatusError{}
			if err := json.Unmarshal([]byte(object.Raw), &failure.ErrStatus); err != nil {
				return from, fmt.Errorf("watch %s: the stream holds something that is not an event: %w", q, err)
			}
			return from, failure
		}
	}
}
