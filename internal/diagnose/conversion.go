package diagnose

import (
	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

const conversionService = "spec.conversion.webhook.clientConfig.service"

// definition returns the CRD of a custom resource, or the object itself if it is one.
func (s subject) definition() *snapshot.Object {
	if s.object.Kind == snapshot.CRD {
		return s.object
	}
	return s.graph.Definition(s.object.Kind)
}

func deadConversion(s subject) *finding {
	crd := s.definition()
	if crd == nil {
		return nil
	}
	if c := crd.Condition("Terminating"); readMessage(s.graph, c.Message).webhook() {
		return webhookRefusal(s, conditionReport(crd, c))
	}
	return s.unconvertible(crd)
}

// stalledCollector finds any kind that cannot be converted: the garbage collector must list them all.
func stalledCollector(s subject) *finding {
	if !s.object.HasFinalizer("foregroundDeletion") && !s.object.HasFinalizer("orphan") || len(s.object.Finalizers) > 1 || !s.graph.Serves(snapshot.CRD) {
		return nil
	}
	type key struct{}
	return waitgraph.Memo(s.graph, key{}, func() *finding {
		all, _ := s.graph.List(snapshot.CRD, "")
		for _, crd := range all {
			if f := s.unconvertible(crd); f != nil {
				f.summary += " That can stall garbage collection in the whole cluster."
				return f
			}
		}
		return nil
	})
}

func (s subject) unconvertible(crd *snapshot.Object) *finding {
	if crd.Field("spec.versions.#").Int() < 2 {
		return nil
	}
	service := crd.Field(conversionService)
	why := serviceDown(s.graph, service)
	if why == "" {
		return nil
	}
	f := found(v1alpha1.CauseWebhookBlocked, "The conversion webhook of "+crd.Name+" has no server.", cite(crd, conversionService, why))
	return s.reviveConversion(f.blame(crd.Ref()), service)
}

// reviveConversion has no way round the webhook to offer: without it, objects would be read in the wrong version.
func (s subject) reviveConversion(f *finding, service gjson.Result) *finding {
	if !service.Exists() {
		return f.look("Bring back the server that the error names; it usually belongs to the CRD's operator.", s.Commands.Kubectl("get", "endpointslices", "-A"))
	}
	namespace := service.Get("namespace").Str
	if f.fault == nil {
		f.blame(refTo(waitgraph.Reference{Kind: snapshot.Service, Namespace: namespace, Name: service.Get("name").Str}))
	}
	if why := s.cannotReturn(service); why != "" {
		return f.look(why+" Run the CRD's operator in another namespace, and point the CRD's spec.conversion at that.", s.Commands.Kubectl("get", "crds"))
	}
	if s.graph.Serves(snapshot.Service) && s.scaleUp(f, service) {
		return f
	}
	return f.look("Bring back "+serviceName(service)+" and the operator behind it.", s.Commands.Kubectl("get", "deployments,services", "--namespace="+namespace))
}
