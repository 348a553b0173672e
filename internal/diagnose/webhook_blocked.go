package diagnose

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

var endpointSlice = schema.GroupKind{Group: "discovery.k8s.io", Kind: "EndpointSlice"}

type webhook struct {
	configuration *snapshot.Object
	index         int
	name          string
	spec          gjson.Result
}

func webhooks(g *waitgraph.Graph) []webhook {
	type key struct{}
	return snapshot.Memo(g.Snapshot, key{}, func() []webhook {
		var all []webhook
		for _, kind := range webhookKinds {
			configurations, _ := g.List(kind, "")
			for _, configuration := range configurations {
				for i, spec := range configuration.Field("webhooks").Array() {
					all = append(all, webhook{configuration, i, spec.Get("name").Str, spec})
				}
			}
		}
		return all
	})
}

func (w webhook) evidence(text string) v1alpha1.Evidence {
	return cite(w.configuration, fmt.Sprintf("webhooks[%d]", w.index), "webhook "+w.name+" "+text)
}

// webhookRefusal explains an error that names a webhook.
func webhookRefusal(s subject, r report) *finding {
	if f := guardRefusal(s, r); f != nil {
		return f
	}
	f := found(v1alpha1.CauseWebhookBlocked, "An admission check fails or refuses the request.", r.evidence)
	if strings.Contains(r.text, "conversion webhook") {
		f.summary = "A conversion webhook is down."
		return s.reviveConversion(f, serviceIn(r.text))
	}
	denied := strings.Contains(r.text, "denied the request")
	named := webhooksNamed(s.graph, r.text, denied)
	for _, w := range named {
		f.evidence = append(f.evidence, w.evidence("is configured here"))
	}
	// Of namesakes with servers of their own, the wrong one could be switched off.
	if len(named) > 0 && !slices.ContainsFunc(named, func(w webhook) bool { return w.server() != named[0].server() }) {
		w := named[0]
		f.blame(w.configuration.Ref())
		if denied {
			f.summary = "Webhook " + w.name + " refuses the request."
			return f.look("Do what its message asks, or change the rule that it enforces.", s.Commands.KubectlOn("get", w.configuration.Ref(), "-o", "yaml"))
		}
		f.summary = "Webhook " + w.name + " cannot be reached, and fails closed."
		return s.reviveWebhook(f, w)
	}
	advice := "Repair the webhook that the error names, or remove it if its operator was uninstalled."
	if why := s.cannotReturn(serviceIn(r.text)); why != "" {
		advice = why + " Remove the webhook that the error names."
	} else if strings.Contains(r.text, "denied") {
		advice = "Do what the message asks, or change the rule that the webhook or policy enforces."
	}
	return f.look(advice, s.Commands.Kubectl("get", "validatingwebhookconfigurations,mutatingwebhookconfigurations"))
}

func (s subject) reviveWebhook(f *finding, w webhook) *finding {
	service := w.spec.Get("clientConfig.service")
	if s.scaleUp(f.blame(w.configuration.Ref()), service) {
		return f
	}
	patch, _ := json.Marshal([]map[string]string{
		{"op": "test", "path": fmt.Sprintf("/webhooks/%d/name", w.index), "value": w.name},
		{"op": "add", "path": fmt.Sprintf("/webhooks/%d/failurePolicy", w.index), "value": "Ignore"},
	})
	advice := "Bring its server back. If that was uninstalled, let"
	if why := s.cannotReturn(service); why != "" {
		advice = why + " Let"
	}
	return f.ask(advice+" requests pass without it; this affects the whole cluster.",
		s.Commands.KubectlOn("patch", w.configuration.Ref(), "--type=json", "-p", string(patch)))
}

// deadWebhook finds a webhook with no server that stands in the way of removing
// the object's finalizers, or of deleting what is below it.
func deadWebhook(s subject) *finding {
	if w, ok := s.deadInterceptor(); ok {
		return s.serverless(w)
	}
	return s.first(deadConversion, stalledCollector)
}

func (s subject) serverless(w interceptor) *finding {
	return s.reviveWebhook(found(v1alpha1.CauseWebhookBlocked, "Webhook "+w.name+" has no server, and fails closed.", w.evidence(w.why)), w.webhook)
}

