package kube

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/snapshot"
)

const (
	// PageSize is the number of objects in one page of a list.
	PageSize = 500
	// namespacePageSize lets one page hold a large cluster's machines. The server answers a first page from its
	// cache, but often has to read the later ones from etcd, at several times the cost.
	namespacePageSize = 2000
)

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
	how := paging{size: PageSize, all: true, trim: trim}
	if q.Namespace != "" {
		how.size = namespacePageSize
	}
	return c.list(ctx, q, how)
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
	version, err := c.StoredVersion(ctx, q.Kind)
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
	for expired := 0; ; expired++ {
		listing, err := c.fromStart(ctx, q, q.Kind.WithVersion(version), how)
		// The token in this error would continue inconsistently, so start again.
		if (!apierrors.IsResourceExpired(err) && !apierrors.IsGone(err)) || expired == restarts {
			return listing, err
		}
	}
}

func (c *Client) fromStart(ctx context.Context, q snapshot.Query, kind schema.GroupVersionKind, how paging) (Listing, error) {
	var listing Listing
	for token := ""; ; {
		var p page
		err := Retry(ctx, func() (err error) {
			request := c.read(q, kind, AcceptMetadataList).Param("limit", strconv.Itoa(how.size))
			if token != "" {
				request.Param("continue", token)
			}
			p, err = fetchPage(ctx, request, kind, how.trim)
			return err
		})
		if err != nil {
			return Listing{}, err
		}
		listing.Objects, listing.ResourceVersion = append(listing.Objects, p.Items.objects...), p.Metadata.ResourceVersion
		if token = p.Metadata.Continue; token == "" || (!how.all && len(listing.Objects) > 0) {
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
