package diagnose

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/waitgraph"
)

func (s subject) logCommand() string {
	source, ok := s.logSource(false)
	if !ok {
		return s.Commands.KubectlOn("describe", s.object.Ref())
	}
	return s.Commands.Kubectl(slices.Concat([]string{"logs", source.kind + "/" + source.Deployment}, shell.Namespace(source.Namespace),
		[]string{"--all-containers", "--tail=500"})...)
}

// LogSource is the workload whose log to read.
type LogSource struct {
	Namespace, Deployment string

	kind string
}

// LogSources returns the controllers whose logs could explain a blocker.
func LogSources(g *waitgraph.Graph, b v1alpha1.Blocker) []LogSource {
	o, _ := g.Get(b.Object.GroupKind(), b.Object.Namespace, b.Object.Name)
	if o == nil {
		return nil
	}
	var sources []LogSource
	for _, s := range (subject{graph: g, object: o}).finalizers() {
		if source, ok := s.logSource(true); ok && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sources
}

func (s subject) logSource(search bool) (LogSource, bool) {
	controller := s.controller()
	if controller != nil && controller.Runs != "" && controller.Runs != catalog.PlaceBeside {
		return LogSource{}, false
	}
	l := s.liveness(search || controller == nil)
	switch {
	case l.workload != nil:
		return LogSource{l.namespace, l.Name, strings.ToLower(l.workload.Kind.Kind)}, true
	case controller != nil && l.namespace != "":
		return LogSource{l.namespace, l.Name, strings.ToLower(workloadKind(controller).Kind)}, true
	default:
		return LogSource{}, false
	}
}
