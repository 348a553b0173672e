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
	"github.com/teardown/teardown/internal/suspects"
	"github.com/teardown/teardown/internal/waitgraph"
)

// uninstalled finds a controller that has left no trace among the cluster's workloads, where a second witness says
// that it has gone. That can name a cause, but it never enters Controller's answer, on which force acts.
func uninstalled(s subject) *finding {
	l := s.liveness(true)
	if l.State != ControllerUnknown || l.workload != nil {
		return nil
	}
	var evidence *v1alpha1.Evidence
	switch controller := s.controller(); {
	case s.soughtByConvention():
		l.Name, l.Guessed, evidence = "", true, s.operatorGone()
	case !s.graph.Live() && len(controller.Namespaces) > 0 && (controller.Hosted == "" || !s.hosted()) && s.seesAll(workloadKind(controller)):
		evidence = new(cite(s.object, "metadata.finalizers", "the dump holds the workloads of unrelated namespaces, but no "+l.Name))
	}
	if evidence == nil {
		return nil
	}
	l.Evidence = []v1alpha1.Evidence{*evidence}
	return s.down(l)
}

// untraced is uninstalled without the witness. It speaks only of a custom resource's own finalizer, which only an
// operator can have added, and not where that has shown itself since the deletion began.
func untraced(s subject) *finding {
	if !s.soughtByConvention() || !suspects.Own(s.graph, s.object, s.finalizer) || s.liveness(true).State != ControllerUnknown || s.heardFrom() {
		return nil
	}
	text := s.noWorkload()
	if text == "" {
		return nil
	}
	return s.down(Liveness{Guessed: true, Evidence: []v1alpha1.Evidence{cite(s.object, "metadata.finalizers", text)}})
}

// soughtByConvention reports whether a rule gives no way to find the controller. Many dumps
// hold only Deployments, and an operator that runs as something else has some of those too.
func (s subject) soughtByConvention() bool {
	controller := s.controller()
	return controller == nil || workloadKind(controller) != snapshot.Deployment && !s.seesAll(workloadKind(controller))
}

// heardFrom reports whether anything has been written about the object since its deletion began.
func (s subject) heardFrom() bool {
	since := s.object.DeletingSince()
	return !s.object.StatusWritten.Before(since) || len(events(s.graph, s.object, since)) > 0 ||
		slices.ContainsFunc(s.object.Conditions(), func(c snapshot.Condition) bool { return !c.Changed.Before(since) })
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
func (s subject) operatorGone() *v1alpha1.Evidence {
	witness := func(text string) *v1alpha1.Evidence { return new(cite(s.object, "metadata.finalizers", text)) }
	if text := s.driverGone(); text != "" {
		return witness(text)
	}
	if found := suspects.For(s.graph, s.object, s.finalizer); found.Proof != nil && len(found.Leases) == 0 && s.seesAll(snapshot.Deployment) {
		return found.Proof
	}
	text, program := s.noWorkload(), suspects.Program(s.object, s.finalizer)
	switch {
	case text == "":
		return nil
	case program != "":
		return witness(program + " added the finalizer, and " + text)
	case !suspects.Own(s.graph, s.object, s.finalizer):
		return nil
	case s.terminating(s.object.Namespace):
		return witness("its namespace is being emptied, and " + text)
	}
	if crd := s.definition(); crd != nil && crd.Deleting() {
		return witness("its CRD is being removed, and " + text)
	}
	return nil
}

func (s subject) noWorkload() string {
	if words, none := suspects.NoneAlike(s.graph, s.object, s.finalizer); none && s.seesAll(snapshot.Deployment) {
		return "no workload in any namespace has a name or label like " + strings.Join(words, ", ")
	}
	return ""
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
