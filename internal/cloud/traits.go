package cloud

import (
	"time"

	"github.com/teardown/teardown/internal/snapshot"
)

// Traits are a cloud's constant facts.
type Traits struct {
	// Name is the Provider of its sites and resources, and HyperShift's platform type.
	Name string
	// IdentityCondition is the type of the condition that CheckCredentials returns.
	IdentityCondition string
	// CredentialsFlag is the flag that a message suggests for credentials, without its dashes.
	CredentialsFlag string
	// RequiredFlags are those that hypershift destroy cluster insists on.
	RequiredFlags []string
	// TimeoutFlag is that command's name for --infra-timeout, if it has one.
	TimeoutFlag string
	// SingleFlags are the flags that describe one cluster, and so cannot go with several targets.
	SingleFlags []string

	// HostedIdentity are the HostedCluster's conditions that say whether its credentials work, on a cloud where
	// HyperShift goes by them: it strips finalizers, and skips guest clean-up, while they are not all True.
	// The first is the one that the control-plane-operator tests.
	HostedIdentity []string
	// HostedReceipt is the HostedControlPlane's condition without which its finalizer's going proves nothing.
	HostedReceipt string
	// HostedGrace, unless nil, returns how long a HostedCluster's deletion may take, or zero for the usual time.
	HostedGrace func(hosted *snapshot.Object) time.Duration
	// OperatorDomain ends the API groups in which any object may stand for a resource of the cloud.
	OperatorDomain string
}
