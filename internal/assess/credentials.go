package assess

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
)

// Credentials is what a HostedCluster says of its provider's identity.
type Credentials int

// Unknown is not invalid: the conditions also go Unknown when the control plane does.
const (
	CredentialsUnknown Credentials = iota
	CredentialsValid
	CredentialsInvalid
)

// CredentialStatus is Invalid if one of the conditions is False, and Valid only if all are True.
func CredentialStatus(hosted *snapshot.Object) (Credentials, []v1alpha1.Evidence) {
	if hosted == nil {
		return CredentialsUnknown, nil
	}
	status := CredentialsValid
	var evidence []v1alpha1.Evidence
	for _, conditionType := range cloud.HostedIdentities() {
		if c := hosted.Condition(conditionType); c.False() {
			evidence = append(evidence, c.Evidence(hosted))
		} else if !c.True() {
			status = CredentialsUnknown
		}
	}
	if len(evidence) > 0 {
		return CredentialsInvalid, evidence
	}
	return status, nil
}
