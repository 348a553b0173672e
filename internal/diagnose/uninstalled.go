package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// stemLength is how much of a word a workload must share to be a possible match: flux for fluxcd.
const stemLength = 4

// uninstalled finds a controller that has left no trace among the cluster's
// workloads. That is enough to name a cause when nothing else does, but it
// never enters Controller's answer, on which force acts.
func uninstalled(s subject) *finding {
	l := s.liveness(true)
	if l.State != ControllerUnknown || l.workload != nil {
		return nil
	}
	var text string
	switch controller := s.controller(); {
	case controller == nil:
		l.Name, text = "Its controller", cmp.Or(s.driverGone(), s.operatorGone())
	case !s.graph.Live() && len(controller.Namespaces) > 0 && (controller.Hosted == "" || !s.hosted()) && s.seesAll(workloadKind(controller)):
		text = "the dump holds the workloads of unrelated namespaces, but no " + l.Name
	}
	if text == "" {
		return nil
	}
	l.Evidence = []v1alpha1.Evidence{cite(s.object, "metadata.finalizers", text)}
	return s.absent(l)
}

func (s subject) driverGone() string {
	driver := cmp.Or(s.object.Text("spec.csi.driver"), s.object.Text("spec.attacher"), s.object.Text("spec.driver"))
	kind := schema.GroupKind{Group: "storage.k8s.io", Kind: "CSIDriver"}
	if s.entry == nil || !s.graph.Serves(kind) {
		return ""
	}
	if _, presence := s.graph.Get(kind, "", driver); presence != snapshot.Absent {
		return ""
	}
	return "CSIDriver " + driver + " does not exist, and no workload is named after it"
}

// operatorGone needs a second witness, since an operator can run under any name or outside the cluster.
func (s subject) operatorGone() string {
	text := s.noWorkload()
	switch {
	case text == "":
		return ""
	case s.program() != "":
		return s.program() + " added the finalizer, and " + text
	case s.terminating(s.object.Namespace):
		return "its namespace is being emptied, and " + text
	}
	if crd := s.definition(); crd != nil && crd.Deleting() {
		return "its CRD is being removed, and " + text
	}
	return ""
}

// noWorkload speaks only of a custom resource's own finalizer, which only an operator can have added.
func (s subject) noWorkload() string {
	domain, _, _ := strings.Cut(s.finalizer, "/")
	if s.entry != nil || !strings.Contains(s.object.Kind.Group, ".") || site(domain) != site(s.object.Kind.Group) {
		return ""
	}
	stems := s.clues()
	if len(stems) == 0 || !s.seesAll(snapshot.Deployment) {
		return ""
	}
	stems = append(stems, strings.ToLower(s.object.Kind.Kind))
	if upstream.InClusterAPI(s.object.Kind) {
		// A provider's label need not resemble its kinds, so any provider of the sort may be it.
		sort, _, _ := strings.Cut(s.object.Kind.Group, ".")
		stems = append(stems, sort)
	}
	type key string
	return waitgraph.Memo(s.graph, key(strings.Join(stems, " ")), func() string {
		for _, kind := range []schema.GroupKind{snapshot.Deployment, statefulSet, {Group: "apps", Kind: "DaemonSet"}} {
			if !s.graph.Serves(kind) {
				continue
			}
			like := snapshot.Matching("resembles "+strings.Join(stems, " "), func(w *snapshot.Object) bool { return resembles(w, stems) })
			if workloads, covered := s.graph.Snapshot.SelectMetadata(kind, "", like); s.graph.Live() && !covered || len(workloads) > 0 {
				return ""
			}
		}
		return "no workload in any namespace has a name or label like " + strings.Join(stems, ", ")
	})
}

func resembles(w *snapshot.Object, words []string) bool {
	names := append([]string{w.Namespace, w.Name}, lo.Values(w.Labels)...)
	text := strings.ToLower(strings.Join(names, " "))
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word[:min(len(word), stemLength)]) })
}

// seesAll reports whether workloads were read from all namespaces. One that
// has none leaves no trace in a dump, so the proof is a workload of kube-system,
// or else an unrelated workload together with some controller's.
func (s subject) seesAll(kind schema.GroupKind) bool {
	type key struct {
		kind      schema.GroupKind
		namespace string
	}
	return waitgraph.Memo(s.graph, key{kind, s.object.Namespace}, func() bool {
		usual := lo.FlatMap(s.graph.Catalog.Controllers(), func(known *catalog.Controller, _ int) []string { return known.Namespaces })
		workloads, covered := s.graph.Snapshot.ListMetadata(kind, "")
		if s.graph.Live() {
			return covered && len(workloads) > 0
		}
		var controller, unrelated bool
		for _, w := range workloads {
			switch {
			case w.Namespace == "kube-system":
				return true
			case slices.Contains(usual, w.Namespace):
				controller = true
			case !unrelated && w.Namespace != s.object.Namespace && w.Namespace != s.graph.Target.Object.Namespace:
				unrelated = !s.graph.InControlPlane(w)
			}
		}
		return controller && unrelated
	})
}
