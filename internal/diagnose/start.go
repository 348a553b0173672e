package diagnose

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// absent is the finding for a controller that is not running, with the way to start it.
func (s subject) absent(l Liveness) *finding {
	f := found(v1alpha1.CauseControllerAbsent, l.Name+", which removes "+s.finalizer+", is not running.", l.Evidence...)
	w := l.workload
	if w != nil {
		f.blame(w.Ref())
	}
	switch controller := s.controller(); {
	case controller != nil && controller.Runs == catalog.PlaceCommand:
		f.summary = "Only " + l.Name + " removes " + s.finalizer + ", and nothing starts it again."
		return s.offer(f, OfferInfra, s.object, "", "If that command is no longer running, finish its work: this removes the infrastructure and then the finalizer. "+
			"It needs the cloud's credentials; --force instead of --infra leaves the infrastructure.")
	case s.closed(l.namespace) != "":
		return s.offerForce(f, s.closed(l.namespace)+", so it cannot start there again.", cleanUpThenForce)
	case w == nil:
		return s.reinstall(f, l)
	case w.Deleting():
		return f.look("It is being deleted, and starts no Pod. Once it has gone, install it again; it then finishes the deletion by itself.",
			s.Commands.KubectlOn("describe", w.Ref()))
	case upstream.ScaledToZero(w) && l.several:
		return f.ask("It has several copies, and none runs. Scale up the one that serves this object.", s.Commands.KubectlOn("scale", w.Ref(), "--replicas=1"))
	case upstream.ScaledToZero(w):
		return s.startableController(f.change("Scale it up.", s.Commands.KubectlOn("scale", w.Ref(), "--replicas=1")), w)
	case w.Field("status.availableReplicas").Int() > 0:
		return f.change("Its Pod is ready but no longer leads. Restart it.", s.Commands.Kubectl("rollout", "restart", strings.ToLower(w.Kind.Kind)+"/"+w.Name, "--namespace="+w.Namespace))
	}
	if server := guestServerDown(s.graph, w); server != nil {
		f.evidence = append(slices.Clip(f.evidence), cite(server, "status.availableReplicas", "kube-apiserver has no available replica"))
		return f.look("It waits at start-up for the workload cluster's API server, which is down too. Repair that first.",
			s.Commands.KubectlOn("describe", server.Ref()))
	}
	return f.look("Find out why its Pods do not start, and repair that.", s.Commands.KubectlOn("describe", w.Ref()))
}

// reinstall is the remedy for a controller of which no workload is left.
func (s subject) reinstall(f *finding, l Liveness) *finding {
	const then = "; it then finishes the deletion by itself."
	controller, own := lo.FromPtr(s.controller()), s.object.Namespace
	switch why := s.closed(own); {
	case controller.Runs == catalog.PlaceControlPlane:
		return f.look("Bring it back on the control plane, or have whoever runs that do so"+then, s.Commands.Kubectl("get", "pods,leases", "--namespace=kube-system"))
	case why != "" && (slices.Contains(controller.Namespaces, own) || s.namedAfterOperator(own)):
		return s.offerForce(f, why+", and seems to be where it ran, so it cannot be installed there again.", cleanUpThenForce)
	case why != "":
		return s.install(f, "Install or start it again, outside namespace "+own+", where nothing can start"+then)
	case l.namespace == own && s.hosted():
		return f.look("HyperShift creates it again only while the cluster is not being deleted. Otherwise restore its Deployment from a backup"+then,
			s.Commands.Kubectl("get", "deployments", "--namespace="+own))
	}
	return s.install(f, "Install or start it again"+then)
}

// namedAfterOperator tells longhorn-system, for an object of longhorn.io, from a tenant's namespace.
func (s subject) namedAfterOperator(namespace string) bool {
	project, _, _ := strings.Cut(site(s.object.Kind.Group), ".")
	return project != "" && slices.Contains(strings.Split(namespace, "-"), project)
}

// install gives the command that installs the controller, or else one that looks for it.
func (s subject) install(f *finding, advice string) *finding {
	command := s.installCommand()
	if strings.HasPrefix(command, "kubectl ") {
		return f.look(advice, command)
	}
	return f.ask(advice, command)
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
