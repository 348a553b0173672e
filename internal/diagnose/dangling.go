package diagnose

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// dangler is a reference to an object that is known to be gone.
type dangler struct {
	from *snapshot.Object
	waitgraph.Lead
}

// needed returns the object, and those that it leads to by convention, nearest first.
func (s subject) needed() []*snapshot.Object {
	if !waitgraph.Foreign(s.object.Kind) {
		return nil
	}
	type key struct{ *snapshot.Object }
	return waitgraph.Memo(s.graph, key{s.object}, func() []*snapshot.Object {
		const most = 8
		all := []*snapshot.Object{s.object}
		if role := s.graph.Role(s.object); role == catalog.RoleInfraMachine || role == catalog.RoleInfraPool {
			all = lo.Compact(append(all, s.graph.InfraClusterOf(s.object)))
		}
		for i := 0; i < len(all); i++ {
			for _, lead := range s.graph.Leads(all[i], "spec") {
				if next := lead.Object; next != nil && waitgraph.Foreign(next.Kind) && len(all) < most && !slices.Contains(all, next) {
					all = append(all, next)
				}
			}
		}
		return all
	})
}

// danglers returns the references that lead nowhere, those that a controller most likely needs first.
func (s subject) danglers() []dangler {
	if !waitgraph.Foreign(s.object.Kind) {
		if s.graph.KeptForUsers(s.object) {
			return s.ownerDanglers()
		}
		return nil
	}
	type key struct{ *snapshot.Object }
	return waitgraph.Memo(s.graph, key{s.object}, func() []dangler {
		// An owner's going is often just why the object is being deleted, so owners come late.
		all := slices.Concat(s.specDanglers(), s.clusterDangler(), s.ownerDanglers(), s.bootstrapDangler(), s.purgedSecrets())
		return lo.UniqBy(all, func(d dangler) waitgraph.Reference { return d.To })
	})
}

func (s subject) specDanglers() []dangler {
	var all []dangler
	for i, from := range s.needed() {
		for _, lead := range s.graph.Leads(from, "spec") {
			// Of another object's references, only the way to its credentials matters here.
			if lead.Dangles && (i == 0 || lead.To.Kind == snapshot.Secret || s.graph.Role(&snapshot.Object{Kind: lead.To.Kind}) == catalog.RoleIdentity) {
				all = append(all, dangler{from, lead})
			}
		}
	}
	return all
}

func (s subject) clusterDangler() []dangler {
	if !upstream.InClusterAPI(s.object.Kind) {
		return nil
	}
	to := waitgraph.Reference{Kind: upstream.Cluster, Namespace: s.object.Namespace, Name: s.object.Labels[upstream.ClusterNameLabel]}
	return s.ifGone(s.object, "metadata.labels["+upstream.ClusterNameLabel+"]", to)
}

func (s subject) ownerDanglers() []dangler {
	var all []dangler
	for _, ref := range s.object.Owners {
		if _, presence := s.graph.Owner(s.object, ref); presence == snapshot.Absent {
			to := waitgraph.Reference{Kind: ref.Kind, Namespace: lo.Ternary(s.graph.ClusterScoped(ref.Kind), "", s.object.Namespace), Name: ref.Name}
			all = append(all, dangler{s.object, waitgraph.Lead{Field: "metadata.ownerReferences", To: to}})
		}
	}
	return all
}

// purgedSecrets are those that a controller made for the object, and that its namespace took before the controller was done with them.
func (s subject) purgedSecrets() []dangler {
	if !s.terminating(s.object.Namespace) {
		return nil
	}
	return lo.FilterMap(s.graph.Leads(s.object, "status"), func(lead waitgraph.Lead, _ int) (dangler, bool) {
		return dangler{s.object, lead}, lead.Dangles && lead.To.Kind == snapshot.Secret
	})
}

func (s subject) ifGone(from *snapshot.Object, field string, to waitgraph.Reference) []dangler {
	if _, presence := s.graph.Get(to.Kind, to.Namespace, to.Name); presence != snapshot.Absent {
		return nil
	}
	return []dangler{{from, waitgraph.Lead{Field: field, To: to}}}
}

// bootstrapDangler is for the providers that read a Machine's bootstrap data before they see that it is being deleted.
func (s subject) bootstrapDangler() []dangler {
	const field = "spec.bootstrap.dataSecretName"
	machine := s.graph.MachineOf(s.object)
	if machine == nil || s.graph.Catalog.Kind(s.object.Kind) != nil || !upstream.InClusterAPI(s.object.Kind) {
		return nil
	}
	return s.ifGone(machine, field, waitgraph.Reference{Kind: snapshot.Secret, Namespace: machine.Namespace, Name: machine.Text(field)})
}

// namedDangler finds a reference that leads nowhere, and of which the controller complains.
func namedDangler(s subject) *finding {
	if !waitgraph.Foreign(s.object.Kind) || !s.speaksForItself() {
		return nil
	}
	for _, said := range slices.Concat(s.graph.Statements(s.object), statement.Events(s.graph.Snapshot, s.object, s.object.DeletingSince())) {
		m := readMessage(s.graph, said.Text)
		if !m.contains("not found", "notfound", "not exist", "n't exist", "missing", "not find", "n't find", "unable to find", "no such") || m.noConnection() {
			continue
		}
		words := strings.FieldsFunc(m.text, func(r rune) bool { return strings.ContainsRune(" \t\n\"'`/:,;()[]\\", r) })
		for _, d := range s.danglers() {
			if slices.Contains(words, d.To.Name) || m.contains(strings.ToLower(d.To.Kind.Kind)+" not found", strings.ToLower(d.To.Kind.Kind)+"notfound") {
				f := s.missing(d.To, d.from, d.Field)
				f.evidence = append([]v1alpha1.Evidence{said.Evidence}, f.evidence...)
				return f.at(said.At)
			}
		}
	}
	return nil
}

// dangling blames a reference that leads nowhere. Nothing says that the controller needs it, so its log has to.
func dangling(s subject) *finding {
	all := s.danglers()
	if len(all) == 0 || s.entry != nil && s.entry.OnAnyKind() && s.entry.Controller != nil {
		return nil
	}
	d := all[0]
	f := s.missing(d.To, d.from, d.Field)
	name := refTo(d.To).String()
	f.summary = "Its controller likely needs " + name + ", which is gone."
	if s.closed(d.To.Namespace) != "" {
		f.remedy.Summary = "Check its controller's log for " + d.To.Name + " (" + s.logCommand() + "). " + f.remedy.Summary
		return f.inferred()
	}
	return f.look("Check this log for "+d.To.Name+". If the controller asks for it, restore "+name+" from its manifest or a backup.", s.logCommand()).inferred()
}

// neededFails finds a fault that is reported by something which the object refers to, such as its provider's configuration.
func neededFails(s subject) *finding {
	for _, other := range lo.Drop(s.needed(), 1) {
		if f := s.refusalOn(other); f != nil {
			return f.inferred()
		}
	}
	return nil
}

// showDanglers adds the references that lead nowhere to a finding's evidence, whatever its cause.
func (s subject) showDanglers(f *finding) {
	for _, d := range lo.Subset(s.danglers(), 0, mostQuoted) {
		if evidence := s.missing(d.To, d.from, d.Field).evidence[0]; !slices.ContainsFunc(f.evidence, func(e v1alpha1.Evidence) bool { return e.Text == evidence.Text }) {
			f.evidence = append(slices.Clip(f.evidence), evidence)
		}
	}
}
