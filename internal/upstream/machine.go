package upstream

import (
	"slices"
	"strings"
	"time"

	"github.com/teardown/teardown/internal/snapshot"
)

// Annotations that make Cluster API pass over a step of a Machine's deletion.
const (
	SkipDrainAnnotation  = "machine.cluster.x-k8s.io/exclude-node-draining"
	SkipDetachAnnotation = "machine.cluster.x-k8s.io/exclude-wait-for-node-volume-detach"
)

// A hook is an annotation that stops a Machine's deletion until its owner removes it.
const (
	PreDrainHookPrefix     = "pre-drain.delete.hook.machine.cluster.x-k8s.io"
	PreTerminateHookPrefix = "pre-terminate.delete.hook.machine.cluster.x-k8s.io"
	// KubeadmHook takes the member out of etcd. Its owner is that of KubeadmControlPlaneFinalizer.
	KubeadmHook                  = PreTerminateHookPrefix + "/kcp-cleanup"
	KubeadmControlPlaneFinalizer = "kubeadm.controlplane.cluster.x-k8s.io"
	// AgentHook unbinds the host. Its owner is that of AgentMachineFinalizer.
	AgentHook             = PreTerminateHookPrefix + "/agentmachine"
	AgentMachineFinalizer = "agentmachine.agent-install.openshift.io/deprovision"
)

// IsMemberHook reports whether a hook is a control plane's, which takes the member out of etcd:
// that of kubeadm and k0smotron, which share a key, of RKE2's provider, or of Rancher.
func IsMemberHook(key string) bool {
	return key == KubeadmHook || key == PreTerminateHookPrefix+"/rke2-cleanup" || key == PreTerminateHookPrefix+"/rke-bootstrap-cleanup"
}

