package remote

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"syscall"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/internal/workload"
)

// classify turns the error of a call to the workload cluster into an *UnreachableError
// unless the API server itself answered. A transport error is never quoted,
// because it holds the address, which came from a Secret.
func classify(err error) error {
	if err == nil || unreachable(err) {
		return err
	}
	if silence, ok := errors.AsType[*silenceError](err); ok {
		return &workload.UnreachableError{Reason: transportFailure(silence.cause), Down: mayPass(silence.cause)}
	}
	var status apierrors.APIStatus
	if !errors.As(err, &status) {
		return &workload.UnreachableError{Reason: transportFailure(err)}
	}
	switch code := int(status.Status().Code); code {
	case http.StatusUnauthorized:
		return &workload.UnreachableError{Reason: "it rejects the kubeconfig's credentials"}
	case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return &workload.UnreachableError{Reason: fmt.Sprintf("it answers %d %s", code, http.StatusText(code)), Down: true}
	}
	return err
}

func transportFailure(err error) string {
	var errno syscall.Errno
	var network net.Error
	switch {
	case errors.As(err, new(*net.DNSError)):
		return "its name does not resolve"
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return "its certificate is not trusted"
	case errors.As(err, &network) && network.Timeout():
		return "no answer in time"
	case errors.As(err, &errno):
		return errno.Error()
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "its answer was cut short"
	}
	return "the connection failed, or its answer was not understood"
}

func unreachable(err error) bool { return errors.As(err, new(*workload.UnreachableError)) }

// failed names the action and the object in an error, if there is one.
func failed(err error, action string, object any) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s %v: %w", action, object, err)
}
