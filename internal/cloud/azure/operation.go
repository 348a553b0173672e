package azure

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"

	"github.com/teardown/teardown/internal/clock"
)

const (
	// operationLimit is a little over the two hours for which ARM tries to delete a group.
	operationLimit = 150 * time.Minute
	// reportEvery counts poll intervals. At the default, progress comes every 30s.
	reportEvery = 15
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
	ctx, cancel := context.WithTimeoutCause(s.bind(ctx), operationLimit, fmt.Errorf("not done after %s", operationLimit))
	defer cancel()
	began, reported := time.Now(), time.Now()
	for failures := 0; !poller.Done(); {
		if err := clock.Sleep(ctx, retryAfter(resp, s.options.PollInterval)); err != nil {
			return fmt.Errorf("stopped waiting, and Azure may yet finish: %w", err)
		}
		// A poll that fails says nothing about the operation, so a few are let pass.
		if resp, err = poller.Poll(ctx); err == nil && resp.StatusCode < http.StatusBadRequest {
			failures = 0
		} else if failures++; !poller.Done() && (failures == 3 || statusOf(err) == http.StatusNotFound) {
			if err == nil {
				err = runtime.NewResponseError(resp)
			}
			return fmt.Errorf("following the operation: %w", cmp.Or(context.Cause(ctx), err))
		}
		if !poller.Done() && time.Since(reported) >= reportEvery*s.options.PollInterval {
			reported = time.Now()
			s.report("still waiting for %s (%s)", id, time.Since(began).Round(time.Second))
		}
	}
	_, err = poller.Result(ctx)
	return err
}
