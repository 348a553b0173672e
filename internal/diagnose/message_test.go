package diagnose_test

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
)

// errorCause is the cause that an error gives, or "transient".
func errorCause(t *testing.T, text string) string {
	t.Helper()
	objects := failing(strings.ReplaceAll(text, "'", "''"), "1m") + azureCluster + login + capz
	if verdict(t, objects) == "transient" {
		return "transient"
	}
	g := graph(t, objects)
	return string(explain(t, g.Snapshot, g.Target.Object).Blockers[0].Cause)
}

func TestErrorsAreUnderstood(t *testing.T) {
	for want, texts := range map[v1alpha1.Cause][]string{
		v1alpha1.CauseCloudDependency: {
			"DeletionProtected", "error code: resource_in_use", "InvalidGroup.InUse: sg-1", "ERROR CODE: InUseSubnetCannotBeDeleted",
			"BucketNotEmpty: The bucket you tried to delete is not empty", "RepositoryNotEmptyException: it still contains images",
			"Failed build model due to deletion_protection is enabled, cannot delete the service: front",
			"cannot destroy instance without setting deletion_protection=false and running `terraform apply`",
			"InvalidParameterCombination: Cannot delete protected DB Instance, please disable deletion protection and try again.",
			"Resource cannot be deleted as it is currently protected against deletion", "Modify its 'disableApiTermination' instance attribute",
			"set deletionProtectionEnabled to false", "server deletion is protected (protected)", "can't remove VM 104 - protection mode enabled",
			"Instance has lifecycle.prevent_destroy set", "googleapi: Error 400: The network resource is already being used by 'x', resourceInUseByAnotherResource",
			"Error trying to delete bucket b containing objects, ContainerNotEmpty", "The subnet is still referenced by 2 interfaces", "Router 1 still has ports",
			"409-Conflict, The Subnet x references the VNIC; it is associated with one", "Can not delete VPC with members: the VPC has members",
			`pq: role "app" cannot be dropped because some objects depend on it`, `database "app" is being accessed by other users`,
			"Volume must be detached", "All pools must be deleted before the zone", "the key ring has active leases", "the project contains 3 resources",
			"Can not delete resource before its nested ones: it has nested resources", "object is under active legal hold", "the volume is in-use",
			"RESPONSE 403: DenyAssignmentAuthorizationFailed: the access is denied because of the deny assignment",
		},
		v1alpha1.CauseCredentialsInvalid: {
			"InvalidCredentials", "HCloudCredentialsInvalid: x", "unable to authenticate (unauthorized)", "AccessDeniedException: no", "TOKEN_EXPIRED",
			"The security token included in the request is invalid", "api error ExpiredToken: x", "the API token has been revoked", "[401] Invalid Token",
			"Invalid API Token (1000)", "Authentication error (10000)", "Code: 403. Errors: * permission denied", "401 Unauthorized: invalid_client",
			"unexpected answer 403 Forbidden", `FATAL: password authentication failed for user "app"`, "Error 1045 (28000): Access denied for user 'app'",
			"Login failed for user 'sa'", "Cannot complete login due to an incorrect user name or password", "Bad credentials", "API key not valid",
			"The caller does not have permission", "Request had insufficient authentication scopes", "Provided API key could not be found",
			"failed with AADSTS7000222: the keys are old", "AADSTS50053: The account is locked", "rpc error: code = Unauthenticated desc = x",
			"The AWS Access Key Id you provided is wrong: InvalidAccessKeyId", "no valid credential sources found", "NotAuthorizedOrNotFound: x",
			"your access key is no longer active; the token is no longer valid", "WRONGPASS invalid username-password pair", "Permission check failed (/vms/104)",
		},
		"transient": {
			"ThrottlingException: x", "HetznerAPIRateLimitExceeded: x", "limit of 3600 requests per hour reached (rate_limit_exceeded)",
			"code = DeadlineExceeded", `err="timeout"`, "unauthorized: dial tcp: i/o timeout", "RESPONSE 403: rateLimitExceeded",
		},
		// Names, quotas, faults of validation and denials of the words above.
		v1alpha1.CauseProviderDeletionFailed: {
			"failed to delete machine InUseTest", "failed to delete InUseTest: no", "InUseTest: no", "machine TestInUse failed", `failed to delete "unauthorized"`,
			"failed to delete vm in-use-test and timeout-test", "failed to delete 'timeout'", "host timeout.example.test said no", "name=InvalidCredentials2",
			"failed to delete RateLimitPolicy a", "failed to delete: NodeDrainTimeout is not set", "failed to delete accessdenied-test", `{"name": "timeout"}`,
			"Error 403: Quota exceeded for quota metric", "RESPONSE 403 ERROR CODE: RequestDisallowedByPolicy", "VcpuLimitExceeded: x", "NonRetryableError: x",
			"spec.name must not be empty", "invalid key in tags", "invalid value for field size", "the continuation token is invalid", "InvalidParameterValue: x",
			"listen tcp :80: address already in use", "the volume is not in use", "the disk is no longer attached to it", "deletion protection is disabled",
			"it has no children", "could not plug it in. Use another", "the object still has finalizers",
		},
	} {
		for _, text := range texts {
			if got := errorCause(t, text); got != string(want) {
				t.Errorf("%q is %s, want %s", text, got, want)
			}
		}
	}
}
