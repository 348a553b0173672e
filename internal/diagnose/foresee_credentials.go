package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/suspects"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// loginFails finds credentials that the controller already reports as rejected or missing, or a cloud that it cannot reach.
func loginFails(s subject) *finding {
	if !s.deletesOutside() {
		return nil
	}
	witnesses := []*snapshot.Object{s.object}
	// Some providers report a refused login only on the infrastructure cluster.
	if infra := s.sharedLoginHolder(); infra != nil && (!s.goes(infra) || len(infra.Finalizers) == 0) {
		witnesses = append(witnesses, infra)
	}
	for _, witness := range witnesses {
		for _, r := range s.standingReports(witness) {
			if f := s.loginFault(r); f != nil && !s.keepsAll() {
				// A field has no date and can outlast its error. Of an operator without rules, it is not known what its delete does.
				f.likely = f.likely || r.at.IsZero() || s.entry == nil && s.graph.Role(s.object) == ""
				return f
			}
		}
	}
	return nil
}

// deletesOutside reports whether the finalizer's controller has to sign in somewhere to remove it.
// One that only fetches, such as a Git repository's, does not.
func (s subject) deletesOutside() bool {
	role := s.graph.Role(s.object)
	switch {
	case role == catalog.RoleIdentity || !s.speaksForItself():
		return false
	case s.entry != nil:
		return len(s.entry.Guards) > 0 || role != "" && role != catalog.RoleControlPlane
	default:
		return waitgraph.Foreign(s.object.Kind) && suspects.Own(s.graph, s.object, s.finalizer)
	}
}

// keepsAll reports whether the object tells its controller to leave everything outside the cluster alone.
func (s subject) keepsAll() bool {
	guarded := s.graph.Guards(s.object, s.finalizer)
	return s.graph.Role(s.object) == "" && guarded.NothingElse &&
		lo.EveryBy(guarded.Resources, func(r v1alpha1.CloudResource) bool { return r.State == v1alpha1.ResourceRetained })
}

// sharedLoginHolder returns the infrastructure cluster whose credentials a machine or a pool uses, or nil.
func (s subject) sharedLoginHolder() *snapshot.Object {
	if role := s.graph.Role(s.object); role != catalog.RoleInfraMachine && role != catalog.RoleInfraPool {
		return nil
	}
	return s.graph.InfraClusterOf(s.object)
}

// standingReports returns the complaints that still hold of a live object: those in its status, and
// the events that are recent and that no return to health has followed.
func (s subject) standingReports(o *snapshot.Object) []report {
	type key struct{ *snapshot.Object }
	return waitgraph.Memo(s.graph, key{o}, func() (reports []report) {
		for _, said := range s.graph.Statements(o) {
			// A failed delete on a live object is a leftover, as after a restore.
			if said.Tone > statement.Routine && !statement.OfDeletion(said.Reason) {
				reports = append(reports, reportOf(said))
			}
		}
		if !s.graph.Serves(snapshot.Event) {
			return reports
		}
		for _, event := range events(s.graph, o, noTime) {
			// A controller that still fails says so again within its longest back-off.
			if (event.warning || statement.Complains(event.text)) && !s.reached(event.at.Add(longestBackoff)) && !recoveredSince(o, event) {
				reports = append(reports, event)
			}
		}
		return reports
	})
}

func recoveredSince(o *snapshot.Object, event report) bool {
	return slices.ContainsFunc(o.Conditions(), func(c snapshot.Condition) bool {
		return c.True() && c.Changed.After(event.at) && statement.OfCondition(o, c).Tone == statement.Healthy
	})
}

// loginFault is interpret, for the errors of a live object that would stop its delete as well.
func (s subject) loginFault(r report) *finding {
	m := r.message(s.graph)
	if m.noConnection() && !m.guestDown() && !m.webhook() && !r.at.IsZero() && s.reached(r.at.Add(longestBackoff)) {
		return found(v1alpha1.CauseProviderDeletionFailed, "Its controller has long been unable to connect, which a delete would likely need too.", r.evidence).
			look("Restore its connection to the address that the error names, before the deletion.", s.logCommand()).inferred()
	}
	if !m.refusedCredentials() && r.missing() == "" {
		return nil
	}
	lacking, _, _ := strings.Cut(r.missing(), " ")
	switch f := s.interpretStanding(r); {
	case f == nil:
	case f.cause == v1alpha1.CauseCredentialsInvalid && !m.refusesOnlyCreation():
		return f
	case f.cause == v1alpha1.CauseDependencyMissing && (loginField.MatchString(lacking) || s.login().includes(f.fault)):
		return f
	}
	return nil
}

func (l login) includes(ref *v1alpha1.Ref) bool {
	return ref != nil && slices.ContainsFunc(lo.Compact([]*v1alpha1.Ref{l.secret, l.identity}), func(part *v1alpha1.Ref) bool {
		return part.Kind == ref.Kind && part.Name == ref.Name
	})
}

// These match a message in lower case. Clouds spell a permission as service:Verb, type/verb or type.verb.
var (
	permissionToDelete = regexp.MustCompile(`\w(:(describe|get|list|delete|terminate)\w*|[/.](read|get|list|delete)['"])`)
	permissionToCreate = regexp.MustCompile(`\w(:(run|create|allocate|authorize|associate|attach|modify|put|pass)[a-z]+|[/.](write|action|create|insert|use\w*|set\w+)['"])`)
	refusedLogin       = regexp.MustCompile(`authenticat|authfailure|log ?in|sign.?in|credential|password|token|secret|api.?key`)
	whileCreating      = regexp.MustCompile(`(to|not|error|failed) (creat|provision|run|launch|clon|allocat)|by ?policy`)
)

// refusesOnlyCreation tells a refusal to make something, which no delete asks for, from one of the caller as such.
func (m *message) refusesOnlyCreation() bool {
	switch {
	case slices.Contains(m.statuses(), "401"), entraCode.MatchString(strings.ToUpper(m.text)), permissionToDelete.MatchString(m.text):
		return false
	case permissionToCreate.MatchString(m.text):
		return true
	default:
		return !refusedLogin.MatchString(m.text) && whileCreating.MatchString(m.text)
	}
}

// hostedIdentityInvalid reads what a HostedCluster says of its identity. Unknown counts only with the
// cloud's refusal as its message: the conditions also read so while the control plane starts.
func hostedIdentityInvalid(s subject) *finding {
	if s.object.Kind != upstream.HostedCluster {
		return nil
	}
	for _, conditionType := range cloud.TraitsOf(s.object.Text("spec.platform.type")).HostedIdentity {
		c := s.object.Condition(conditionType)
		if c.False() || !c.True() && readMessage(s.graph, c.Message).refusedCredentials() {
			return found(v1alpha1.CauseCredentialsInvalid, "The cloud cannot verify the cluster's identity, so its controllers can delete nothing there.", c.Evidence(s.object)).
				look("Restore the cluster's OIDC documents, its identity provider and its roles, before the deletion.", s.Commands.KubectlOn("describe", s.object.Ref()))
		}
	}
	return nil
}

// weakNeedMissing finds what only some versions of a controller need. HyperShift removes the
// bootstrap data of a hosted cluster's old machines itself, and runs versions that allow it.
func weakNeedMissing(s subject) *finding {
	if s.entry == nil || s.hosted() {
		return nil
	}
	f := cmp.Or(s.needMissing(true), parentMissing(s))
	if f == nil {
		return nil
	}
	f.summary = strings.Replace(f.summary, "Its controller needs", "Some versions of its controller need", 1)
	return f.inferred()
}
