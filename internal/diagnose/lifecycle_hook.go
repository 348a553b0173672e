package diagnose

import (
	"regexp"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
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
	switch {
	case upstream.IsMemberHook(key):
		// Several control plane providers use one key, so the kind says whose it is.
		kind := s.controlPlane().Kind
		if kind.Empty() && key == upstream.KubeadmHook {
			kind = upstream.KubeadmControlPlane
		}
		s.entry = lo.FirstOrEmpty(lo.FromPtr(s.graph.Catalog.Kind(kind)).Finalizers)
	case key == upstream.AgentHook:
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

// controlPlane names the control plane of the object's Cluster. It is zero if that is not known.
func (s subject) controlPlane() waitgraph.Reference {
	cluster, _ := s.graph.ClusterOf(s.object)
	if cluster == nil {
		return waitgraph.Reference{}
	}
	return lo.FirstOrEmpty(waitgraph.References(cluster.Field("spec.controlPlaneRef"), schema.GroupKind{}, cluster.Namespace))
}

func (s subject) hooked(key string) *finding {
	if f := s.hookOwnerDown(key); f != nil {
		return f
	}
	f := found(v1alpha1.CauseLifecycleHook, "It waits for the hook "+key+", which has no time-out.", citeAnnotation(s.object, key))
	f.routineIf(upstream.IsMemberHook(key) || key == upstream.AgentHook)
	if c := s.object.Condition(upstream.MachineDeleting); c.True() {
		f.reported = c.Changed
	}
	remove := s.Commands.KubectlOn("annotate", s.object.Ref(), key+"-")
	cluster, _ := s.graph.ClusterOf(s.object)
	live := cluster == nil || !cluster.Deleting() && (s.object.Deleting() || !s.goes(cluster))
	// A hook's value names its owner.
	purpose := key + " " + s.object.Annotations[key]
	etcd := upstream.IsMemberHook(key) || aboutEtcd.MatchString(purpose)
	switch {
	case aboutBackup.MatchString(purpose):
		return f.ask("This hook seems to guard a backup. Without it the machine and its disks are deleted, whether or not that was taken. "+
			lo.Ternary(etcd && live, "The cluster is live, so make sure too that etcd keeps its quorum without this member. ", "")+
			"Have the hook's owner finish. Remove the hook only if the backup is done or no longer wanted.", remove)
	case etcd && live:
		return f.look("Do not remove this hook on a live cluster: it takes the member out of etcd, and a member that is left in can cost the quorum. "+
			"Make the other control plane Machines and etcd healthy; their conditions say what is wrong. "+
			"If the hook's owner cannot take the member out, do that by hand, and only then remove the hook.", s.describeControlPlane())
	case upstream.IsMemberHook(key):
		return f.ask("The whole cluster is being deleted, so etcd needs no care: remove the hook.", remove)
	case etcd:
		return f.ask("This hook seems to guard etcd. The whole cluster is being deleted, so remove the hook unless its etcd or that data must outlast it.", remove)
	case key == upstream.AgentHook:
		return f.ask("Get the host's Agent to unbind. If the host is gone for good, remove the hook; the Agent may then stay bound.", remove)
	default:
		return f.ask("Have the hook's owner finish its work. If that is done or no longer wanted, remove the hook.", remove)
	}
}

var (
	aboutEtcd   = regexp.MustCompile(`(?i)etcd|quorum`)
	aboutBackup = regexp.MustCompile(`(?i)back-?up|snapshot|velero|restic|kasten`)
)

func (s subject) describeControlPlane() string {
	if ref := s.controlPlane(); ref.Name != "" {
		return s.Commands.KubectlOn("describe", refTo(ref))
	}
	return s.Commands.KubectlOn("describe", s.object.Ref())
}
