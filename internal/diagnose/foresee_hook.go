package diagnose

import (
	"maps"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// foreseenHook finds a hook that nothing is known to remove. One whose owner runs is a step of any healthy deletion.
func foreseenHook(s subject) *finding {
	if s.object.Kind == upstream.Cluster {
		return s.first(beforeDeleteHook, deadExtension)
	}
	if s.object.Kind != upstream.Machine {
		return nil
	}
	keys := upstream.Hooks(s.object, upstream.PreTerminateHookPrefix)
	if preDrain := upstream.Hooks(s.object, upstream.PreDrainHookPrefix); len(preDrain) > 0 && s.wouldReachNode() {
		keys = slices.Concat(preDrain, keys)
	}
	if f := s.unattended(keys); f != nil {
		return f
	}
	// Hooks leaves out the routine ones.
	for _, key := range slices.Sorted(maps.Keys(s.object.Annotations)) {
		if f := s.hookOwnerDown(key); f != nil {
			return f
		}
	}
	return nil
}

// unattended is the finding for the first hook whose value, which names its owner, is no workload that runs.
func (s subject) unattended(keys []string) *finding {
	for _, key := range keys {
		owner := s.hookOwner(key)
		if owner.State == ControllerRunning {
			continue
		}
		f := s.hooked(key)
		if owner.State == ControllerAbsent {
			f.summary += " Its owner " + owner.Name + " is not running."
			f.evidence = append(f.evidence, owner.Evidence...)
			f.blame(owner.workload.Ref())
		}
		return f
	}
	return nil
}

func (s subject) hookOwner(key string) Liveness {
	name := strings.ToLower(s.object.Annotations[key])
	if name == "" || !s.graph.Serves(snapshot.Deployment) {
		return Liveness{}
	}
	var owners []*snapshot.Object
	for _, spelling := range []string{name, name + "-controller-manager"} {
		named, _ := s.graph.Snapshot.SelectMetadata(snapshot.Deployment, "", snapshot.Named(spelling))
		for _, w := range named {
			owners = append(owners, s.graph.Whole(w))
		}
	}
	return s.weighWorkloads(owners)
}

func beforeDeleteHook(s subject) *finding {
	if !upstream.CallsDeleteHooks(s.object) {
		return nil
	}
	return s.unattended(upstream.BeforeDeleteHooks(s.object))
}

// deadExtension finds a runtime extension that must answer before a Cluster is deleted, and has no server.
func deadExtension(s subject) *finding {
	if !upstream.CallsDeleteHooks(s.object) || !s.graph.Serves(upstream.ExtensionConfig) {
		return nil
	}
	extensions, _ := s.graph.List(upstream.ExtensionConfig, "")
	for _, extension := range extensions {
		if !upstream.MustAdmitDelete(extension) || !s.graph.Serves(snapshot.Namespace) || !selectsNamespace(s.graph, extension.Field("spec.namespaceSelector"), s.object) {
			continue
		}
		const field = "spec.clientConfig.service"
		service := extension.Field(field)
		why := serviceDown(s.graph, service)
		if why == "" {
			continue
		}
		f := found(v1alpha1.CauseLifecycleHook, "It waits for the BeforeClusterDelete hook of "+extension.String()+", which has no server.", cite(extension, field, why))
		if !s.scaleUp(f.blame(extension.Ref()), service) {
			f.ask("Bring "+serviceName(service)+" back. If it was uninstalled, delete its ExtensionConfig.", s.Commands.KubectlOn("delete", extension.Ref()))
		}
		return f
	}
	return nil
}
