package assess

import (
	"fmt"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// RuleFailed is the gap of a finalizer whose rule failed on an object. err is a waitgraph.Guarded's, and names the file and line.
func RuleFailed(o *snapshot.Object, finalizer string, err error) v1alpha1.Gap {
	return v1alpha1.Gap{
		Kind:    v1alpha1.GapRuleFailed,
		Message: fmt.Sprintf("a rule failed, so what %s guards on kind %s is not known: %v", finalizer, o.Kind.Kind, err),
	}
}

// AnyRuleFailed is the gap of one of a snapshot's FailedRules, whatever that rule was to tell.
func AnyRuleFailed(failure string) v1alpha1.Gap {
	return v1alpha1.Gap{Kind: v1alpha1.GapRuleFailed, Message: "a rule failed: " + failure}
}

// Loss is something that a release may leave, and that has no id to record.
type Loss struct {
	// What names it in words. It is empty if that is not known.
	What string
	// Gap names the kind and the finalizer and not the object, so that a thousand machines share one.
	Gap v1alpha1.Gap
}

// Unaccounted returns the gaps that a release opens.
func (a *Assessment) Unaccounted(o *snapshot.Object, release v1alpha1.Release) (gaps []v1alpha1.Gap) {
	for _, loss := range a.Losses(o, release) {
		gaps = append(gaps, loss.Gap)
	}
	return gaps
}

// Losses says what a release may leave beside the resources that it names.
func (a *Assessment) Losses(o *snapshot.Object, release v1alpha1.Release) []Loss {
	finalizer := release.Finalizer
	if release.Grounds == v1alpha1.GroundsGone || Moved(a.Graph, o) || finalizer == GraceFinalizer {
		return nil
	}
	if finalizer == upstream.DestroyFinalizer {
		if a.Options.Infra {
			return nil
		}
		gap := v1alpha1.Gap{Kind: v1alpha1.GapInfrastructureLeft, Message: "the cluster's infrastructure was left; remove it with destroy --infra"}
		return []Loss{{What: "the cluster's infrastructure", Gap: gap}}
	}

	guarded := a.Graph.Guards(o, finalizer)
	if guarded.Err != nil {
		return []Loss{{Gap: RuleFailed(o, finalizer, guarded.Err)}}
	}
	if a.retainedUnread(o, guarded) {
		message := "what " + o.String() + " guards is taken to be kept, because its Namespace could not be read"
		return []Loss{{Gap: v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: message}}}
	}

	var losses []Loss
	mayLeave := func(kind v1alpha1.GapKind, what string) {
		gap := v1alpha1.Gap{Kind: kind, Message: "releasing " + finalizer + " from any " + o.Kind.Kind + " may leave " + what}
		losses = append(losses, Loss{What: what, Gap: gap})
	}
	switch entry := a.Graph.Catalog.Entry(o.Kind, finalizer); {
	case guarded.NothingElse:
	case entry != nil && entry.Leaves != "":
		mayLeave(v1alpha1.GapFinalizerForced, entry.Leaves)
	case guarded.Complete:
	case len(guarded.Resources) > 0:
		mayLeave(incomplete(o, entry), "more than the resources that it names")
	case entry != nil && len(entry.Guards) > 0:
		mayLeave(incomplete(o, entry), "a resource that it did not name yet")
	default:
		message := "what finalizer " + finalizer + " guards on kind " + o.Kind.Kind + " is not known"
		losses = append(losses, Loss{Gap: v1alpha1.Gap{Kind: v1alpha1.GapFinalizerForced, Message: message}})
	}
	// Where the list is not whole, the gap above covers the attached parts too.
	if guarded.Complete || guarded.NothingElse {
		if parts := attachedTo(release.Leaves, guarded); len(parts) > 0 {
			mayLeave(v1alpha1.GapAttached, humanize.List(parts)+", which have no id and go with it")
		}
	}
	return losses
}

// incomplete is the kind of gap for a rule that cannot name everything. A search by the
// cluster's tags closes GapIncomplete, and cannot see what the management cluster made.
func incomplete(o *snapshot.Object, entry *catalog.Entry) v1alpha1.GapKind {
	management := func(guard *catalog.Guard) bool { return guard.Management }
	if upstream.IsBuiltIn(o.Kind) || entry != nil && slices.ContainsFunc(entry.Guards, management) {
		return v1alpha1.GapFinalizerForced
	}
	return v1alpha1.GapIncomplete
}

// attachedTo names the parts of those resources that may be left.
func attachedTo(leaves []v1alpha1.CloudResource, guarded waitgraph.Guarded) []string {
	var all []string
	for _, r := range leaves {
		if guarded.Attached[r.ID] == "" || r.State == v1alpha1.ResourceRetained || r.State == v1alpha1.ResourceAbsent {
			continue
		}
		if parts := "the " + guarded.Attached[r.ID] + " of its " + r.Type; !slices.Contains(all, parts) {
			all = append(all, parts)
		}
	}
	return all
}

// retainedUnread reports resources that may be Retained only because the Namespace, which can ask for that, was not read.
func (a *Assessment) retainedUnread(o *snapshot.Object, guarded waitgraph.Guarded) bool {
	left := func(r v1alpha1.CloudResource) bool { return r.State != v1alpha1.ResourceRetained }
	return len(guarded.Resources) > 0 && o.Namespace != "" && a.Graph.Role(o) == "" && !slices.ContainsFunc(guarded.Resources, left) &&
		!guarded.Complete && a.Graph.NamespaceOf(o) == nil
}