// Hooks lists a Machine's hooks of one sort, in the order in which they go. The annotations decide: a hook's condition outlives it.
func Hooks(machine *snapshot.Object, prefix string) []string {
	var keys []string
	for key := range machine.Annotations {
		// Providers put these on every Machine, and remove them as a matter of course.
		routine := !machine.Deleting() && (IsMemberHook(key) || key == AgentHook || key == PreDrainHookPrefix+"/rke2-lb-exclusion")
		if machine.Kind == Machine && strings.HasPrefix(key, prefix) && !routine {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	// The control plane's hook waits for all the others.
	if i := slices.IndexFunc(keys, IsMemberHook); i >= 0 {
		keys = slices.Concat(keys[:i], keys[i+1:], keys[i:i+1])
	}
	return keys
}

// AllHooks names the hooks that a Machine of Cluster API or of OpenShift's machine API has yet to pass.
func AllHooks(machine *snapshot.Object) []string {
	if machine.Kind.Kind != Machine.Kind {
		return nil
	}
	return slices.Concat(
		Hooks(machine, PreDrainHookPrefix), machine.Strings("spec.lifecycleHooks.preDrain.#.name"),
		Hooks(machine, PreTerminateHookPrefix), machine.Strings("spec.lifecycleHooks.preTerminate.#.name"))
}

// FailedToDelete reports whether a provider's machine has a condition that says so, such as DeletionFailed or DeletingFailed.
func FailedToDelete(machine *snapshot.Object) bool {
	return machine.Deleting() && machine.Field(`status.conditions.#(reason%"Delet*Failed")`).Exists()
}

// RunsMachines reports whether an object is a cluster with a provider that makes machines for it.
func RunsMachines(o *snapshot.Object) bool {
	if o.Kind == HostedCluster {
		return o.Text("spec.platform.type") != "None" && !o.HasAnnotation(NoMachineManagementAnnotation)
	}
	return o.Kind == Cluster && o.Field("spec.infrastructureRef").Exists()
}

// DeleteReport reads the reasons by which providers say that a delete is under way, and that one has finished.
func DeleteReport(o *snapshot.Object) (underWay, finished bool) {
	for _, c := range o.Conditions() {
		// Ready only sums the others up, and can lag behind them.
		if c.False() && c.Type != "Ready" {
			underWay, finished = underWay || c.Reason == "Deleting", finished || c.Reason == "Deleted"
		}
	}
	summary := o.Condition("Ready")
	if !underWay && !finished && summary.False() {
		return summary.Reason == "Deleting", summary.Reason == "Deleted"
	}
	return underWay, finished && !underWay
}

// MachineDeleting is the condition whose reason is the step that a Machine's deletion is at.
const MachineDeleting = "Deleting"

// Step is a step of a Machine's deletion that concerns its Node.
type Step string

// The steps, as the reason of MachineDeleting spells them.
const (
	StepPreDrainHook Step = "WaitingForPreDrainHook"
	StepDrain        Step = "DrainingNode"
	StepDetach       Step = "WaitingForVolumeDetach"
	StepDeleteNode   Step = "DeletingNode"
)

// waits describes the steps that can be skipped or can time out.
var waits = map[Step]struct{ oldCondition, skipAnnotation, timeoutField, startField string }{
	StepDrain:  {"DrainingSucceeded", SkipDrainAnnotation, "nodeDrainTimeout", "nodeDrainStartTime"},
	StepDetach: {"VolumeDetachSucceeded", SkipDetachAnnotation, "nodeVolumeDetachTimeout", "waitForNodeVolumeDetachStartTime"},
}

// FailedBy reports whether c is the condition by which v1beta1 says that the step is not done.
func (s Step) FailedBy(c snapshot.Condition) bool {
	wait, ok := waits[s]
	return ok && c.Type == wait.oldCondition && c.False()
}

// NodeStep returns the step that a Machine is at on its Node, and the condition that
// says so. The step is empty when there is none, or an annotation has made the condition stale.
func NodeStep(machine *snapshot.Object) (Step, snapshot.Condition) {
	skipped := func(step Step) bool {
		wait, ok := waits[step]
		return ok && machine.HasAnnotation(wait.skipAnnotation)
	}
	if c := machine.Condition(MachineDeleting); c.True() && c.Reason != MachineDeleting && c.Reason != "InternalError" {
		if step := Step(c.Reason); slices.Contains([]Step{StepPreDrainHook, StepDrain, StepDetach, StepDeleteNode}, step) && !skipped(step) {
			return step, c
		}
		return "", snapshot.Condition{}
	}
	for _, step := range []Step{StepDrain, StepDetach} {
		if c := machine.Condition(waits[step].oldCondition); c.False() && !skipped(step) {
			return step, c
		}
	}
	return "", snapshot.Condition{}
}

// PastPreDrainHooks reports whether a Machine says that its deletion is at a later step than those hooks.
func PastPreDrainHooks(machine *snapshot.Object) bool {
	c := machine.Condition(MachineDeleting)
	return c.True() && Step(c.Reason) != StepPreDrainHook && c.Reason != MachineDeleting
}

// NodeDeletionLimit is a merge patch that gives StepDeleteNode Cluster API's default time-out, in the Machine's own version.
func NodeDeletionLimit(machine *snapshot.Object) string {
	if machine.Version == "v1beta1" {
		return `{"spec":{"nodeDeletionTimeout":"10s"}}`
	}
	return `{"spec":{"deletion":{"nodeDeletionTimeoutSeconds":10}}}`
}

// StepTimeout returns how long Cluster API gives StepDrain or StepDetach, and when it began. Each is zero if the Machine does not say.
func StepTimeout(machine *snapshot.Object, step Step) (limit time.Duration, began time.Time) {
	wait := waits[step]
	limit, err := time.ParseDuration(machine.Text("spec." + wait.timeoutField))
	if err != nil {
		limit = time.Duration(machine.Field("spec.deletion."+wait.timeoutField+"Seconds").Int()) * time.Second
	}
	return limit, machine.Field("status.deletion." + wait.startField).Time()
}
