package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const containersField = "spec.template.spec.containers"

// ignoredBy finds a controller that runs, but was started so as to ignore the
// object, while no other copy of it is known to serve the object.
func (s subject) ignoredBy(w *snapshot.Object) *finding {
	f := s.outOfShard(w)
	if f == nil || s.controller().Hosted != "" && s.hosted() {
		return f
	}
	name, labels := w.Name, s.controller().Labels
	copies, covered := s.graph.Snapshot.SelectMetadata(w.Kind, "", snapshot.Matching(fmt.Sprint("copy of ", name, labels), func(other *snapshot.Object) bool {
		return other.Name == name || labelled(other, labels)
	}))
	if s.graph.Live() && !covered || slices.ContainsFunc(copies, func(other *snapshot.Object) bool {
		other = s.graph.Whole(other)
		return s.weighWorkload(other).State != ControllerAbsent && s.outOfShard(other) == nil
	}) {
		return nil
	}
	return f
}

func (s subject) outOfShard(w *snapshot.Object) *finding {
	const start = "Start the controller that serves it"
	ignores := func(what, evidence string) *finding {
		return found(v1alpha1.CauseControllerAbsent, w.Name+" runs, but ignores objects "+what+".", cite(w, containersField, evidence))
	}
	if environment(w, upstream.ScopingVariable) == "true" {
		scope := environment(w, upstream.ScopeVariable)
		if _, hc := s.graph.ClusterOf(s.object); hc != nil && hc.Annotations[upstream.ScopeAnnotation] != scope {
			f := ignores("of another scope", upstream.ScopeVariable+"="+scope)
			f.evidence = append(f.evidence, citeAnnotation(hc, upstream.ScopeAnnotation))
			return f.ask(start+", or hand the cluster to this one.", s.Commands.KubectlOn("annotate", hc.Ref(), "--overwrite", upstream.ScopeAnnotation+"="+scope))
		}
	}
	if !upstream.InClusterAPI(s.object.Kind) {
		return nil
	}
	if filter := flag(w, "--watch-filter"); filter != "" && s.object.Labels[upstream.WatchFilterLabel] != filter {
		return ignores("without its watch filter", "started with --watch-filter="+filter).
			ask(start+", or hand the object to this one.", s.Commands.KubectlOn("label", s.object.Ref(), "--overwrite", upstream.WatchFilterLabel+"="+filter))
	}
	if watched := flag(w, "--namespace"); watched != "" && s.object.Namespace != "" && !slices.Contains(strings.Split(watched, ","), s.object.Namespace) {
		return ignores("outside its namespace", "started with --namespace="+watched).
			ask(start+", or take the flag off this one.", s.Commands.KubectlOn("edit", w.Ref()))
	}
	return nil
}

// flag returns the value that a workload is started with, or nothing when a variable hides it.
func flag(w *snapshot.Object, name string) string {
	args := w.Strings(containersField + ".#.args|@flatten")
	for i, arg := range args {
		value, ok := strings.CutPrefix(arg, name+"=")
		if arg == name && i+1 < len(args) {
			value, ok = args[i+1], true
		}
		if ok && !strings.Contains(value, "$(") {
			return value
		}
	}
	return ""
}

func environment(w *snapshot.Object, name string) string {
	return w.Text(containersField + `.#.env|@flatten|#(name=="` + name + `").value`)
}
