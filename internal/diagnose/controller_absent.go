package diagnose

import (
	"slices"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// longestBackoff is a little more than a controller ever waits between retries.
const longestBackoff = 20 * time.Minute

// controllerAbsent outranks another finding, which a dead controller leaves
// stale, unless that finding shows the controller to be alive after all.
func controllerAbsent(s subject, other *finding) *finding {
	l := s.liveness(false)
	if l.State != ControllerAbsent {
		return nil
	}
	if other != nil {
		switch {
		case s.sharesReports():
		case !l.Since.IsZero() && other.reported.After(l.Since):
			return nil
		case l.workload == nil && l.Since.IsZero() && !s.reached(other.reported.Add(longestBackoff)):
			return nil
		case l.unfound && other.reported.IsZero():
			return nil
		}
	} else if l.unfound && s.object.Deleting() {
		// It may run outside the cluster, so weaker evidence comes first.
		return nil
	}
	return s.absent(l)
}

// sharesReports is true when another known controller also writes to the object, so a report proves neither alive.
func (s subject) sharesReports() bool {
	return s.object.Kind.Group == upstream.HyperShiftGroup && slices.ContainsFunc(s.finalizers(), func(other subject) bool {
		return other.controller() != nil && other.controller() != s.controller() && other.liveness(false).State == ControllerRunning
	})
}

// unlistedControllerAbsent reads Leases too, and looks for controllers that the catalog lacks.
func unlistedControllerAbsent(s subject) *finding {
	l := s.liveness(true)
	if l.State == ControllerAbsent {
		return s.absent(l)
	}
	if l.State == ControllerUnknown && s.entry == nil {
		if purged, ok := s.purgedWithNamespace(); ok {
			return s.absent(purged)
		}
	}
	if l.workload != nil && s.controller() != nil {
		return s.ignoredBy(l.workload)
	}
	return nil
}

// A provider ignores an infrastructure cluster that is marked as someone else's, even one that has its finalizer.
func externallyManaged(s subject) *finding {
	const key = upstream.ManagedByAnnotation
	if !s.object.HasAnnotation(key) || s.graph.Role(s.object) != catalog.RoleInfraCluster || !slices.Contains(s.graph.ProviderFinalizers(s.object), s.finalizer) {
		return nil
	}
	f := found(v1alpha1.CauseControllerAbsent, "It is marked as externally managed, so its provider will never remove "+s.finalizer+".", citeAnnotation(s.object, key))
	return s.offerForce(f, "", "Its cloud resources belong to whoever manages it, so force it")
}

func (s subject) absent(l Liveness) *finding {
	f := found(v1alpha1.CauseControllerAbsent, l.Name+", which removes "+s.finalizer+", is not running.", l.Evidence...)
	w := l.workload
	switch controller := s.controller(); {
	case controller != nil && controller.Runs == catalog.PlaceCommand:
		f.summary = "Only " + l.Name + " removes " + s.finalizer + ", and nothing starts it again."
		return s.offer(f, OfferInfra, s.object, "", "If that command is no longer running, finish its work: this removes the infrastructure and then the finalizer. "+
			"It needs the cloud's credentials; --force instead of --infra leaves the infrastructure.")
	case s.terminating(l.namespace):
		return s.offerForce(f, "It ran in namespace "+l.namespace+", which is terminating, so it cannot start there again.", cleanUpThenForce)
	case w == nil:
		return f.fix("Install or start it again; it then finishes the deletion by itself.", s.installCommand())
	case w.Text("spec.replicas") == "0":
		return f.fix("Scale it up.", s.Commands.KubectlOn("scale", w.Ref(), "--replicas=1"))
	case w.Field("status.availableReplicas").Int() > 0:
		return f.fix("Its Pod is ready but no longer leads. Restart it.", s.Commands.Kubectl("rollout", "restart", strings.ToLower(w.Kind.Kind)+"/"+w.Name, "--namespace="+w.Namespace))
	}
	if server := guestServerDown(s.graph, w); server != nil {
		f.evidence = append(slices.Clip(f.evidence), cite(server, "status.availableReplicas", "kube-apiserver has no available replica"))
		return f.fix("It waits at start-up for the workload cluster's API server, which is down too. Repair that first.",
			s.Commands.KubectlOn("describe", server.Ref()))
	}
	return f.fix("Find out why its Pods do not start, and repair that.", s.Commands.KubectlOn("describe", w.Ref()))
}

// installCommand knows only Cluster API's providers. clusterctl does not take kubectl's connection flags.
func (s subject) installCommand() string {
	if controller := s.controller(); controller != nil && len(s.Commands.Connection) == 0 && !s.hosted() {
		if name, group := upstream.ProviderOf(controller.Labels); group == upstream.InfrastructureGroup {
			return shell.Join("clusterctl", "init", "--infrastructure="+name)
		}
	}
	return s.Commands.Kubectl("get", "deployments,statefulsets", "-A")
}

// guestServerDown returns the hosted API server that a workload's init container waits for in vain.
func guestServerDown(g *waitgraph.Graph, w *snapshot.Object) *snapshot.Object {
	if !upstream.WaitsForAPIServer(w) {
		return nil
	}
	server, _ := g.Get(snapshot.Deployment, w.Namespace, upstream.APIServerDeployment)
	if server == nil || server.Field("status.availableReplicas").Int() > 0 {
		return nil
	}
	return server
}
