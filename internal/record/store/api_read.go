package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"strconv"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
)

// Get implements Store.
func (a API) Get(ctx context.Context, name string) (*record.Record, error) {
	r, err := a.load(ctx, name)
	if err != nil {
		return nil, err
	}
	return readable(r)
}

// load reads a head and its parts. It returns nil if there is no such record.
func (a API) load(ctx context.Context, name string) (*record.Record, error) {
	for tried := ""; ; {
		head := &record.Record{}
		err := a.call(ctx, http.MethodGet, name, nil, head)
		if kube.Missing(err, name) {
			return nil, nil
		} else if err != nil {
			return nil, fmt.Errorf("read teardownrecord/%s: %w", name, err)
		}
		parts := map[string]*record.Record{}
		for _, partName := range head.Status.Parts {
			part := &record.Record{}
			if err := a.call(ctx, http.MethodGet, partName, nil, part); err == nil {
				parts[partName] = part
			} else if !apierrors.IsNotFound(err) {
				return nil, fmt.Errorf("read a part of teardownrecord/%s: %w", name, err)
			}
		}
		// A writer may have replaced a missing part since the head was read.
		if joinParts(head, parts) || head.ResourceVersion == tried {
			return head, nil
		}
		tried = head.ResourceVersion
	}
}

// joinParts adds its parts to a head, and reports whether all were there. If not, the record is damaged.
func joinParts(head *record.Record, parts map[string]*record.Record) (whole bool) {
	for _, name := range head.Status.Parts {
		if parts[name] == nil {
			head.Flaw = &v1alpha1.Flaw{Damaged: true, Where: "teardownrecord/" + head.Name, What: "it has lost a part, " + name}
			return false
		}
		appendPart(head, parts[name])
	}
	return true
}

// List implements Store.
func (a API) List(ctx context.Context, wanted Filter) (records, damaged []*record.Record, err error) {
	stored, err := a.Index.find(ctx, a, wanted)
	records, damaged = sortOut(stored)
	return records, damaged, err
}

func (a API) versions(ctx context.Context) (map[string]string, error) {
	listing, err := a.Client.List(ctx, snapshot.Query{Kind: recordKind, MetadataOnly: true})
	if err != nil {
		return nil, fmt.Errorf("list teardownrecords: %w", err)
	}
	return lo.FilterSliceToMap(listing.Objects, func(o *snapshot.Object) (string, string, bool) {
		return o.Name, o.ResourceVersion, o.Labels[PartLabel] == ""
	}), nil
}

// read asks for a few records by name, and takes more than that from the pages of all.
func (a API) read(ctx context.Context, names []string) ([]*record.Record, error) {
	if names != nil && len(names) <= few {
		failures := make(chan error, len(names))
		records, err := readEach(ctx, names, a.Client.Concurrency(), func(name string) *record.Record {
			r, err := a.load(ctx, name)
			if err != nil {
				failures <- err
			}
			return r
		})
		close(failures)
		return records, errors.Join(err, <-failures)
	}
	objects, err := a.everything(ctx)
	if err != nil {
		return nil, fmt.Errorf("list teardownrecords: %w", err)
	}
	parts, wanted := byName(objects), lo.Keyify(names)
	heads := lo.Filter(objects, func(o *record.Record, _ int) bool {
		return o.Labels[PartLabel] == "" && (names == nil || lo.HasKey(wanted, o.Name))
	})
	for _, head := range heads {
		joinParts(head, parts)
	}
	return heads, nil
}

// everything lists heads and parts alike. The pages are of one moment, so they hold each part that a head names.
func (a API) everything(ctx context.Context) (objects []*record.Record, err error) {
	const restarts = 3
	for token, expired := "", 0; ; {
		page, next, err := a.page(ctx, token)
		switch {
		case (apierrors.IsResourceExpired(err) || apierrors.IsGone(err)) && expired < restarts:
			objects, token, expired = nil, "", expired+1
		case err != nil || next == "":
			return append(objects, page...), err
		default:
			objects, token = append(objects, page...), next
		}
	}
}

func (a API) page(ctx context.Context, token string) (objects []*record.Record, next string, err error) {
	reply, err := a.Client.Send(ctx, http.MethodGet, recordKind, "", nil, func(request *rest.Request) {
		request.Param("limit", strconv.Itoa(kube.PageSize))
		if token != "" {
			request.Param("continue", token)
		}
	})
	if err != nil {
		return nil, "", err
	}
	list := gjson.ParseBytes(reply).Map()
	if !list["metadata"].IsObject() || !list["items"].Exists() {
		return nil, "", fmt.Errorf("the reply is not a whole list: %w", io.ErrUnexpectedEOF)
	}
	items := lo.Map(list["items"].Array(), func(item gjson.Result, _ int) string { return item.Raw })
	objects, err = readEach(ctx, items, runtime.GOMAXPROCS(0), func(item string) *record.Record { return decode([]byte(item)) })
	return objects, list["metadata"].Get("continue").Str, err
}
