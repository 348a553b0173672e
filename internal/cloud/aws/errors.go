package aws

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
)

// plainError shortens an SDK error to the call and its cause.
type plainError struct {
	text  string
	cause error
}

func (e *plainError) Error() string { return e.text }
func (e *plainError) Unwrap() error { return e.cause }

func plain(err error) error {
	if _, done := errors.AsType[*plainError](err); done || err == nil {
		return err
	}
	call := ""
	for e := err; e != nil; e = errors.Unwrap(e) {
		// The innermost call is the one that failed, as when a role cannot be assumed.
		if op, ok := e.(*smithy.OperationError); ok { //nolint:errorlint // every link is visited
			call = op.Service() + " " + op.Operation() + ": "
		}
	}
	return &plainError{text: call + cause(err), cause: err}
}

func cause(err error) string {
	if api, ok := errors.AsType[smithy.APIError](err); ok {
		// A message about a bad signature repeats the request, session token and all.
		if isBadKey(api.ErrorCode()) || api.ErrorMessage() == "" {
			return api.ErrorCode()
		}
		message, _, _ := strings.Cut(api.ErrorMessage(), "\n")
		message, _, _ = strings.Cut(message, " Encoded authorization failure message")
		return fmt.Sprintf("%s: %.400s", api.ErrorCode(), message)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return "no answer in time"
	}
	if errors.Is(err, context.Canceled) {
		return "interrupted"
	}
	if request, ok := errors.AsType[*url.Error](err); ok {
		return request.Err.Error()
	}
	// Output of a credential_process that does not parse is quoted in full.
	if text := err.Error(); strings.Contains(text, "process provider error") {
		return "the profile's credential_process failed or printed no credentials"
	}
	if op, ok := errors.AsType[*smithy.OperationError](err); ok {
		return op.Err.Error()
	}
	return err.Error()
}

func errorCode(err error) string {
	if api, ok := errors.AsType[smithy.APIError](err); ok {
		return api.ErrorCode()
	}
	return ""
}

func isBadKey(code string) bool {
	return slices.Contains([]string{
		"AuthFailure", "ExpiredToken", "ExpiredTokenException", "IncompleteSignature", "InvalidAccessKeyId",
		"InvalidClientTokenId", "InvalidIdentityToken", "InvalidSignatureException", "InvalidToken",
		"SignatureDoesNotMatch", "UnrecognizedClientException",
	}, code)
}

// isRejection judges an answer from STS, where AccessDenied means that the role cannot be assumed.
func isRejection(err error) bool {
	code := errorCode(err)
	return isBadKey(code) || code == "AccessDenied" || code == "IDPRejectedClaim"
}

const noSuchSecret = "ResourceNotFoundException"

func isNotFound(err error) bool {
	code := errorCode(err)
	if code == "NoSuchHealthCheck" {
		// Route 53 refuses a change with this, and keeps the record.
		return false
	}
	return strings.HasSuffix(code, "NotFound") || strings.HasPrefix(code, "NoSuch") || code == "UnknownResourceException" || code == noSuchSecret
}

func ignoreNotFound(err error) error {
	if isNotFound(err) {
		return nil
	}
	return err
}

// isOutage reports that a call has already been retried in vain, so that the next would fare no better.
func isOutage(err error) bool {
	_, exhausted := errors.AsType[*retry.MaxAttemptsError](err)
	return exhausted || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

// patience is how long a failing delete is worth repeating.
func patience(err error) time.Duration {
	code := errorCode(err)
	if _, throttled := retry.DefaultThrottleErrorCodes[code]; throttled {
		return 2 * time.Minute
	}
	switch code {
	case "DependencyViolation", "ResourceInUse", "VolumeInUse", "InvalidIPAddress.InUse", "InvalidGroup.InUse",
		"InvalidNetworkInterface.InUse", "IncorrectState", "ExistingVpcEndpointConnections":
		// A deleted load balancer's interfaces linger for minutes.
		return 5 * time.Minute
	case "DeleteConflict", "ConcurrentModification", "BucketNotEmpty", "HostedZoneNotEmpty", "InvalidChangeBatch", "AuthFailure":
		// AuthFailure is also how EC2 refuses an address that a deleted gateway has yet to let go.
		return 30 * time.Second
	}
	return 0
}
