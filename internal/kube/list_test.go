package kube

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

func TestNoCutPagePassesForAList(t *testing.T) {
	const items = `[{"metadata":{"name":"a","uid":"1"}},{"metadata":{"name":"b}","uid":"2"}}]`
	kind := snapshot.Namespace.WithVersion("v1")
	for _, page := range []string{
		`{"kind":"NamespaceList","metadata":{"continue":"next"},"items":` + items + "}\n",
		` { "items" : ` + items + `, "kind": "NamespaceList", "metadata": {"continue": "next"} }`,
	} {
		var whole Listing
		if token, err := whole.add(page, kind); err != nil || token != "next" || len(whole.Objects) != 2 {
			t.Errorf("%s gave %d objects, token %q and %v", page, len(whole.Objects), token, err)
		}
		for cut := range len(strings.TrimSpace(page)) {
			var listing Listing
			if _, err := listing.add(page[:cut], kind); !Transient(err) || len(listing.Objects) > 0 {
				t.Errorf("%s gave %d objects and %v, want a passing error", page[:cut], len(listing.Objects), err)
			}
		}
	}
	if _, err := new(Listing).add(`{"metadata":{},"items":null}`, kind); err != nil {
		t.Errorf("an empty list gave %v", err)
	}
}

func TestErrorsAreToldApart(t *testing.T) {
	pods := schema.GroupResource{Resource: "pods"}
	for _, tc := range []struct {
		err                error
		missing, transient bool
	}{
		{err: fmt.Errorf("read: %w", apierrors.NewNotFound(pods, "a")), missing: true},
		{err: apierrors.NewNotFound(pods, "b")},
		{err: apierrors.NewGenericServerResponse(http.StatusNotFound, "GET", pods, "a", "default backend", 0, true)},
		{err: apierrors.NewForbidden(pods, "a", errors.New("no"))},
		{err: apierrors.NewTooManyRequests("busy", 0), transient: true},
		{err: errors.New("stream error: stream ID 7; INTERNAL_ERROR; received from peer"), transient: true},
	} {
		if missing, transient := Missing(tc.err, "a"), Transient(tc.err); missing != tc.missing || transient != tc.transient {
			t.Errorf("%v: missing %t, transient %t", tc.err, missing, transient)
		}
	}
}
