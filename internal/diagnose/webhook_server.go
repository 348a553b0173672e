package diagnose

import (
	"regexp"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// scaleUp gives the mildest remedy for a Service without a server, if its Deployment is merely scaled to zero.
func (s subject) scaleUp(f *finding, ref gjson.Result) bool {
	d := s.stoppedServer(ref)
	if d == nil {
		return false
	}
	f.evidence = append(f.evidence, cite(d, "spec.replicas", d.Name+" is scaled to zero"))
	s.startable(f.change("Scale its server up.", s.Commands.KubectlOn("scale", d.Ref(), "--replicas=1")), d)
	return true
}

// stoppedServer returns the one Deployment behind a Service, if that is scaled to zero and could start.
func (s subject) stoppedServer(ref gjson.Result) *snapshot.Object {
	namespace := ref.Get("namespace").Str
	if namespace == "" || s.closed(namespace) != "" {
		return nil
	}
	service, _ := s.graph.Get(snapshot.Service, namespace, ref.Get("name").Str)
	if service == nil || len(service.Field("spec.selector").Map()) == 0 {
		return nil
	}
	deployments, _ := s.graph.List(snapshot.Deployment, namespace)
	servers := lo.Filter(deployments, func(d *snapshot.Object, _ int) bool {
		have, selected := d.Field("spec.template.metadata.labels").Map(), !d.Deleting()
		for key, value := range service.Field("spec.selector").Map() {
			selected = selected && have[key].Str == value.Str
		}
		return selected
	})
	// Of several, one at zero may be a retired version.
	if len(servers) != 1 || !upstream.ScaledToZero(servers[0]) {
		return nil
	}
	return servers[0]
}

// calledService matches the address by which the API server's errors name a Service.
var calledService = regexp.MustCompile(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc\b`)

// serviceIn returns a reference to the Service that an error names. It does not exist if there is none.
func serviceIn(text string) gjson.Result {
	match := calledService.FindStringSubmatch(text)
	if match == nil {
		return gjson.Result{}
	}
	return gjson.Parse(`{"name":"` + match[1] + `","namespace":"` + match[2] + `"}`)
}

func serviceName(ref gjson.Result) string {
	return "Service " + ref.Get("namespace").Str + "/" + ref.Get("name").Str
}

// cannotReturn says, as a sentence, why a Service cannot get its server back, or nothing.
func (s subject) cannotReturn(ref gjson.Result) string {
	if why := s.closed(ref.Get("namespace").Str); why != "" {
		return why + ", so " + serviceName(ref) + " cannot get its server back there."
	}
	return ""
}
