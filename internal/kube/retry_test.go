package kube

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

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
