package kube

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apimachinery/pkg/util/wait"
)

// Retry repeats an idempotent request while it fails in a passing way, for about a second and a half.
// client-go repeats only what carries Retry-After. Through an outage it waits as long as the Link allows.
func Retry(ctx context.Context, request func() error) error {
	for {
		err := retryBriefly(ctx, request)
		away, cutOff := errors.AsType[awayError](err)
		if !cutOff || ctx.Value(impatient{}) != nil {
			return err
		}
		if err := away.link.Await(ctx); err != nil {
			return err
		}
	}
}

type impatient struct{}

// Impatient returns a context whose requests fail with ErrAway in an outage. It is for
// writes that must not be made long after they were decided on.
func Impatient(ctx context.Context) context.Context { return context.WithValue(ctx, impatient{}, true) }

func retryBriefly(ctx context.Context, request func() error) error {
	var last error
	backoff := wait.Backoff{Duration: 100 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: 5}
	interrupted := wait.ExponentialBackoffWithContext(ctx, backoff, func(context.Context) (bool, error) {
		last = request()
		return !Transient(last) || errors.Is(last, ErrAway), nil
	})
	return cmp.Or(last, interrupted)
}

// Transient reports whether the same request might succeed in a moment.
func Transient(err error) bool {
	if err == nil || errors.Is(err, context.Canceled) {
		return false
	}
	if errors.Is(err, ErrAway) {
		return true
	}
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		code := status.Status().Code
		return code == http.StatusTooManyRequests || code >= http.StatusInternalServerError
	}
	var network *net.OpError
	var certificate *tls.CertificateVerificationError
	if errors.As(err, &certificate) {
		return false
	}
	// HTTP/2's reset has a type in each of two packages, and neither is always exported.
	return errors.As(err, &network) && !network.Timeout() || strings.Contains(err.Error(), "stream error") ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		utilnet.IsProbableEOF(err) || utilnet.IsHTTP2ConnectionLost(err)
}

// Missing reports whether the API server itself says that the named object does
// not exist. A 404 from a gateway, or for a version that is no longer served, does not.
func Missing(err error, name string) bool {
	var status apierrors.APIStatus
	if !apierrors.IsNotFound(err) || apierrors.IsUnexpectedServerError(err) || !errors.As(err, &status) {
		return false
	}
	details := status.Status().Details
	return details != nil && details.Name == name
}

// Forbidden is the Reason of a refusal.
const Forbidden = "forbidden"

// Reason says briefly why a read failed, in words that are the same for every kind.
func Reason(err error) string {
	if apierrors.IsForbidden(err) {
		return Forbidden
	}
	return err.Error()
}
