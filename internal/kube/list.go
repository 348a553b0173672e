package kube

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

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

// Listing is a whole, consistent list.
type Listing struct {
	Objects         []*snapshot.Object
	ResourceVersion string
}

// List reads every page of a query. A kind that has been uninstalled gives an empty listing.
func (c *Client) List(ctx context.Context, q snapshot.Query) (Listing, error) {
	return c.ListTrimmed(ctx, q, nil)
}

// Trim returns what is worth holding of an object, which may be nil.
type Trim func(*snapshot.Object) *snapshot.Object

// ListTrimmed is List for a caller that cannot afford to hold the whole objects, even briefly.
func (c *Client) ListTrimmed(ctx context.Context, q snapshot.Query, trim Trim) (Listing, error) {
	return c.list(ctx, q, paging{size: PageSize, all: true, trim: trim})
}

type paging struct {
	size int
	// all goes on after the first page that holds an object.
	all  bool
	trim Trim
}

// Empty reports whether a query matches nothing, at the cost of at most one object.
func (c *Client) Empty(ctx context.Context, q snapshot.Query) (bool, error) {
	listing, err := c.list(ctx, q, paging{size: 1})
	return err == nil && len(listing.Objects) == 0, err
}

func (c *Client) list(ctx context.Context, q snapshot.Query, how paging) (Listing, error) {
	version, err := c.storedVersion(ctx, q.Kind)
	if err != nil {
		return Listing{}, c.unlessUninstalled(q.Kind, err)
	}
	listing, err := c.listAs(ctx, q, version, how)
	// Objects written before a storage migration are still stored in an older version.
	for _, other := range c.servedAs(q.Kind).versions {
		if other != version && conversionFailed(err) {
			if older, otherErr := c.listAs(ctx, q, other, how); otherErr == nil {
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

// listAs lists in one version.
func (c *Client) listAs(ctx context.Context, q snapshot.Query, version string, how paging) (Listing, error) {
	listing, err := c.pages(ctx, q, version, how)
	if q.Name == "" || !cacheUnready(err) {
		return listing, err
	}
	q, how = pastCache(q, how)
	listing, wideErr := c.pages(ctx, q, version, how)
	if apierrors.IsForbidden(wideErr) {
		// A role may allow just that name.
		return Listing{}, err
	}
	return listing, wideErr
}

func (c *Client) pages(ctx context.Context, q snapshot.Query, version string, how paging) (Listing, error) {
	const restarts = 3
	kind := q.Kind.WithVersion(version)
	var listing Listing
	for token, expired := "", 0; ; {
		err := Retry(ctx, func() error {
			request := c.read(q, kind, AcceptMetadataList).Param("limit", strconv.Itoa(how.size))
			if token != "" {
				request.Param("continue", token)
			}
			next, err := listing.add(ctx, request, kind, how.trim)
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
		if token == "" || (!how.all && len(listing.Objects) > 0) {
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

// add reads one page and returns its continue token. A page that fails adds nothing.
func (l *Listing) add(ctx context.Context, request *rest.Request, kind schema.GroupVersionKind, trim Trim) (token string, err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	stream, err := request.Stream(ctx)
	if err != nil {
		return "", err
	}
	defer stream.Close()
	return l.read(stream, kind, trim)
}

// errCut keeps a proxy's login page or a cut reply from passing for a short list.
var errCut = fmt.Errorf("the reply is not a whole list: %w", io.ErrUnexpectedEOF)

func (l *Listing) read(reply io.Reader, kind schema.GroupVersionKind, trim Trim) (token string, err error) {
	var page strings.Builder
	if _, err := io.Copy(&page, reply); err != nil {
		return "", err
	}
	items, metadata := gjson.Get(page.String(), "items"), gjson.Get(page.String(), "metadata")
	if !gjson.Valid(page.String()) || !metadata.IsObject() || !items.IsArray() && items.Raw != "null" {
		return "", errCut
	}
	objects := l.Objects
	for _, item := range items.Array() {
		o, err := snapshot.Decode(item.Raw, kind)
		if err != nil {
			return "", err
		}
		if trim != nil {
			o = trim(o)
		}
		if o != nil {
			objects = append(objects, o)
		}
	}
	l.Objects, l.ResourceVersion = objects, strings.Clone(metadata.Get("resourceVersion").Str)
	return metadata.Get("continue").Str, nil
}
