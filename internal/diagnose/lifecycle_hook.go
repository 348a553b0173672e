package diagnose

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	preDrainPrefix     = "pre-drain.delete.hook.machine.cluster.x-k8s.io"
	preTerminatePrefix = "pre-terminate.delete.hook.machine.cluster.x-k8s.io"
	kubeadmHook        = preTerminatePrefix + "/kcp-cleanup"
	agentHook          = preTerminatePrefix + "/agentmachine"
)

// hooks lists a Machine's hooks of one sort. The annotations decide: a hook's condition outlives it.
func (s subject) hooks(prefix string) []string {
	var keys []string
	for key := range s.object.Annotations {
		// Providers put these on every Machine, and remove them as a matter of course.
		routine := !s.object.Deleting() && (key == kubeadmHook || key == agentHook || strings.HasSuffix(key, "/rke2-cleanup"))
		if s.object.Kind == upstream.Machine && strings.HasPrefix(key, prefix) && !routine {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	// The control plane's hook waits for all the others.
	if i := slices.Index(keys, kubeadmHook); i >= 0 {
		keys = append(slices.Delete(keys, i, i+1), kubeadmHook)
	}
	return keys
}

func preDrainHook(s subject) *finding {
	keys := s.hooks(preDrainPrefix)
	if len(keys) == 0 || s.skipsNode() {
		return nil
	}
	if c := s.object.Condition("Deleting"); c.True() && c.Reason != stepPreDrainHook && c.Reason != "Deleting" {
		return nil
	}
	return s.hooked(keys[0])
}

func lifecycleHook(s subject) *finding {
	if f := preDrainHook(s); f != nil {
		return f
	}
	if keys := s.hooks(preTerminatePrefix); len(keys) > 0 {
		return s.hooked(keys[0])
	}
	return nil
}

// hookOwnerDown finds the controller of a routine hook, installed but not running.
func (s subject) hookOwnerDown(key string) *finding {
	switch key {
	case kubeadmHook:
		s.entry = s.graph.Catalog.Entry(schema.GroupKind{Group: "controlplane.cluster.x-k8s.io", Kind: "KubeadmControlPlane"}, "kubeadm.controlplane.cluster.x-k8s.io")
	case agentHook:
		s.entry = s.graph.Catalog.Entry(schema.GroupKind{Group: "capi-provider.agent-install.openshift.io", Kind: "AgentMachine"}, "agentmachine.agent-install.openshift.io/deprovision")
	default:
		return nil
	}
	s.finalizer = "the hook " + key
	l := s.liveness(false)
	if l.State != ControllerAbsent || l.workload == nil {
		return nil
	}
	l.Evidence = append(slices.Clip(l.Evidence), citeAnnotation(s.object, key))
	return s.absent(l)
}

func (s subject) hooked(key string) *finding {
	if f := s.hookOwnerDown(key); f != nil {
		return f
	}
	f := found(v1alpha1.CauseLifecycleHook, "It waits for the hook "+key+", which has no time-out.", citeAnnotation(s.object, key))
	if c := s.object.Condition("Deleting"); c.True() {
		f.reported = c.Changed
	}
	remove := s.Commands.KubectlOn("annotate", s.object.Ref(), key+"-")
	cluster, _ := s.graph.ClusterOf(s.object)
	switch {
	case key == kubeadmHook && (cluster == nil || !cluster.Deleting()):
		return f.fix("Do not remove this hook on a live cluster: it takes the member out of etcd. "+
			"Make the other control plane Machines and etcd healthy; their conditions say what is wrong.",
			s.Commands.Kubectl("describe", "kubeadmcontrolplanes.controlplane.cluster.x-k8s.io", "--namespace="+s.object.Namespace))
	case key == kubeadmHook:
		return f.fix("The whole cluster is being deleted, so etcd needs no care: remove the hook.", remove)
	case key == agentHook:
		return f.fix("Get the host's Agent to unbind. If the host is gone for good, remove the hook; the Agent may then stay bound.", remove)
	default:
		return f.fix("Have the hook's owner finish its work. If that is done or no longer wanted, remove the hook.", remove)
	}
}
