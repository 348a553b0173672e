package grounds

import (
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// credentialsInvalid holds once the HostedCluster says that its provider's identity does not work, and FailedAfter is over.
func credentialsInvalid(a *assess.Assessment, o *snapshot.Object, _ string) (proof, bool) {
	_, hosted := a.Graph.ClusterOf(o)
	status, evidence := assess.CredentialStatus(hosted)
	return proof{from: o.DeletingSince().Add(a.Options.FailedAfter), evidence: evidence}, status == assess.CredentialsInvalid
}
