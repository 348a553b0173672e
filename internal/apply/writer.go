// Package apply holds every write to a target's objects in the management cluster. Each is
// guarded by the UID of the object that was judged. It decides nothing.
package apply

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
)

// conflictTries bounds the repeats of a write that keeps losing a race.
const conflictTries = 6

// Writer changes objects of the management cluster.
type Writer struct{ Client *kube.Client }

// ErrGone means that the object that was judged no longer exists.
var ErrGone = errors.New("the object is gone")

// send makes one request about one object and returns the object as it then is.
func (w Writer) send(ctx context.Context, verb string, o *snapshot.Object, subresource string, body any) (string, error) {
	reply, err := w.Client.Send(ctx, verb, o.Kind, o.Namespace, body, func(request *rest.Request) {
		if verb != http.MethodPost {
			request.Name(o.Name)
		}
		if subresource != "" {
			request.SubResource(subresource)
		}
		// A Namespace's finalizers are partly in its spec. Of all else the metadata will do.
		if o.Kind == snapshot.Secret {
			request.SetHeader("Accept", kube.AcceptMetadata)
		} else if o.Kind != snapshot.Namespace {
			request.SetHeader("Accept", kube.AcceptMetadata+",application/json")
		}
	})
	if objectGone(err, o) {
		return "", ErrGone
	}
	return string(reply), err
}

// objectGone tells a missing object from a missing namespace, whose stranded objects also answer 404.
func objectGone(err error, o *snapshot.Object) bool {
	var status apierrors.APIStatus
	if !kube.Missing(err, o.Name) || !errors.As(err, &status) {
		return errors.Is(err, kube.ErrNotServed)
	}
	return status.Status().Details.Kind != "namespaces" || o.Kind == snapshot.Namespace
}

// Reread returns the object as it is now, or ErrGone also if a namesake has replaced it.
func (w Writer) Reread(ctx context.Context, o *snapshot.Object) (*snapshot.Object, error) {
	reply, err := w.send(ctx, http.MethodGet, o, "", nil)
	if err != nil {
		return nil, err
	}
	current, err := snapshot.Decode(reply, o.Kind.WithVersion(o.Version))
	if err == nil && current.UID != o.UID {
		return nil, ErrGone
	}
	return current, err
}

// Each runs n writes within the client's bound, and starts none after an interrupt.
func (w Writer) Each(ctx context.Context, n int, write func(i int) error) []error {
	errs := make([]error, n)
	var group errgroup.Group
	group.SetLimit(w.Client.Concurrency())
	for i := range n {
		group.Go(func() error {
			errs[i] = ctx.Err()
			if errs[i] == nil {
				errs[i] = write(i)
			}
			return nil
		})
	}
	_ = group.Wait()
	return errs
}

// unlessGone names the action in an error. An object that has gone needs no write, so that is none.
func unlessGone(err error, action string, o *snapshot.Object) error {
	if err == nil || errors.Is(err, ErrGone) {
		return nil
	}
	return fmt.Errorf("%s %s: %w", action, o, err)
}
