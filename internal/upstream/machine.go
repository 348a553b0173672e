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

// Hooks lists a Machine's hooks of one sort, in the order in which they go. The annotations decide: a hook's condition outlives it.
func Hooks(machine *snapshot.Object, prefix string) []string {
	var keys []string
	for key := range machine.Annotations {
		// Providers put these on every Machine, and remove them as a matter of course.
		routine := !machine.Deleting() && (key == KubeadmHook || key == AgentHook || strings.HasSuffix(key, "/rke2-cleanup"))
		if machine.Kind == Machine && strings.HasPrefix(key, prefix) && !routine {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	// The control plane's hook waits for all the others.
	if i := slices.Index(keys, KubeadmHook); i >= 0 {
		keys = append(slices.Delete(keys, i, i+1), KubeadmHook)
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

// StepTimeout returns how long Cluster API gives StepDrain or StepDetach, and when it began. Each is zero if the Machine does not say.
func StepTimeout(machine *snapshot.Object, step Step) (limit time.Duration, began time.Time) {
	wait := waits[step]
	limit, err := time.ParseDuration(machine.Text("spec." + wait.timeoutField))
	if err != nil {
		limit = time.Duration(machine.Field("spec.deletion."+wait.timeoutField+"Seconds").Int()) * time.Second
	}
	return limit, machine.Field("status.deletion." + wait.startField).Time()
}
