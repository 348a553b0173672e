package v1alpha1

import "slices"

// ProtectAnnotation on a HostedCluster or a Cluster does what OptOutAnnotation
// does, and also makes destroy refuse the cluster by name. Any value but "false" counts.
const ProtectAnnotation = "teardown.dev/protect"

// Wish names something that is to be kept.
type Wish string

// The wishes to keep.
const (
	// WishWorkloadResources keeps the workload cluster's load balancers, volumes, snapshots and registry storage.
	WishWorkloadResources Wish = "WorkloadResources"
	// WishResourceGroup keeps the cluster's resource group, but not the cluster's resources in it.
	WishResourceGroup Wish = "ResourceGroup"
	// WishIdentities keeps the cluster's roles and identity provider.
	WishIdentities Wish = "Identities"
	// WishOptOut and WishProtect keep everything from a command that does not name the cluster.
	WishOptOut  Wish = "OptOut"
	WishProtect Wish = "Protect"
)

// Keep holds the wishes to keep, so that they outlive the run and the cluster.
// +kubebuilder:object:generate=true
type Keep struct {
	// Asked are the wishes made by a flag of any run. None is ever taken back.
	Asked []Wish `json:"asked,omitempty"`
	// Marked are the wishes that the cluster's annotations made when it was last seen.
	Marked []Wish `json:"marked,omitempty"`
}

// Wishes returns every wish. A nil Keep has none.
func (k *Keep) Wishes() []Wish {
	if k == nil {
		return nil
	}
	return slices.Concat(k.Asked, k.Marked)
}

// Has reports whether a wish was made.
func (k *Keep) Has(wish Wish) bool { return slices.Contains(k.Wishes(), wish) }

// Elsewhere is a sign that a cluster may live on, although its objects here are deleted.
type Elsewhere string

// The signs that a cluster may live on.
const (
	ElsewherePaused Elsewhere = "Paused"
	ElsewhereMoved  Elsewhere = "Moved"
	// ElsewhereRestored means that the cluster's API answered while its control plane here was down.
	ElsewhereRestored Elsewhere = "Restored"
	// ElsewhereVanished means that the cluster went although nothing saw its deletion begin, as a moved one does.
	ElsewhereVanished Elsewhere = "Vanished"
	// ElsewhereSelf means that the cluster is the management cluster.
	ElsewhereSelf Elsewhere = "Self"
)

// SpareReason names the test that a thing failed, and so why it is not deleted.
type SpareReason string

// The reasons to spare. docs/safety.md describes each.
const (
	SpareNotOwned  SpareReason = "NotOwned"
	SpareInUse     SpareReason = "InUse"
	SpareData      SpareReason = "Data"
	SpareKept      SpareReason = "Kept"
	SpareElsewhere SpareReason = "Elsewhere"
	// SpareHolds is for a container that would take along something that is spared.
	SpareHolds SpareReason = "Holds"
	// SpareNotShown is for what the reviewed plan or the prompt did not list.
	SpareNotShown SpareReason = "NotShown"
	// SpareUnread means that a read which the judgement needed has failed.
	SpareUnread SpareReason = "Unread"
)

// Spared is a cloud resource, or the storage behind a workload cluster's claim, that a run does not delete.
type Spared struct {
	CloudResource `json:",inline"`
	Why           SpareReason `json:"why"`
	// Reason says the same in words, with the particulars.
	Reason string `json:"reason"`
}
