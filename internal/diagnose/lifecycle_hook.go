package diagnose

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

func preDrainHook(s subject) *finding {
	keys := upstream.Hooks(s.object, upstream.PreDrainHookPrefix)
	if len(keys) == 0 || s.skipsNode() || upstream.PastPreDrainHooks(s.object) {
		return nil
	}
	return s.hooked(keys[0])
}

func lifecycleHook(s subject) *finding {
	if f := preDrainHook(s); f != nil {
		return f
	}
	if keys := upstream.Hooks(s.object, upstream.PreTerminateHookPrefix); len(keys) > 0 {
		return s.hooked(keys[0])
	}
	return nil
}

// hookOwnerDown finds the controller of a routine hook, installed but not running.
func (s subject) hookOwnerDown(key string) *finding {
	switch key {
	case upstream.KubeadmHook:
		s.entry = s.graph.Catalog.Entry(upstream.KubeadmControlPlane, upstream.KubeadmControlPlaneFinalizer)
	case upstream.AgentHook:
		s.entry = s.graph.Catalog.Entry(upstream.AgentMachine, upstream.AgentMachineFinalizer)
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
	if c := s.object.Condition(upstream.MachineDeleting); c.True() {
		f.reported = c.Changed
	}
	remove := s.Commands.KubectlOn("annotate", s.object.Ref(), key+"-")
	cluster, _ := s.graph.ClusterOf(s.object)
	switch {
	case key == upstream.KubeadmHook && (cluster == nil || !cluster.Deleting()):
		return f.look("Do not remove this hook on a live cluster: it takes the member out of etcd. "+
			"Make the other control plane Machines and etcd healthy; their conditions say what is wrong.",
			s.Commands.Kubectl("describe", "kubeadmcontrolplanes."+upstream.ControlPlaneGroup, "--namespace="+s.object.Namespace))
	case key == upstream.KubeadmHook:
		return f.ask("The whole cluster is being deleted, so etcd needs no care: remove the hook.", remove)
	case key == upstream.AgentHook:
		return f.ask("Get the host's Agent to unbind. If the host is gone for good, remove the hook; the Agent may then stay bound.", remove)
	default:
		return f.ask("Have the hook's owner finish its work. If that is done or no longer wanted, remove the hook.", remove)
	}
}
