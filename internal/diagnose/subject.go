package diagnose

import (
	"cmp"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// subject is one object under diagnosis, and the finalizer being considered.
type subject struct {
	Options
	graph     *waitgraph.Graph
	node      *waitgraph.Node
	object    *snapshot.Object
	finalizer string
	// entry is nil for a finalizer that the catalog lacks.
	entry *catalog.Entry
	// emptied, unless empty, is a live namespace that is judged as its deletion would leave it.
	emptied string
}

// A rule finds one cause, or returns nil.
type rule func(subject) *finding

func newSubject(g *waitgraph.Graph, n *waitgraph.Node, o Options) subject {
	return subject{Options: o, graph: g, node: n, object: n.Object}
}

// reached reports whether a time has come, and otherwise makes it a threshold of the snapshot.
func (s subject) reached(t time.Time) bool { return s.graph.Snapshot.Reached(t, s.Now) }

// deletingFor reports whether the object's deletion has lasted so long.
func (s subject) deletingFor(age time.Duration) bool {
	return s.reached(s.object.DeletingSince().Add(age))
}

func (s subject) first(rules ...rule) *finding {
	for _, rule := range rules {
		if f := rule(s); f != nil {
			return f
		}
	}
	return nil
}

// investigate tries the rules from the surest to the weakest. The weaker ones
// also read more, so most diagnoses never ask for webhooks or roles.
func (s subject) investigate() *finding {
	return s.withContext(s.first(stranded, deadlock, paused, namespaceFault, nodeUnreachable,
		reportedCauses,
		eachFinalizer(externallyManaged, unlessOutlived(weakSign), unlessOutlived(weakDependency), unlistedControllerAbsent),
		inVanishedNamespace, deadWebhook,
		eachFinalizer(uninstalled), eachFinalizer(standingError),
		eachFinalizer(untraced, toldToPause, liveUsers, helperFails, neededFails, dangling, anyError),
		unknown,
	))
}

// glance explains a young deletion by what is sure. The rest would cry wolf at a healthy one.
func (s subject) glance() *finding {
	f := s.first(stranded, deadlock, paused, namespaceFault, nodeUnreachable, reportedCauses,
		eachFinalizer(externallyManaged, unlistedControllerAbsent), deadWebhook, eachFinalizer(standingError))
	if f == nil || f.likely || f.routine || s.untried(f) {
		return found(v1alpha1.CauseUnknown, "Its deletion is under way.").look("Wait; it is too early to call it stuck.", "")
	}
	return s.withContext(f)
}

// untried reports whether a finding rests on an error from before the deletion, at which the controller has not had its pass yet.
func (s subject) untried(f *finding) bool {
	old := !f.reported.IsZero() && f.reported.Before(s.object.DeletingSince())
	return old && f.cause != v1alpha1.CausePaused && waitgraph.Foreign(s.object.Kind) && s.graph.Role(s.object) == "" && !s.deletingFor(NextPass)
}

// reportedCauses takes the first finalizer's cause, unless that is a dependency
// in the cloud, which may be the very resource that another one fails to remove.
func reportedCauses(s subject) *finding {
	var dependency *finding
	for _, each := range s.finalizers() {
		switch f := unlessOutlived(reportedCause)(each); {
		case f == nil:
		case f.cause != v1alpha1.CauseCloudDependency && (dependency == nil || each.entry != nil):
			return f
		case dependency == nil:
			dependency = f
		}
	}
	return dependency
}

// reportedCause weighs what the objects say against whether anyone is there to say it.
func reportedCause(s subject) *finding {
	f := s.first(badGracePeriod, pausedByAnnotation, refusedByGuard, freshFailure, dependencyMissing, machineWait, sign, namedUsers, failedCondition, namedDangler, reportedMessage)
	return cmp.Or(controllerAbsent(s, f), f)
}

// eachFinalizer applies rules to one finalizer after another, known ones first.
func eachFinalizer(rules ...rule) rule {
	return func(s subject) *finding {
		for _, each := range s.finalizers() {
			if f := each.first(rules...); f != nil {
				return f
			}
		}
		return nil
	}
}

func (s subject) finalizers() []subject {
	var known, others []subject
	all := s.object.AllFinalizers()
	for _, finalizer := range all {
		s.finalizer, s.entry = finalizer, s.graph.Catalog.Entry(s.object.Kind, finalizer)
		switch controller := s.controller(); {
		case controller != nil && controller.Runs == catalog.PlaceCommand && len(all) > 1:
			// A command lets go last, so it is not what holds the object yet.
		case s.entry != nil:
			known = append(known, s)
		default:
			others = append(others, s)
		}
	}
	return slices.Concat(known, others)
}

func (s subject) controller() *catalog.Controller {
	if s.entry == nil {
		return nil
	}
	return s.entry.Controller
}

func (s subject) blocker(f *finding) v1alpha1.Blocker {
	f = incomplete(s.pastWebhooks(f))
	b := v1alpha1.Blocker{
		Object: s.object.Ref(), Finalizers: append([]string{}, s.object.AllFinalizers()...),
		Cause: f.cause, Summary: f.summary, Evidence: make([]v1alpha1.Evidence, len(f.evidence)),
		Remedy: f.remedy, Likely: f.likely, Fault: f.fault, Until: timestamp(f.until),
	}
	for i, evidence := range f.evidence {
		evidence.Text = abridge(evidence.Text)
		b.Evidence[i] = evidence
	}
	return b
}
