package diagnose

import (
	"cmp"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/suspects"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// A Namespace deletes its Pods first and the rest in no order, so its objects lose whatever they need in it.
// That holds only for the target: HyperShift deletes a control plane's namespace once the cluster has gone.

// targetNamespace is the name of the target if that is a Namespace, and otherwise empty.
func (s subject) targetNamespace() string {
	if target := s.graph.Target.Object; target.Kind == snapshot.Namespace {
		return target.Name
	}
	return ""
}

// require follows a link to what a controller needs. What an emptied namespace would take counts as missing.
func (s subject) require(o *snapshot.Object, link *catalog.Link) waitgraph.Found {
	result := s.graph.Require(o, link)
	if s.emptied == "" {
		return result
	}
	result.Missing = nil
	for _, needed := range result.Objects {
		if s.takenAtOnce(needed) {
			result.Missing = append(result.Missing, waitgraph.Reference(needed.ID()))
		}
	}
	return result
}

// takenAtOnce reports whether nothing keeps an object when its namespace is emptied. Cluster API's webhook keeps a ClusterClass for its Clusters.
func (s subject) takenAtOnce(o *snapshot.Object) bool {
	return o.Namespace == s.emptied && len(o.Finalizers) == 0 && o.Kind.Group != upstream.ClusterAPIGroup
}

// needGoesWithNamespace finds the credentials that the namespace would take before the controller is done with them.
func needGoesWithNamespace(s subject) *finding {
	if s.emptied = s.targetNamespace(); s.emptied == "" || !s.hasNeeds() {
		return nil
	}
	return cmp.Or(credentialsMissing(s), s.needMissing(false))
}

// likelyNeedGoesWithNamespace is the same for what only some versions need, and for credentials that only a field's name suggests.
func likelyNeedGoesWithNamespace(s subject) *finding {
	if s.emptied = s.targetNamespace(); s.emptied == "" {
		return nil
	}
	if f := s.needMissing(true); f != nil {
		return f.inferred()
	}
	if !s.deletesOutside() || s.keepsAll() {
		return nil
	}
	ref := s.login().secret
	if ref == nil {
		return nil
	}
	if secret := s.ifServed(waitgraph.Reference{Kind: snapshot.Secret, Namespace: ref.Namespace, Name: ref.Name}); secret != nil && s.takenAtOnce(secret) {
		return s.takenByNamespace(*ref, cite(s.object, "spec", "its credentials are in "+ref.String())).inferred()
	}
	return nil
}

func (s subject) takenByNamespace(needed v1alpha1.Ref, evidence v1alpha1.Evidence) *finding {
	f := found(v1alpha1.CauseDependencyMissing, "Its controller needs "+needed.String()+", which the namespace would take first.", evidence)
	return s.deleteFirst(f.blame(needed))
}

// controllerGoesWithNamespace finds a controller that runs in the namespace. No finalizer on its Deployment helps, since no Pod starts there again.
func controllerGoesWithNamespace(s subject) *finding {
	namespace := s.targetNamespace()
	if namespace == "" {
		return nil
	}
	l := s.liveness(true)
	if l.State != ControllerRunning || l.workload == nil || l.workload.Namespace != namespace || l.Guessed && !suspects.Own(s.graph, s.object, s.finalizer) {
		return nil
	}
	f := found(v1alpha1.CauseControllerAbsent, l.Name+", which removes "+s.finalizer+", runs in the namespace and would stop first.",
		cite(l.workload, "metadata.namespace", l.Name+" runs in "+namespace))
	f.likely = l.Guessed
	return s.deleteFirst(f.blame(l.workload.Ref()))
}

// webhookGoesWithNamespace finds a webhook that the object's deletion must pass, and whose server runs in the namespace.
func webhookGoesWithNamespace(s subject) *finding {
	namespace := s.targetNamespace()
	if namespace == "" || s.node == s.graph.Target {
		return nil
	}
	for _, g := range s.gates() {
		service := g.spec.Get("clientConfig.service")
		if service.Get("namespace").Str != namespace {
			continue
		}
		if request := s.request(g); request != "" {
			f := found(v1alpha1.CauseWebhookBlocked, "Webhook "+g.name+" fails closed, and its server runs in the namespace and would stop first.",
				g.evidence("must admit "+request+" through "+serviceName(service)))
			return s.oncePerKind(f.blame(g.configuration.Ref()).ask("Uninstall its operator by that operator's own steps first. "+
				"If it has none, delete the operator's objects, then its webhooks with this command, and then the namespace.", s.Commands.KubectlOn("delete", g.configuration.Ref())))
		}
	}
	if crd := s.definition(); crd != nil && crd.Field("spec.versions.#").Int() > 1 && crd.Text(conversionService+".namespace") == namespace {
		f := found(v1alpha1.CauseWebhookBlocked, "The conversion webhook of "+crd.Name+" runs in the namespace and would stop first.",
			cite(crd, conversionService, "it is converted by "+serviceName(crd.Field(conversionService))))
		// An object that is read in its stored version needs no conversion.
		return s.oncePerKind(s.deleteFirst(f.blame(crd.Ref())).inferred())
	}
	return nil
}

// apiGoesWithNamespace finds an aggregated API whose server runs in the namespace.
func apiGoesWithNamespace(s subject) *finding {
	services := s.aggregatedAPIs()
	i := slices.IndexFunc(services, func(service *snapshot.Object) bool { return service.Text("spec.service.namespace") == s.object.Name })
	if i < 0 {
		return nil
	}
	service := services[i]
	return found(v1alpha1.CauseAPIUnavailable, "APIService "+service.Name+" is served from the namespace. Once that stops, it holds every terminating namespace.",
		cite(service, "spec.service", "it is served by "+serviceName(service.Field("spec.service")))).
		blame(service.Ref()).ask("If that API is meant to go too, delete the APIService first.", s.Commands.KubectlOn("delete", service.Ref()))
}

// deleteFirst gives the remedy of deleting the object, or its whole cluster, ahead of the namespace.
func (s subject) deleteFirst(f *finding) *finding {
	first := cmp.Or(s.graph.TopCluster(s.object), s.object)
	f.remedy = s.remedy(Offer{Command: OfferDestroy, Target: first}, "Delete "+first.String()+" first, and the namespace only once that has gone.", "This command previews the first step.")
	return f
}
