package azure

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
)

const (
	// operationLimit is a little over the two hours for which ARM tries to delete a group.
	operationLimit = 150 * time.Minute
	// reportEvery counts poll intervals. At the default, progress comes every 30s.
	reportEvery = 15
	// pollFailures is how many polls may fail, each after its retries. Such a failure says nothing about the operation.
	pollFailures = 3
)

func (s *session) delete(ctx context.Context, r *resource) error {
	err := s.withVersion(ctx, r.id.kind, func(version string) error {
		req, err := s.request(ctx, http.MethodDelete, s.url(r.id.path, version, nil))
		if err != nil {
			return err
		}
		if r.id.isRecord() && r.Etag != "" {
			// A new cluster of the same name overwrites the record in place.
			req.Raw().Header.Set("If-Match", r.Etag)
		}
		return s.await(ctx, req, r.id)
	})
	// The 404 may be about the operation, so the resource has to say so itself.
	if statusOf(err) == http.StatusNotFound && s.read(ctx, r.id).absent() {
		return nil
	}
	return err
}

// await sends a write and follows its long operation to the end.
func (s *session) await(ctx context.Context, req *policy.Request, id resourceID) error {
	resp, err := s.client.Pipeline().Do(req)
	if err != nil {
		return err
	}
	if !runtime.HasStatusCode(resp, http.StatusOK, http.StatusCreated, http.StatusAccepted, http.StatusNoContent) {
		return runtime.NewResponseError(resp)
	}
	poller, err := runtime.NewPoller[struct{}](resp, s.client.Pipeline(), nil)
	if err != nil {
		return err
	}
	var reporter sync.WaitGroup
	defer reporter.Wait()
	ctx, cancel := context.WithTimeoutCause(s.bind(ctx), operationLimit, fmt.Errorf("not done after %s", operationLimit))
	defer cancel()
	reporter.Go(func() { s.reportWaiting(ctx, id) })

	for range pollFailures {
		_, err = poller.PollUntilDone(ctx, &runtime.PollUntilDoneOptions{Frequency: s.options.PollInterval})
		switch {
		case poller.Done(), statusOf(err) == http.StatusNotFound:
			return err
		case ctx.Err() != nil:
			return fmt.Errorf("stopped waiting, and Azure may yet finish: %w", context.Cause(ctx))
		}
	}
	return fmt.Errorf("following the operation: %w", err)
}

// reportWaiting returns when the context ends.
func (s *session) reportWaiting(ctx context.Context, id resourceID) {
	began := time.Now()
	_ = wait.PollUntilContextCancel(ctx, reportEvery*s.options.PollInterval, false, func(context.Context) (bool, error) {
		s.report("still waiting for %s (%s)", id, time.Since(began).Round(time.Second))
		return false, nil
	})
}
