package assess

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Steps lists every delete and release that a run could make beneath and on
// the target, leaf first. askCloud says whether there are credentials for Gone.
func (a *Assessment) Steps(askCloud bool) []v1alpha1.Step {
	var steps []v1alpha1.Step
	for _, o := range a.Repairs() {
		steps = append(steps, v1alpha1.Step{Action: v1alpha1.ActionRepairNamespace, When: v1alpha1.WhenAlways, Object: o.Ref()})
	}
	now := map[Guard]v1alpha1.Release{}
	for _, release := range a.Deletion.Releases {
		now[Guard{release.Object.UID, release.Finalizer}] = release
	}
	force := a.Options.Allows(v1alpha1.GroundsForced)

	for _, n := range newForest(a.Graph).leafFirst() {
		o := n.Object
		if force && n == a.Graph.Target {
			for _, plain := range a.PlainChildren() {
				steps = append(steps, v1alpha1.Step{Action: v1alpha1.ActionDelete, When: v1alpha1.WhenIfForced, Object: plain.Ref()})
			}
		}
		if force && !o.Deleting() && n != a.Graph.Target {
			steps = append(steps, v1alpha1.Step{Action: v1alpha1.ActionDelete, When: v1alpha1.WhenIfForced, Object: o.Ref()})
		}
		if o.Kind == snapshot.Namespace {
			if force {
				steps = append(steps, a.namespaceSteps(o)...)
			}
			continue
		}
		finalizers := o.Finalizers
		if o.Kind == snapshot.Pod {
			finalizers = append(slices.Clone(finalizers), GraceFinalizer)
		}
		for _, finalizer := range finalizers {
			if step, ok := a.releaseStep(o, finalizer, now[Guard{o.UID, finalizer}], askCloud); ok {
				steps = append(steps, step)
			}
		}
	}
	return a.withholdSteps(steps)
}

// Contents warns of what deleting a live Namespace or CRD takes with it. Without force, none of that is a step.
func (a *Assessment) Contents() []string {
	target := a.Target()
	if target.Deleting() || (target.Kind != snapshot.Namespace && target.Kind != snapshot.CRD) {
		return nil
	}
	inside := slices.DeleteFunc(slices.Clone(a.Graph.Nodes[1:]), func(n *node) bool { return !n.InScope || n.Object.Kind == snapshot.Event })
	kinds := lo.PartitionBy(inside, func(n *node) string { return n.Object.Kind.Kind })
	if len(kinds) == 0 {
		return nil
	}
	counts := make([]string, len(kinds))
	for i, like := range kinds {
		counts[i] = humanize.Count(len(like), like[0].Object.Kind.Kind)
	}
	return []string{"this also deletes " + humanize.List(counts)}
}

// namespaceSteps names each finalizer but Kubernetes' own, so that a plan does not cover one added later.
func (a *Assessment) namespaceSteps(namespace *snapshot.Object) []v1alpha1.Step {
	var steps []v1alpha1.Step
	for _, finalizer := range namespace.AllFinalizers() {
		if finalizer != namespaceFinalizer {
			steps = append(steps, v1alpha1.Step{
				Action: v1alpha1.ActionRelease, When: v1alpha1.WhenIfForced, Object: namespace.Ref(), Finalizer: finalizer,
				Grounds: []v1alpha1.Grounds{v1alpha1.GroundsForced}, Resources: a.Facts.Leaves(a.Graph, namespace, finalizer),
			})
		}
	}
	return append(steps, v1alpha1.Step{Action: v1alpha1.ActionFinalizeNamespace, When: v1alpha1.WhenIfForced, Object: namespace.Ref()})
}

func (a *Assessment) releaseStep(o *snapshot.Object, finalizer string, now v1alpha1.Release, askCloud bool) (v1alpha1.Step, bool) {
	step := v1alpha1.Step{Action: v1alpha1.ActionRelease, When: v1alpha1.WhenIfGrounds, Object: o.Ref(), Finalizer: finalizer}
	if finalizer == DestroyFinalizer && a.Options.Infra {
		return step, false
	}
	step.Grounds = a.possibleGrounds(o, finalizer, askCloud)
	if len(step.Grounds) == 0 {
		step.When = v1alpha1.WhenIfForced
	}
	if now.Grounds != "" {
		others := slices.DeleteFunc(step.Grounds, func(g v1alpha1.Grounds) bool { return g == now.Grounds })
		step.When, step.Evidence, step.Grounds = v1alpha1.WhenAlways, now.Evidence, append([]v1alpha1.Grounds{now.Grounds}, others...)
	}
	if a.Options.Allows(v1alpha1.GroundsForced) {
		step.Grounds = append(step.Grounds, v1alpha1.GroundsForced)
	}
	step.Resources = a.Facts.Leaves(a.Graph, o, finalizer)
	return step, len(step.Grounds) > 0
}

func (a *Assessment) possibleGrounds(o *snapshot.Object, finalizer string, askCloud bool) []v1alpha1.Grounds {
	if moved(a.Graph, o) {
		return nil
	}
	var possible []v1alpha1.Grounds
	if askCloud && finalizer != DestroyFinalizer && a.Graph.Guards(o, finalizer).Complete {
		possible = append(possible, v1alpha1.GroundsGone)
	}
	if top := a.goingWith(o, finalizer); top != nil {
		possible = append(possible, v1alpha1.GroundsProviderFailed)
		if top.Kind == upstream.HostedCluster {
			possible = append(possible, v1alpha1.GroundsCredentialsInvalid, v1alpha1.GroundsProviderAbsent)
		}
		possible = append(possible, v1alpha1.GroundsTimedOut)
	}
	return slices.DeleteFunc(possible, func(g v1alpha1.Grounds) bool { return !a.Options.Allows(g) || a.wedge(o, finalizer, g) != nil })
}

// goingWith returns the cluster whose deletion could give grounds to abandon a machine, or nil.
func (a *Assessment) goingWith(o *snapshot.Object, finalizer string) *snapshot.Object {
	top := a.Graph.TopCluster(o)
	if top != nil && (top.Deleting() || a.Graph.Node(top.UID) != nil) &&
		a.Graph.IsInfraMachine(o) && slices.Contains(a.Graph.ProviderFinalizers(o), finalizer) {
		return top
	}
	return nil
}
