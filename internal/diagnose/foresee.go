package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// foresee says what would hold up the deletion of a live target.
func foresee(g *waitgraph.Graph, o Options, causes map[*waitgraph.Node]v1alpha1.Cause) []v1alpha1.Blocker {
	var blockers []v1alpha1.Blocker
	add := func(s subject, f *finding) {
		if f != nil {
			blockers, causes[s.node] = append(blockers, inConditional(s.blocker(f))), cmp.Or(causes[s.node], f.cause)
		}
	}
	for _, root := range g.Roots() {
		if newSubject(g, root, o).waitEndsWithCluster() {
			continue
		}
		if b, stuck := judge(g, root, o); stuck {
			blockers, causes[root] = append(blockers, b), b.Cause
		}
	}
	for _, n := range g.Nodes {
		switch s := newSubject(g, n, o); {
		case !n.InScope || n.Object.Deleting():
		case len(n.Object.Finalizers) > 0:
			for _, f := range s.withThoseBehind(s.foreseeHeld()) {
				add(s, f)
			}
		case s.awaited():
			add(s, s.first(foreseenAPIFault, foreseenWebhook, foreseenDeadNode, webhookGoesWithNamespace))
		}
	}
	if !slices.ContainsFunc(blockers, func(b v1alpha1.Blocker) bool { return b.Cause == v1alpha1.CauseCredentialsInvalid }) {
		// The cluster's parts give a more exact fix, if it has any.
		s := newSubject(g, g.Target, o)
		add(s, hostedIdentityInvalid(s))
	}
	return blockers
}

// foreseeHeld tries the rules for a live object with finalizers: what is wrong now, then what
// the deletion itself would take away, and last what is only likely.
func (s subject) foreseeHeld() *finding {
	return s.first(targetStranded, managesItself, stillPaused, badGracePeriod, foreseenHook, foreseenAPIFault,
		eachFinalizer(pausedByAnnotation, foreseenAbsence, foreseenSign, targetHeldByOthers, dependencyMissing, loginFails, externallyManaged),
		foreseenWebhook, foreseenDeadNode, foreseenDrain,
		eachFinalizer(controllerGoesWithNamespace, needGoesWithNamespace, loginGoesWithOwner), webhookGoesWithNamespace,
		definitionMissing, eachFinalizer(weakNeedMissing, likelyNeedGoesWithNamespace), awaitsCommand,
	)
}

// withThoseBehind adds to an object's first cause, which may be nil, the faults that would still hold it once that is fixed.
func (s subject) withThoseBehind(first *finding) []*finding {
	if first == nil {
		return nil
	}
	all := []*finding{first, foreseenHook(s), eachFinalizer(foreseenAbsence)(s), eachFinalizer(dependencyMissing, loginFails)(s), foreseenWebhook(s)}
	return lo.UniqBy(lo.Compact(all), func(f *finding) v1alpha1.Cause { return f.cause })
}

// awaited reports whether the deletion cannot end before an object without finalizers has gone.
// One that is only owned is collected afterwards, and holds nothing up.
func (s subject) awaited() bool {
	return s.node == s.graph.Target || s.object.Kind == snapshot.Namespace || s.graph.Role(s.object) != "" || slices.ContainsFunc(s.node.Parents, func(parent *waitgraph.Node) bool {
		return parent.InScope && (parent.Object.Kind == snapshot.Namespace || parent.Object.Kind == snapshot.CRD)
	})
}

// goes reports whether an object, which may be nil, would be deleted with the target.
func (s subject) goes(o *snapshot.Object) bool {
	return o != nil && s.graph.InScope(o)
}

// targetStranded is asked once, of the target, since its parts share its namespace.
func targetStranded(s subject) *finding {
	if s.node != s.graph.Target {
		return nil
	}
	return inVanishedNamespace(s)
}

// targetHeldByOthers finds a user that stays, or a cluster that cannot be reached. It is only for the
// target: beneath that, the other object is usually deleted too.
func targetHeldByOthers(s subject) *finding {
	if s.node != s.graph.Target {
		return nil
	}
	f := s.firstSign(func(sign *catalog.Sign) bool {
		cause := v1alpha1.Cause(sign.Cause.Value)
		return cause == v1alpha1.CauseInUse || cause == v1alpha1.CauseGuestUnreachable && sign.On != nil
	})
	if f != nil {
		return f
	}
	if f := liveUsers(s); f != nil && s.graph.Node(f.fault.UID) == nil {
		return f
	}
	return nil
}

// conditional rewords what the rules and the catalog say of a deletion that is under way.
var conditional = strings.NewReplacer(
	"It waits for", "It would wait for",
	"; it then finishes by itself.", ", before the deletion.",
	"; the controller then finishes by itself.", ", before the deletion.",
	"; it then finishes the deletion by itself.", ", before the deletion.",
	"teardown cannot end this now", "teardown would refuse to delete it",
	"The whole cluster is being deleted", "The whole cluster would be deleted",
)

func inConditional(b v1alpha1.Blocker) v1alpha1.Blocker {
	b.Summary, b.Remedy.Summary = conditional.Replace(b.Summary), conditional.Replace(b.Remedy.Summary)
	return b
}
