package kube

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/snapshot"
)

// page is one whole reply to a list.
type page struct {
	Metadata *metav1.ListMeta `json:"metadata"`
	Items    items            `json:"items"`
}

// items decodes each object as it arrives, while the server is still writing the next, so no page is ever held as text.
type items struct {
	kind schema.GroupVersionKind
	trim Trim

	objects []*snapshot.Object
	// present is false if the reply had no items, which even an empty list has.
	present bool
	// invalid is why an item is no object. Asking again would not mend that.
	invalid error
}

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (it *items) UnmarshalJSONFrom(from *jsontext.Decoder) error {
	it.present = true
	each := json.UnmarshalFunc(func(item []byte, _ *struct{}) error {
		o, err := snapshot.Decode(string(item), it.kind)
		if err == nil && it.trim != nil {
			o = it.trim(o)
		}
		if o != nil {
			it.objects = append(it.objects, o)
		}
		it.invalid = err
		return err
	})
	return json.UnmarshalDecode(from, &[]struct{}{}, json.WithUnmarshalers(each))
}

// errCut keeps a proxy's login page or a cut reply from passing for a short list.
var errCut = fmt.Errorf("the reply is not a whole list: %w", io.ErrUnexpectedEOF)

func fetchPage(ctx context.Context, request *rest.Request, kind schema.GroupVersionKind, trim Trim) (page, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	stream, err := request.Stream(ctx)
	if err != nil {
		return page{}, err
	}
	defer stream.Close()
	return readPage(stream, kind, trim)
}

func readPage(reply io.Reader, kind schema.GroupVersionKind, trim Trim) (page, error) {
	p := page{Items: items{kind: kind, trim: trim}}
	err := json.UnmarshalRead(reply, &p, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if p.Items.invalid != nil {
		return page{}, p.Items.invalid
	}
	if err != nil {
		// A reader that has failed fails again, and its cause says whether to try once more.
		_, err = io.Copy(io.Discard, reply)
		return page{}, cmp.Or(err, errCut)
	}
	if p.Metadata == nil || !p.Items.present {
		return page{}, errCut
	}
	return p, nil
}
