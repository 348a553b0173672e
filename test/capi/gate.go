package capi

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"k8s.io/client-go/transport"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/standin"
)

// The watch-filter label would not do: it must be written onto the objects,
// and does not stop reconciles that are already queued.
var errDead = errors.New("cluster-api is switched off in this namespace")

// gatedClient ends a dead namespace's reconciles at their first read. They are
// retried, which is how they resume.
type gatedClient struct {
	client.Client
	board *standin.Switchboard
}

func (g gatedClient) Get(ctx context.Context, key client.ObjectKey, o client.Object, options ...client.GetOption) error {
	if g.board.Dead(key.Namespace, standin.ClusterAPI) {
		return errDead
	}
	return g.Client.Get(ctx, key, o, options...)
}

// gateWrites stops the reconciles that were already past that read.
func gateWrites(board *standin.Switchboard) transport.WrapperFunc {
	return func(next http.RoundTripper) http.RoundTripper { return writeGate{next, board} }
}

type writeGate struct {
	next  http.RoundTripper
	board *standin.Switchboard
}

func (g writeGate) RoundTrip(request *http.Request) (response *http.Response, err error) {
	_, rest, namespaced := strings.Cut(request.URL.Path, "/namespaces/")
	if request.Method == http.MethodGet || !namespaced {
		return g.next.RoundTrip(request)
	}
	namespace, _, _ := strings.Cut(rest, "/")
	if !g.board.IfAlive(namespace, standin.ClusterAPI, func() { response, err = g.next.RoundTrip(request) }) {
		return nil, errDead
	}
	return response, err
}
