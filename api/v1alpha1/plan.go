package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Plan is everything that a run could do. It is the output of --dry-run, and
// the bound on a run with --plan.
type Plan struct {
	metav1.TypeMeta `json:",inline"`
	CreatedAt       metav1.Time `json:"createdAt"`
	// Command is fix, finish or destroy.
	Command   string `json:"command"`
	Context   string `json:"context,omitempty"`
	Server    string `json:"server,omitempty"`
	ClusterID string `json:"clusterID,omitempty"`
	// Flags are the given flags that decide what a run does. They hold no credentials.
	Flags   map[string]string `json:"flags,omitempty"`
	Targets []TargetPlan      `json:"targets"`
	Gaps    []string          `json:"gaps,omitempty"`
	// Steps are the changes that belong to no one target.
	Steps []Step `json:"steps,omitempty"`
	// Selected is true when a selector chose the targets. A run then refuses one that has been marked since.
	Selected bool `json:"selected,omitempty"`
	// PassedOver is what the selector matched and a mark, or a cause that was not chosen, keeps out of the run.
	PassedOver []PassedOver `json:"passedOver,omitempty"`
	// Totals only inform. The targets' steps are what binds a run.
	Totals *Totals `json:"totals,omitempty"`
}

// PassedOver is a match of a selector that is no target.
type PassedOver struct {
	Target Ref    `json:"target"`
	Reason string `json:"reason"`
}

// TargetPlan is the plan for one target.
type TargetPlan struct {
	Target Ref   `json:"target"`
	State  State `json:"state"`
	// Refused says why nothing will be done.
	Refused string `json:"refused,omitempty"`
	// Forecast only informs.
	Forecast `json:",inline"`
	// FixClears names the causes that hold the target up, if fix can repair them all.
	FixClears []Cause `json:"fixClears,omitempty"`
	// Parts are the objects to go on with, where a cluster has gone before them.
	Parts []Ref `json:"parts,omitempty"`
	// Clusters are the live clusters that the run destroys.
	Clusters []Ref  `json:"clusters,omitempty"`
	Steps    []Step `json:"steps"`
	// Shares names the objects of the plan's own steps that this target needs.
	Shares []Ref `json:"shares,omitempty"`
	// Unrepaired are the repairs that fix would not make.
	Unrepaired []WithheldRepair `json:"unrepaired,omitempty"`
	// Unaccounted are the gaps that the record gets if every release among the steps is made.
	Unaccounted []Gap `json:"unaccounted,omitempty"`
	// Stays is what the run leaves in the cloud even if all goes well.
	Stays []CloudResource `json:"stays,omitempty"`
	// Spared is what the run will not delete, with the reason for each.
	Spared []Spared `json:"spared,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// Action is a kind of change.
type Action string

// The changes that a run can make.
const (
	// ActionHold adds openshift.io/destroy-cluster.
	ActionHold Action = "Hold"
	// ActionRequestCleanup sets HyperShift's annotation for workload cluster clean-up.
	ActionRequestCleanup Action = "RequestGuestCleanup"
	// ActionStopCleanup switches HyperShift's workload cluster clean-up off, by the same annotation.
	ActionStopCleanup Action = "StopGuestCleanup"
	ActionCleanGuest  Action = "CleanGuest"
	ActionDrainNode   Action = "DrainNode"
	ActionDelete      Action = "Delete"
	ActionRelease     Action = "Release"
	// ActionFinalizeNamespace deletes what is left in a namespace, then uses /finalize.
	ActionFinalizeNamespace     Action = "FinalizeNamespace"
	ActionRepairNamespace       Action = "RepairNamespace"
	ActionDeleteNode            Action = "DeleteNode"
	ActionDestroyInfrastructure Action = "DestroyInfrastructure"
	// ActionFix makes the step's Repair.
	ActionFix Action = "Fix"
	// ActionCreateRecordCRD creates the definition of TeardownRecord, so that the management cluster can keep records.
	ActionCreateRecordCRD Action = "CreateRecordCRD"
)

// When says what a step depends on.
type When string

// The conditions of a step.
const (
	WhenAlways    When = "Always"
	WhenIfGrounds When = "IfGrounds"
	WhenIfForced  When = "IfForced"
	// WhenIfNeeded steps are taken if the deletion comes to wait for them.
	WhenIfNeeded When = "IfNeeded"
	// WhenIfLeft steps are taken if the run releases or leaves something.
	WhenIfLeft When = "IfLeft"
)

// Step is one change that a run could make.
type Step struct {
	Action    Action `json:"action"`
	When      When   `json:"when"`
	Object    Ref    `json:"object"`
	Finalizer string `json:"finalizer,omitempty"`
	// Grounds are those on which a release may be made. With Always, the first holds now.
	Grounds  []Grounds  `json:"grounds,omitempty"`
	Evidence []Evidence `json:"evidence,omitempty"`
	// Shared is true if the object serves others than the target too.
	Shared bool    `json:"shared,omitempty"`
	Repair *Repair `json:"repair,omitempty"`
	// Resources are what a release may leave, or what a clean-up removes.
	Resources []CloudResource `json:"resources,omitempty"`
	// Loses says in words what a release may leave that no id names.
	Loses []string `json:"loses,omitempty"`
	// LossUnknown is true if nothing says what a release leaves.
	LossUnknown bool `json:"lossUnknown,omitempty"`
	// Identifiers are the fields that the record will keep, where Resources may not be all.
	Identifiers []Identifier `json:"identifiers,omitempty"`
	// SkipsHooks names the lifecycle hooks that a release does not wait for.
	SkipsHooks []string `json:"skipsHooks,omitempty"`
}
