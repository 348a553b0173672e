package diagnose

import (
	"cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

func credentialsInvalid(s subject, r report) *finding {
	f := found(v1alpha1.CauseCredentialsInvalid, s.provider()+" rejects the controller's credentials"+detail(r), r.evidence).
		fix("Restore the credentials and permissions that the controller uses; it then finishes by itself.", "")
	if controller := s.controller(); controller != nil {
		s.applyFix(f, controller.AccessFix)
	}
	if f.remedy.Command == "" {
		f.remedy.Command = s.logCommand()
	}
	return f
}

// applyFix puts a remedy in the cloud's own terms, where the catalog has them. A cluster's objects share it.
func (s subject) applyFix(f *finding, fix *catalog.Fix) {
	if fix == nil {
		return
	}
	type key struct {
		fix                *catalog.Fix
		namespace, cluster string
	}
	remedy := waitgraph.Memo(s.graph, key{fix, s.object.Namespace, s.graph.ClusterName(s.object)}, func() v1alpha1.Remedy {
		in := s.graph.Input(s.object)
		return v1alpha1.Remedy{Summary: fix.Summary.Text(in, ""), Command: shell.Join(fix.Command.Texts(in)...)}
	})
	f.fix(cmp.Or(remedy.Summary, f.remedy.Summary), remedy.Command)
}

// olderRefusal finds refused credentials in a condition from before the
// deletion, or on the infrastructure cluster. Unlike other old errors they do
// not pass by themselves, and some providers write nothing new when they fail.
func olderRefusal(s subject) *finding {
	if s.graph.Role(s.object) == "" {
		return nil
	}
	for _, o := range []*snapshot.Object{s.object, s.graph.InfraClusterOf(s.object)} {
		if o == nil {
			continue
		}
		for _, c := range conditions(s.graph, o) {
			if m := readMessage(c.Reason + ": " + c.Message); c.False() && m.refusedCredentials() && !m.transient() {
				return credentialsInvalid(s, conditionReport(o, c))
			}
		}
	}
	return nil
}
