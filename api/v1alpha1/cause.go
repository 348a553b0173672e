package v1alpha1

// Cause says why a root blocker does not go.
type Cause string

// The causes of a stuck deletion. docs/causes.md describes each.
const (
	CauseProviderDeletionFailed Cause = "ProviderDeletionFailed"
	CauseCredentialsInvalid     Cause = "CredentialsInvalid"
	CauseCloudDependency        Cause = "CloudDependency"
	CauseDependencyMissing      Cause = "DependencyMissing"
	CauseControllerAbsent       Cause = "ControllerAbsent"
	CausePaused                 Cause = "Paused"
	CauseLifecycleHook          Cause = "LifecycleHook"
	CauseDrainBlocked           Cause = "DrainBlocked"
	CauseVolumeAttached         Cause = "VolumeAttached"
	CauseInUse                  Cause = "InUse"
	CauseNodeUnreachable        Cause = "NodeUnreachable"
	CauseGuestUnreachable       Cause = "GuestUnreachable"
	CauseGuestCleanupPending    Cause = "GuestCleanupPending"
	CauseAPIUnavailable         Cause = "APIUnavailable"
	CauseWebhookBlocked         Cause = "WebhookBlocked"
	CauseDeadlock               Cause = "Deadlock"
	CauseStranded               Cause = "Stranded"
	CauseUnknown                Cause = "Unknown"
)

// AllCauses lists every cause.
func AllCauses() []Cause {
	return []Cause{
		CauseProviderDeletionFailed, CauseCredentialsInvalid, CauseCloudDependency,
		CauseDependencyMissing, CauseControllerAbsent, CausePaused, CauseLifecycleHook,
		CauseDrainBlocked, CauseVolumeAttached, CauseInUse, CauseNodeUnreachable,
		CauseGuestUnreachable, CauseGuestCleanupPending, CauseAPIUnavailable,
		CauseWebhookBlocked, CauseDeadlock, CauseStranded, CauseUnknown,
	}
}
