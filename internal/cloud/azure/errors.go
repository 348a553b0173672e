package azure

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"
	"github.com/samber/lo"
)

const (
	codeGroupNotFound = "ResourceGroupNotFound"
	codeConnected     = "PrivateLinkServiceWithPrivateEndpointConnectionsCannotBeDeleted"
	longestError      = 600
)

func hasCode(err error, codes ...string) bool {
	answer, ok := errors.AsType[*azcore.ResponseError](err)
	return ok && slices.ContainsFunc(codes, func(code string) bool { return strings.EqualFold(code, answer.ErrorCode) })
}

func statusOf(err error) int {
	if answer, ok := errors.AsType[*azcore.ResponseError](err); ok {
		return answer.StatusCode
	}
	return 0
}

// provesAbsent is strict, because proxies, unknown subscriptions and unknown types also give 404.
func provesAbsent(err error, id resourceID) bool {
	switch {
	case statusOf(err) != http.StatusNotFound:
		return false
	case hasCode(err, codeGroupNotFound):
		return true
	case id.kind == kindGroup:
		return false
	case id.kind == kindRoleAssignment:
		return hasCode(err, "RoleAssignmentNotFound")
	case hasCode(err, "StorageAccountNotFound"):
		// Storage itself answers while ARM still knows the account.
		return id.top().kind == kindStorage
	case hasCode(err, "NotFound"):
		// ARM answers for top-level resources; these providers answer for their nested ones.
		return strings.HasPrefix(id.kind, "microsoft.compute/") || strings.HasPrefix(id.kind, "microsoft.network/")
	}
	return hasCode(err, "ResourceNotFound", "ParentResourceNotFound")
}

func refusesVersion(err error) bool {
	return hasCode(err, "NoRegisteredProviderFound", "InvalidApiVersionParameter", "InvalidResourceType")
}

// isBusy reports a refusal that passes by itself shortly after the resource's user has gone.
func isBusy(err error) bool {
	return hasCode(err, "NicReservedForAnotherVm", "AnotherOperationInProgress", "RetryableError", "RetryableErrorDueToAnotherOperation",
		"CanceledAndSupersededDueToAnotherOperation", "OperationPreempted", "CannotDeleteResource", codeConnected)
}

func isRejection(err error) bool {
	status := statusOf(err)
	if login, ok := errors.AsType[*azidentity.AuthenticationFailedError](err); ok && login.RawResponse != nil {
		// Entra ID refuses an unknown tenant, client or assertion with 400.
		return slices.Contains([]int{http.StatusBadRequest, http.StatusUnauthorized}, login.RawResponse.StatusCode)
	}
	return status == http.StatusUnauthorized || status == http.StatusForbidden
}

// describe puts an error on one line. The SDK's own text is a dump of the whole exchange.
func (c credentials) describe(err error) string {
	text := err.Error()
	if answer, ok := errors.AsType[*azcore.ResponseError](err); ok && answer.RawResponse != nil {
		var body struct{ Error struct{ Message string } }
		// A body that is not ARM's JSON, such as a proxy's, leaves the message empty.
		_ = runtime.UnmarshalAsJSON(answer.RawResponse, &body)
		summary := cmp.Or(answer.ErrorCode, "with no ARM error code")
		if answer.StatusCode >= http.StatusBadRequest {
			summary = fmt.Sprintf("%d %s", answer.StatusCode, summary)
		}
		text = strings.Replace(text, answer.Error(), strings.TrimSuffix(summary+": "+body.Error.Message, ": "), 1)
	} else if login, ok := errors.AsType[*azidentity.AuthenticationFailedError](err); ok && login.RawResponse != nil {
		var body struct {
			Error       string
			Description string `json:"error_description"`
		}
		_ = runtime.UnmarshalAsJSON(login.RawResponse, &body)
		// Trace ids and a timestamp follow, and would make every message differ.
		reason, _, _ := strings.Cut(body.Description, "Trace ID")
		text = strings.Replace(text, login.Error(), fmt.Sprintf("sign-in failed: %d %s %s", login.RawResponse.StatusCode, body.Error, reason), 1)
	}
	return lo.Ellipsis(strings.Join(strings.Fields(c.redact(text)), " "), longestError)
}
