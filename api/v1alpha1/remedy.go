package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Remedy is the real fix for a blocker.
// +kubebuilder:object:generate=true
type Remedy struct {
	Summary string `json:"summary"`
	// Command is safe to paste into a POSIX shell.
	Command string `json:"command,omitempty"`
	// Effect is empty only in a record that an earlier release wrote.
	Effect Effect `json:"effect,omitempty"`
	// Repair is set if teardown fix can apply the remedy.
	Repair *Repair `json:"repair,omitempty"`
}

// Effect says what a remedy's command does.
type Effect string

// The effects of a remedy.
const (
	// EffectChanges means that the command is the repair, as it stands.
	EffectChanges Effect = "Changes"
	// EffectLooks means that the command only reads, or that there is nothing to do but wait.
	EffectLooks Effect = "Looks"
	// EffectNeedsPerson means that someone must first supply something, or accept what the command can lose.
	EffectNeedsPerson Effect = "NeedsPerson"
)

// Repair is a change in Kubernetes that lets a controller finish, and loses nothing.
type Repair struct {
	Action RepairAction `json:"action"`
	Object Ref          `json:"object"`
	// Key is the annotation that the action changes, if it changes one.
	Key string `json:"key,omitempty"`
	// Value is what that annotation becomes. Without one it is removed.
	Value string `json:"value,omitempty"`
}

// RepairAction says what a repair does to its object.
type RepairAction string

// The actions of a repair.
const (
	// RepairUnpause clears spec.paused, or removes the annotation in Key.
	RepairUnpause RepairAction = "Unpause"
	// RepairStart scales a workload up from zero.
	RepairStart RepairAction = "Start"
	// RepairGracePeriod corrects the annotation in Key, which does not parse as a duration.
	RepairGracePeriod RepairAction = "CorrectGracePeriod"
)

// RecordedRepair is written before its change is made.
// +kubebuilder:object:generate=true
type RecordedRepair struct {
	Repair `json:",inline"`
	// Was is the value that the change replaces.
	Was string      `json:"was,omitempty"`
	By  string      `json:"by"`
	At  metav1.Time `json:"at"`
	// Applied is true once the change is known to have been made.
	Applied bool `json:"applied,omitempty"`
}

// WithheldRepair is a repair that the diagnosis names, and that fix does not make.
type WithheldRepair struct {
	Repair `json:",inline"`
	Reason string `json:"reason"`
}
