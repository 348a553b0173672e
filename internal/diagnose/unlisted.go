package diagnose

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/suspects"
)

// unlisted finds a controller that no rule names. Finding none proves nothing.
func (s subject) unlisted() Liveness {
	found := suspects.For(s.graph, s.object, s.finalizer)
	l := s.weighWorkloads(found.Workloads)
	for _, lease := range found.Leases {
		if l.State == ControllerRunning || l.workload != nil && lease.Namespace != l.namespace {
			continue
		}
		if l.Name == "" {
			l.Name, l.namespace = "Lease "+lease.Name+"'s holder", lease.Namespace
		}
		l = s.judgeLease(l, lease)
	}
	switch {
	case l.Name == "":
		return l
	case found.Proof != nil && !found.Weak:
	case l.State == ControllerRunning:
		l.Guessed, l.Evidence = true, []v1alpha1.Evidence{l.Evidence[0]}
		l.Evidence[0].Text = l.Name + " is up, but " + lo.Ternary(found.Weak, "it is not sure", "only its name suggests") + " that it owns " + s.finalizer
	default:
		l.Guessed = true
	}
	if found.Proof != nil {
		l.Evidence = append(slices.Clip(l.Evidence), *found.Proof)
	}
	return l
}

// purgedWithNamespace finds an operator that ran in the namespace being deleted, which bears its name.
func (s subject) purgedWithNamespace() (Liveness, bool) {
	namespace := s.object.Namespace
	if namespace == "" || !suspects.NamesNamespace(s.graph, s.object, s.finalizer, namespace) || !s.terminating(namespace) {
		return Liveness{}, false
	}
	if deployments, covered := s.graph.List(snapshot.Deployment, namespace); !covered || len(deployments) > 0 {
		return Liveness{}, false
	}
	return Liveness{State: ControllerAbsent, Guessed: true, namespace: namespace, Evidence: []v1alpha1.Evidence{
		cite(s.object, "metadata.finalizers", "namespace "+namespace+" bears the name of "+s.finalizer+", is terminating, and has no Deployment left"),
	}}, true
}

// down is the finding for a controller that is absent, worded as a guess where it is one.
func (s subject) down(l Liveness) *finding {
	f := s.absent(l)
	if !l.Guessed {
		return f
	}
	f.summary = "Whatever removes " + s.finalizer + " is likely gone."
	if l.Name != "" {
		f.summary = "Its controller is likely " + l.Name + ", and that is down."
	}
	if f.remedy.Effect == v1alpha1.EffectChanges {
		f.ask("Make sure that it is the controller. "+f.remedy.Summary, f.remedy.Command)
	}
	return f.inferred()
}
