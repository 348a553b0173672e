package diagnose

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/guard"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/waitgraph"
)

// refusedByGuard finds a refusal by teardown's own admission policies in what an object's controller says. It comes
// before the catalog's signs, which would take it for a failure of the controller's usual sort.
func refusedByGuard(s subject) *finding {
	reports := lo.Map(s.graph.Statements(s.object), func(said statement.Statement, _ int) report { return reportOf(said) })
	if waitgraph.Foreign(s.object.Kind) && s.graph.Role(s.object) == "" {
		// Tools that apply manifests often keep the error itself for an event.
		reports = append(reports, events(s.graph, s.object, s.object.DeletingSince())...)
	}
	for _, r := range reports {
		if f := guardRefusal(s, r); f != nil && !f.likely {
			return f.at(r.at)
		}
	}
	return nil
}

// guardRefusal explains a report that quotes the guard, and returns nil for any other. Of several refusals, one that still stands comes first.
func guardRefusal(s subject, r report) *finding {
	findings := lo.Map(guard.Refusals(r.text), func(refusal guard.Refusal, _ int) *finding { return s.guarded(refusal, r.evidence) })
	return lo.FindOrElse(findings, lo.FirstOrEmpty(findings), func(f *finding) bool { return !f.likely })
}

func (s subject) guarded(refusal guard.Refusal, evidence v1alpha1.Evidence) *finding {
	userRef := refTo(waitgraph.Reference(refusal.User))
	if refusal.Object.Name == "" {
		return found(v1alpha1.CauseInUse, "The guard refuses to delete what "+userRef.String()+" uses.", evidence).
			look("Delete that first, if it is meant to go. The controller's log has the whole refusal.", s.logCommand())
	}
	ref := refTo(waitgraph.Reference(refusal.Object))
	object, presence := s.graph.Get(refusal.Object.Kind, refusal.Object.Namespace, refusal.Object.Name)
	allow := s.Commands.KubectlOn("annotate", ref, v1alpha1.AllowDeleteAnnotation+"=true", "--overwrite")
	why := lo.Ternary(refusal.Protected, ", which is marked "+v1alpha1.ProtectAnnotation, " for the sake of "+userRef.String())
	f := found(lo.Ternary(refusal.Protected, v1alpha1.CauseWebhookBlocked, v1alpha1.CauseInUse), "The guard refuses to delete "+ref.String()+why+".", evidence)

	if presence == snapshot.Absent || object != nil && object.Deleting() {
		f.summary = "The guard refused to delete " + ref.String() + why + ". It has been deleted since, or is on another cluster."
		return f.look("Wait for the next attempt. On another cluster, do there what the evidence says.", s.Commands.KubectlOn("describe", s.object.Ref())).inferred()
	}
	f.blame(ref)
	user, userPresence := s.graph.Get(refusal.User.Kind, refusal.User.Namespace, refusal.User.Name)
	switch {
	case userPresence == snapshot.Absent || object != nil && object.Annotations[v1alpha1.AllowDeleteAnnotation] == "true":
		f.summary = "The guard refused to delete " + ref.String() + why + ". That no longer holds, and the delete has not been tried again."
		return f.ask("Wait for the next attempt, which may take many minutes, or send the delete yourself.", s.Commands.KubectlOn("delete", ref))
	case refusal.Protected:
		return f.ask("If the cluster is meant to go, remove the mark, or let this delete through.", allow)
	case user != nil && user.Deleting():
		return f.look("The delete goes through once "+user.String()+" has gone, so see what holds that up. "+
			"With the annotation "+v1alpha1.AllowDeleteAnnotation+"=true it would go through now, and could leave that stuck.",
			s.Commands.TeardownOn("explain", user.Ref()))
	default:
		return f.ask("Delete "+userRef.String()+" first, with its cluster if it has one. Or let the delete through, which can leave that unable to go.", allow)
	}
}