// intercepted names a request that the deletion needs and the webhook is called for.
func (s subject) intercepted(w webhook) string {
	if len(s.object.Finalizers) > 0 && w.calledFor(s.graph, s.object, "UPDATE") {
		return "the removal of its finalizers"
	}
	for _, child := range s.node.Children {
		if !child.Object.Deleting() && w.calledFor(s.graph, child.Object, "DELETE") {
			return "the deletion of " + child.Object.String()
		}
	}
	return ""
}

func (w webhook) calledFor(g *waitgraph.Graph, o *snapshot.Object, operation string) bool {
	return w.covers(g, o, operation) && w.selects(g, o)
}

// covers reports whether the webhook's rules name an operation on the object's kind.
func (w webhook) covers(g *waitgraph.Graph, o *snapshot.Object, operation string) bool {
	lists := func(list gjson.Result, value string) bool {
		return slices.ContainsFunc(list.Array(), func(item gjson.Result) bool { return item.Str == value || item.Str == "*" || item.Str == "*/*" })
	}
	applies := slices.ContainsFunc(w.spec.Get("rules").Array(), func(rule gjson.Result) bool {
		scope := rule.Get("scope").Str
		return lists(rule.Get("apiGroups"), o.Kind.Group) && lists(rule.Get("operations"), operation) && lists(rule.Get("resources"), g.Plural(o.Kind)) &&
			(scope != "Cluster" || o.Namespace == "") && (scope != "Namespaced" || o.Namespace != "")
	})
	// Match conditions need the request itself, so such a webhook is never blamed on its rules alone.
	return applies && len(w.spec.Get("matchConditions").Array()) == 0
}

func (w webhook) selects(g *waitgraph.Graph, o *snapshot.Object) bool {
	return selects(w.spec.Get("objectSelector"), o.Labels) && selectsNamespace(g, w.spec.Get("namespaceSelector"), o)
}

func selectsNamespace(g *waitgraph.Graph, selector gjson.Result, o *snapshot.Object) bool {
	switch {
	case o.Kind == snapshot.Namespace:
		return selects(selector, o.Labels)
	case o.Namespace == "" || len(selector.Map()) == 0:
		return true
	default:
		ns, _ := g.Get(snapshot.Namespace, "", o.Namespace)
		return ns != nil && selects(selector, ns.Labels)
	}
}

func selects(field gjson.Result, set map[string]string) bool {
	var parsed metav1.LabelSelector
	if field.Exists() && json.Unmarshal([]byte(field.Raw), &parsed) != nil {
		return false
	}
	selector, err := metav1.LabelSelectorAsSelector(&parsed)
	return err == nil && selector.Matches(labels.Set(set))
}

// serviceDown says why a Service is known to have no server, or nothing.
func serviceDown(g *waitgraph.Graph, ref gjson.Result) string {
	namespace, name := ref.Get("namespace").Str, ref.Get("name").Str
	if name == "" || snapshot.Hidden(namespace+name) {
		return ""
	}
	gone := "Service " + namespace + "/" + name + " does not exist"
	service, presence := g.Get(snapshot.Service, namespace, name)
	if presence == snapshot.Absent || presence == snapshot.Unknown && capturedEverywhere(g, snapshot.Service, namespace) {
		return gone
	}
	if service == nil || service.Text("spec.type") == "ExternalName" {
		return ""
	}
	all, covered := g.Select(endpointSlice, namespace, snapshot.Labelled("kubernetes.io/service-name", name))
	for _, slice := range all {
		if slices.ContainsFunc(slice.Field("endpoints").Array(),
			func(endpoint gjson.Result) bool { return endpoint.Get("conditions.ready").Type != gjson.False }) {
			return ""
		}
	}
	if !covered {
		return ""
	}
	return "Service " + namespace + "/" + name + " has no ready endpoint"
}

// capturedEverywhere reports whether a dump took a kind from all namespaces. Nobody
// asks for kube-system's Services by name while looking into something else.
func capturedEverywhere(g *waitgraph.Graph, kind schema.GroupKind, except string) bool {
	if g.Live() || except == "kube-system" {
		return false
	}
	system, _ := g.Snapshot.Select(kind, "", snapshot.Matching("in kube-system", func(o *snapshot.Object) bool { return o.Namespace == "kube-system" }))
	return len(system) > 0
}
