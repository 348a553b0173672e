package kube

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/snapshot"
)

// page is one whole reply to a list, with its objects not yet decoded.
type page struct {
	items                  gjson.Result
	resourceVersion, token string
}

// errCut keeps a proxy's login page or a cut reply from passing for a short list.
var errCut = fmt.Errorf("the reply is not a whole list: %w", io.ErrUnexpectedEOF)

// buffers are reused, since growing one to a page's megabytes takes as long as decoding the page.
var buffers = sync.Pool{New: func() any { return &bytes.Buffer{} }}

func fetchPage(ctx context.Context, request *rest.Request) (page, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	stream, err := request.Stream(ctx)
	if err != nil {
		return page{}, err
	}
	defer stream.Close()
	return readPage(stream)
}

func readPage(reply io.Reader) (page, error) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if _, err := buffer.ReadFrom(reply); err != nil {
		return page{}, err
	}
	text := buffer.String()
	if !gjson.Valid(text) {
		return page{}, errCut
	}
	fields := gjson.Parse(text).Map()
	items, metadata := fields["items"], fields["metadata"]
	if !metadata.IsObject() || !items.IsArray() && items.Raw != "null" {
		return page{}, errCut
	}
	return page{items: items, resourceVersion: strings.Clone(metadata.Get("resourceVersion").Str), token: metadata.Get("continue").Str}, nil
}

func (p page) empty() bool { return !p.items.Get("0").Exists() }

// decodeAll shares a long page among the cores, since nothing can be decided until it is done.
func decodeAll(items []gjson.Result, kind schema.GroupVersionKind) ([]*snapshot.Object, error) {
	const share = 250
	objects := make([]*snapshot.Object, len(items))
	var group errgroup.Group
	for from := 0; from < len(items); from += share {
		group.Go(func() (err error) {
			for i := from; i < min(from+share, len(items)) && err == nil; i++ {
				objects[i], err = snapshot.Decode(items[i].Raw, kind)
			}
			return err
		})
	}
	return objects, group.Wait()
}

// add decodes a page's objects.
func (l *Listing) add(p page, kind schema.GroupVersionKind, trim Trim) error {
	objects, err := decodeAll(p.items.Array(), kind)
	if err != nil {
		return err
	}
	for _, o := range objects {
		if trim != nil {
			o = trim(o)
		}
		if o != nil {
			l.Objects = append(l.Objects, o)
		}
	}
	l.ResourceVersion = p.resourceVersion
	return nil
}
