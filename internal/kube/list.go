package kube

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/snapshot"
)

// PageSize is the number of objects in one page of a list.
const PageSize = 500

// Media types that ask for metadata alone.
const (
	AcceptMetadata     = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1"
	AcceptMetadataList = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
)

var buffers = sync.Pool{New: func() any { return new(make([]byte, 64<<10)) }}

// Listing is a whole, consistent list.
type Listing struct {
	Objects         []*snapshot.Object
	ResourceVersion string
}

// List reads every page of a query. A kind that has been uninstalled gives an empty listing.
func (c *Client) List(ctx context.Context, q snapshot.Query) (Listing, error) {
	return c.list(ctx, q, PageSize, true)
}

// Empty reports whether a query matches nothing, at the cost of at most one object.
func (c *Client) Empty(ctx context.Context, q snapshot.Query) (bool, error) {
	listing, err := c.list(ctx, q, 1, false)
	return err == nil && len(listing.Objects) == 0, err
}

func (c *Client) list(ctx context.Context, q snapshot.Query, pageSize int, all bool) (Listing, error) {
	version, err := c.storedVersion(ctx, q.Kind)
	if err != nil {
		return Listing{}, c.unlessUninstalled(q.Kind, err)
	}
	listing, err := c.pages(ctx, q, version, pageSize, all)
	// Objects written before a storage migration are still stored in an older version.
	for _, other := range c.versions(q.Kind) {
		if other != version && conversionFailed(err) {
			if older, otherErr := c.pages(ctx, q, other, pageSize, all); otherErr == nil {
				c.useVersion(q.Kind, other)
				return older, nil
			}
		}
	}
	if apierrors.IsNotFound(err) && c.Discover(ctx) == nil {
		return Listing{}, c.unlessUninstalled(q.Kind, err)
	}
	return listing, err
}

func (c *Client) unlessUninstalled(kind schema.GroupKind, err error) error {
	api := c.API()
	if reason, broken := api.Broken[kind.Group]; broken {
		return errors.New(reason)
	}
	if _, served := api.Resources[kind]; served {
		return err
	}
	return nil
}

func conversionFailed(err error) bool {
	return err != nil && strings.Contains(err.Error(), "conversion webhook")
}

func (c *Client) pages(ctx context.Context, q snapshot.Query, version string, pageSize int, all bool) (Listing, error) {
	const restarts = 3
	kind := q.Kind.WithVersion(version)
	var listing Listing
	for token, expired := "", 0; ; {
		err := Retry(ctx, func() error {
			request := c.read(q, kind, AcceptMetadataList).Param("limit", strconv.Itoa(pageSize))
			if token != "" {
				request.Param("continue", token)
			}
			body, err := readAll(ctx, request)
			if err != nil {
				return err
			}
			next, err := listing.add(body, kind)
			if err == nil {
				token = next
			}
			return err
		})
		// The token in this error would continue inconsistently, so start again.
		if (apierrors.IsResourceExpired(err) || apierrors.IsGone(err)) && expired < restarts {
			listing, token, expired = Listing{}, "", expired+1
			continue
		}
		if err != nil {
			return Listing{}, err
		}
		if token == "" || (!all && len(listing.Objects) > 0) {
			return listing, nil
		}
	}
}

func (c *Client) read(q snapshot.Query, kind schema.GroupVersionKind, acceptMetadata string) *rest.Request {
	request := c.request(http.MethodGet, kind, q.Namespace)
	switch {
	case q.Kind == snapshot.Secret:
		// No fallback: a Secret's data must not even cross the wire.
		request.SetHeader("Accept", acceptMetadata)
	case q.MetadataOnly:
		request.SetHeader("Accept", acceptMetadata+",application/json")
	}
	if q.Name != "" {
		request.Param("fieldSelector", fields.OneTermEqualSelector("metadata.name", q.Name).String())
	}
	return request
}

func readAll(ctx context.Context, request *rest.Request) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	stream, err := request.Stream(ctx)
	if err != nil {
		return "", err
	}
	defer stream.Close()
	var body strings.Builder
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	for {
		n, err := stream.Read(*buffer)
		body.Grow(n) // doubles, where a plain write would grow by a quarter
		body.Write((*buffer)[:n])
		if errors.Is(err, io.EOF) {
			return body.String(), nil
		}
		if err != nil {
			return "", err
		}
	}
}

// add decodes one page and returns its continue token.
func (l *Listing) add(page string, kind schema.GroupVersionKind) (token string, err error) {
	var metadata, items gjson.Result
	end := 0
	gjson.Parse(page).ForEach(func(key, value gjson.Result) bool {
		end = min(value.Index+len(value.Raw), len(page))
		switch key.Str {
		case "metadata":
			metadata = value
		case "items":
			items = value
		}
		return true
	})
	// A proxy's login page or a cut reply must not pass for a short list. A value that was cut runs to the end.
	if !metadata.IsObject() || !items.Exists() || strings.TrimSpace(page[end:]) != "}" {
		return "", fmt.Errorf("the reply is not a whole list: %w", io.ErrUnexpectedEOF)
	}
	if items.IsArray() {
		items.ForEach(func(_, item gjson.Result) bool {
			var o *snapshot.Object
			o, err = snapshot.Decode(item.Raw, kind)
			l.Objects = append(l.Objects, o)
			return err == nil
		})
	}
	l.ResourceVersion = strings.Clone(metadata.Get("resourceVersion").Str)
	return strings.Clone(metadata.Get("continue").Str), err
}
