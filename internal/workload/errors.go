package workload

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"syscall"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const keepResources = "pass --destroy-cloud-resources=false to delete the cluster without cleaning it"

// UnreachableError means that the workload cluster gave no answer, or that there is no kubeconfig for it.
type UnreachableError struct {
	Reason string
	// NoKubeconfig is true when every Secret that could hold one is known not to exist.
	NoKubeconfig bool
}

func (e *UnreachableError) Error() string { return "the workload cluster is unreachable: " + e.Reason }

// RefusedError means that a guard stopped the work before it changed anything.
type RefusedError struct{ Reason string }

func (e *RefusedError) Error() string { return e.Reason }

func refuse(format string, args ...any) error {
	return &RefusedError{Reason: fmt.Sprintf(format, args...)}
}

func unreachable(err error) bool {
	var target *UnreachableError
	return errors.As(err, &target)
}

// classify turns the error of a call to the guest into an *UnreachableError
// unless the API server itself answered. A transport error is never quoted,
// because it holds the address, which came from a Secret.
func classify(err error) error {
	if err == nil || unreachable(err) {
		return err
	}
	var status apierrors.APIStatus
	if !errors.As(err, &status) {
		return &UnreachableError{Reason: transportFailure(err)}
	}
	switch code := int(status.Status().Code); code {
	case http.StatusUnauthorized:
		return &UnreachableError{Reason: "it rejects the kubeconfig's credentials"}
	case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return &UnreachableError{Reason: fmt.Sprintf("it answers %d %s", code, http.StatusText(code))}
	}
	return err
}

func transportFailure(err error) string {
	var (
		dns         *net.DNSError
		certificate *tls.CertificateVerificationError
		errno       syscall.Errno
		network     net.Error
		request     *url.Error
	)
	switch {
	case errors.As(err, &dns):
		return "its name does not resolve"
	case errors.As(err, &certificate):
		return "its certificate is not trusted"
	case errors.As(err, &network) && network.Timeout():
		return "no answer in time"
	case errors.As(err, &errno):
		return errno.Error()
	case errors.As(err, &request):
		return "the connection failed"
	}
	return "its answer was cut short or not understood"
}
