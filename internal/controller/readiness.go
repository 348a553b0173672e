package controller

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/healthz"

	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/kube"
)

// readyWithin is how long the API server may take to answer before the controller calls itself not ready.
const readyWithin = 2 * time.Second

// readiness passes while the controller would see a deletion.
func readiness(link *kube.Link, watcher *fleet.Watcher) healthz.Checker {
	return func(request *http.Request) error {
		ctx, cancel := context.WithTimeout(request.Context(), readyWithin)
		defer cancel()
		if err := link.Confirm(ctx); err != nil {
			return fmt.Errorf("reach the API server: %w", err)
		}
		if !watcher.Ready() {
			return errors.New("the clusters and their machines have not been listed")
		}
		return nil
	}
}

func logOutages(log logr.Logger) func(kube.Outage) {
	return func(outage kube.Outage) {
		if outage.To.IsZero() {
			log.Error(outage.Cause, "Waiting for the API server")
		} else {
			log.Info("The API server is back", "after", outage.To.Sub(outage.From).Round(time.Second).String())
		}
	}
}
