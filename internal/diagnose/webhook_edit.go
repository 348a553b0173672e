package diagnose

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// operations are what admission calls the request of each kubectl verb.
var operations = map[string]string{"annotate": "UPDATE", "label": "UPDATE", "patch": "UPDATE", "taint": "UPDATE", "edit": "UPDATE", "delete": "DELETE"}

// pastWebhooks returns a finding whose remedy allows for each webhook that has no server, and so would refuse its command.
func (s subject) pastWebhooks(original *finding) *finding {
	if original.remedy.Effect == v1alpha1.EffectLooks || !s.graph.Serves(webhookKinds[0]) && !s.graph.Serves(webhookKinds[1]) {
		return original
	}
	object, operation := s.edited(original)
	// Admission passes over its own configuration.
	if object == nil || slices.Contains(webhookKinds, object.Kind) {
		return original
	}
	f := new(*original)
	var servers []string
	for _, w := range webhooks(s.graph) {
		if w.spec.Get("failurePolicy").Str == "Ignore" || slices.Contains(servers, w.server()) || !w.calledFor(s.graph, object, operation) {
			continue
		}
		if why := serviceDown(s.graph, w.spec.Get("clientConfig.service")); why != "" {
			servers = append(servers, w.server())
			f.evidence = append(slices.Clip(f.evidence), w.evidence("must admit the fix, but "+why))
			s.clearWayFor(f, w)
		}
	}
	return f
}

// edited returns the object that a finding's command writes to. A remedy acts only on what its finding names.
func (s subject) edited(f *finding) (object *snapshot.Object, operation string) {
	named := []v1alpha1.Ref{s.object.Ref()}
	for _, evidence := range f.evidence {
		named = append(named, evidence.Object)
	}
	for _, ref := range named {
		if operation := operations[shell.VerbOn(f.remedy.Command, ref)]; operation != "" {
			return s.ifServed(waitgraph.Reference{Kind: ref.GroupKind(), Namespace: ref.Namespace, Name: ref.Name}), operation
		}
	}
	return nil, ""
}

// clearWayFor puts the start of a webhook's server before a remedy, or else leaves the remedy to a person.
func (s subject) clearWayFor(f *finding, w webhook) {
	refusal := "Webhook " + w.name + " has no server and would refuse this edit, so "
	service := w.spec.Get("clientConfig.service")
	start, server := &finding{}, s.stoppedServer(service)
	if !s.scaleUp(start, service) || start.remedy.Effect != v1alpha1.EffectChanges {
		way := "first bring its server back, or set its failurePolicy to Ignore in "
		if s.closed(service.Get("namespace").Str) != "" {
			way = "first set its failurePolicy to Ignore in "
		}
		f.ask(f.remedy.Summary+" "+refusal+way+w.configuration.String()+".", f.remedy.Command)
		return
	}
	f.remedy.Summary += " " + refusal + "the command first starts " + server.String() + "."
	f.remedy.Command = start.remedy.Command + " && " +
		s.Commands.Kubectl(slices.Concat([]string{"rollout", "status"}, shell.Object(server.Ref()))...) + " && " + f.remedy.Command
}
