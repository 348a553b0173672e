package diagnose

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

var apiService = schema.GroupKind{Group: "apiregistration.k8s.io", Kind: "APIService"}

// namespaceFault reads what the namespace controller says is stopping it.
func namespaceFault(s subject) *finding {
	if s.object.Kind != snapshot.Namespace {
		return nil
	}
	c, failing := waitgraph.NamespaceFault(s.object)
	if !failing {
		c = s.object.Condition("NamespaceDeletionContentFailure")
		if !c.True() || !readMessage(s.graph, c.Message).contains("unable to handle the request", "service unavailable") {
			return nil
		}
	}
	if r := conditionReport(s.object, c); readMessage(s.graph, c.Message).webhook() || strings.Contains(c.Message, "denied") {
		return webhookRefusal(s, r)
	}
	return apiUnavailable(s, c)
}

func apiUnavailable(s subject, c snapshot.Condition) *finding {
	f := found(v1alpha1.CauseAPIUnavailable, "An aggregated API is down, so the namespace cannot be shown to be empty.", c.Evidence(s.object)).
		look("Repair the APIService that is not available, or delete it if its server was uninstalled.", s.Commands.Kubectl("get", "apiservices"))
	services, _ := s.graph.List(apiService, "")
	var down []*snapshot.Object
	for _, service := range services {
		if available := service.Condition("Available"); available.False() && strings.Contains(c.Message, service.Text("spec.group")+"/") {
			down = append(down, service)
			f.evidence = append(f.evidence, available.Evidence(service))
		}
	}
	if len(down) == 0 {
		return f
	}
	return s.reviveAPI(f, down[0])
}

func (s subject) reviveAPI(f *finding, service *snapshot.Object) *finding {
	backend := service.Field("spec.service")
	f.summary = "APIService " + service.Name + " is down, which holds every terminating namespace."
	if s.scaleUp(f.blame(service.Ref()), backend) {
		return f
	}
	advice := "Bring " + serviceName(backend) + " back. If it was uninstalled, delete the APIService."
	if why := s.cannotReturn(backend); why != "" {
		advice = why + " Delete the APIService."
	}
	return f.ask(advice, s.Commands.KubectlOn("delete", service.Ref()))
}

// foreseenAPIFault finds an aggregated API that is down. The namespace controller finalizes no Namespace until it can list every API.
func foreseenAPIFault(s subject) *finding {
	if s.object.Kind != snapshot.Namespace {
		return nil
	}
	services := s.aggregatedAPIs()
	if i := slices.IndexFunc(services, func(service *snapshot.Object) bool { return service.Condition("Available").False() }); i >= 0 {
		return s.reviveAPI(found(v1alpha1.CauseAPIUnavailable, "", services[i].Condition("Available").Evidence(services[i])), services[i])
	}
	return apiGoesWithNamespace(s)
}

// aggregatedAPIs returns the APIServices that a Service serves.
func (s subject) aggregatedAPIs() []*snapshot.Object {
	if !s.graph.Serves(apiService) {
		return nil
	}
	services, _ := s.graph.Select(apiService, "", snapshot.Matching("aggregated", func(o *snapshot.Object) bool { return o.Text("spec.service.name") != "" }))
	return services
}
