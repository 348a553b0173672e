package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
)

// errGone means that the object that was judged no longer exists.
var errGone = errors.New("the object is gone")

type operation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value,omitempty"`
}

// send makes one request about one object and returns the object as it then is.
func (j *Job) send(ctx context.Context, verb string, o *snapshot.Object, subresource string, body any) (string, error) {
	contentType := "application/json"
	if verb == http.MethodPatch {
		contentType = string(types.JSONPatchType)
	}
	data, err := json.Marshal(body)
	if err != nil {
		return "", err
	}
	var reply []byte
	err = kube.Retry(ctx, func() error {
		request, err := j.client.Request(ctx, verb, o.Kind, o.Namespace)
		if err != nil {
			return err
		}
		if verb != http.MethodPost {
			request.Name(o.Name)
		}
		if subresource != "" {
			request.SubResource(subresource)
		}
		if body != nil {
			request.SetHeader("Content-Type", contentType).Body(data)
		}
		// A Namespace's finalizers are partly in its spec. Of all else the metadata will do.
		if o.Kind == snapshot.Secret {
			request.SetHeader("Accept", kube.AcceptMetadata)
		} else if o.Kind != snapshot.Namespace {
			request.SetHeader("Accept", kube.AcceptMetadata+",application/json")
		}
		result := request.Do(ctx)
		if reply, _ = result.Raw(); result.Error() == nil && !json.Valid(reply) {
			return fmt.Errorf("the reply is not whole: %w", io.ErrUnexpectedEOF)
		}
		return result.Error()
	})
	if objectGone(err, o) {
		return "", errGone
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

// reread returns the object as it is now, or errGone also if a namesake has replaced it.
func (j *Job) reread(ctx context.Context, o *snapshot.Object) (*snapshot.Object, error) {
	reply, err := j.send(ctx, http.MethodGet, o, "", nil)
	if err != nil {
		return nil, err
	}
	current, err := snapshot.Decode(reply, o.Kind.WithVersion(o.Version))
	if err == nil && current.UID != o.UID {
		return nil, errGone
	}
	return current, err
}

// patch applies what edit makes of the object, guarded by its UID. When a guard
// fails it reads the object and asks again; no operations means nothing to do.
func (j *Job) patch(ctx context.Context, o *snapshot.Object, edit func(*snapshot.Object) []operation) error {
	const tries = 6
	for try := 1; ; try++ {
		operations := edit(o)
		if len(operations) == 0 {
			return nil
		}
		_, err := j.send(ctx, http.MethodPatch, o, "", slices.Insert(operations, 0, operation{"test", "/metadata/uid", o.UID}))
		// A failed test is a 422 like any other, so only a new reading tells them apart.
		if (!apierrors.IsInvalid(err) && !apierrors.IsConflict(err)) || try == tries {
			return err
		}
		current, readErr := j.reread(ctx, o)
		if readErr != nil {
			return readErr
		}
		if current.ResourceVersion == o.ResourceVersion && apierrors.IsInvalid(err) {
			return err
		}
		o = current
	}
}

// removeFinalizers removes just the named finalizers, wherever in the list they have moved to.
func (j *Job) removeFinalizers(ctx context.Context, o *snapshot.Object, finalizers []string) error {
	err := j.patch(ctx, o, func(current *snapshot.Object) (operations []operation) {
		for i, finalizer := range slices.Backward(current.Finalizers) {
			if slices.Contains(finalizers, finalizer) {
				path := "/metadata/finalizers/" + strconv.Itoa(i)
				operations = append(operations, operation{"test", path, finalizer}, operation{Op: "remove", Path: path})
			}
		}
		return operations
	})
	return unlessGone(err, "release", o)
}

// unchanged guards a write that replaces a whole list or map.
func unchanged(o *snapshot.Object) operation {
	return operation{"test", "/metadata/resourceVersion", o.ResourceVersion}
}

type deleteMode int

const (
	deleteGracefully deleteMode = iota
	deleteDryRun
	deleteNow
)

// orphaning are the kinds whose dependents stay unless a delete says otherwise.
var orphaning = []schema.GroupKind{{Group: "batch", Kind: "Job"}, {Kind: "ReplicationController"}}

func deleteOptions(o *snapshot.Object, mode deleteMode) *metav1.DeleteOptions {
	options := metav1.NewPreconditionDeleteOptions(string(o.UID))
	// Naming a policy strips an orphan or foregroundDeletion finalizer, even one added since o was read.
	if slices.Contains(orphaning, o.Kind) && !o.Deleting() &&
		!o.HasFinalizer(metav1.FinalizerOrphanDependents) && !o.HasFinalizer(metav1.FinalizerDeleteDependents) {
		options.PropagationPolicy, options.Preconditions.ResourceVersion = new(metav1.DeletePropagationBackground), &o.ResourceVersion
	}
	switch mode {
	case deleteDryRun:
		options.DryRun = []string{metav1.DryRunAll}
	case deleteNow:
		options.GracePeriodSeconds = new(int64(0))
	}
	return options
}

func (j *Job) delete(ctx context.Context, o *snapshot.Object, mode deleteMode) error {
	const tries = 6
	for try := 1; ; try++ {
		_, err := j.send(ctx, http.MethodDelete, o, "", deleteOptions(o, mode))
		if !apierrors.IsConflict(err) {
			return unlessGone(err, "delete", o)
		}
		// Either the name is another object's now, or the write lost a race.
		current, readErr := j.reread(ctx, o)
		switch {
		case readErr != nil:
			return unlessGone(readErr, "delete", o)
		case current.Deleting() && mode != deleteNow:
			return nil
		case try == tries:
			return unlessGone(err, "delete", o)
		}
		o = current
	}
}

func unlessGone(err error, action string, o *snapshot.Object) error {
	if err == nil || errors.Is(err, errGone) {
		return nil
	}
	return fmt.Errorf("%s %s: %w", action, o, err)
}

func deleted(o *snapshot.Object) written {
	return written{o, func(seen *snapshot.Object) bool { return !seen.Deleting() }}
}

func releasedFrom(o *snapshot.Object, finalizers []string) written {
	return written{o, func(seen *snapshot.Object) bool {
		return len(o.AllFinalizers()) == 0 ||
			slices.ContainsFunc(seen.AllFinalizers(), func(f string) bool { return slices.Contains(finalizers, f) })
	}}
}
