package diagnose

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// mostLeftMachines bounds the machines that one finding names.
const mostLeftMachines = 3

// BlameLeftMachines points each network that something still uses at the machines that the record lists as left.
// Their objects have gone, so no controller will ever delete them.
func BlameLeftMachines(d *v1alpha1.Deletion, recorded []v1alpha1.RecordedResource, commands shell.Commands) {
	for i := range d.Blockers {
		b := &d.Blockers[i]
		kind := b.Object.GroupKind()
		if b.Cause != v1alpha1.CauseCloudDependency || !upstream.IsInfrastructure(kind, "Cluster") && kind.Group != upstream.ControlPlaneGroup {
			continue
		}
		left := lo.Filter(recorded, func(r v1alpha1.RecordedResource, _ int) bool {
			return r.IsLeak() && !r.Data && r.Object != nil && r.Object.Namespace == b.Object.Namespace && upstream.IsInfrastructure(r.Object.GroupKind(), "Machine")
		})
		// A rule lists the machine itself before its parts.
		left = lo.UniqBy(left, func(r v1alpha1.RecordedResource) v1alpha1.Ref { return *r.Object })
		if len(left) == 0 {
			continue
		}
		names := lo.Map(left, func(r v1alpha1.RecordedResource, _ int) string { return r.Type + " " + r.ID })
		situation := "The record lists " + humanize.Some(names, mostLeftMachines) + " as left behind, and a machine holds its network."
		if cloud.Lookup(left[0].Provider) == nil {
			b.Remedy.Summary = situation + " Delete what was left in the cloud; the provider then goes on."
			continue
		}
		b.Remedy = v1alpha1.Remedy{
			Summary: situation + " Lift whatever stopped its delete, then sweep it with the cloud's credentials; the provider then goes on.",
			Command: commands.WithRecords(append([]string{"leaks", "sweep"}, shell.Object(d.Target)...)...),
			Effect:  v1alpha1.EffectNeedsPerson,
		}
	}
}

// blameVanishedMachines is BlameLeftMachines for when there is no record, as in a dump. It goes by
// the Events of machines whose objects have gone, and whose last word was that their delete failed.
func (s subject) blameVanishedMachines(f *finding) *finding {
	if s.entry == nil || s.entry.HeldByMachines == nil {
		return f
	}
	since := cmp.Or(s.graph.TopCluster(s.object), s.object).DeletingSince()
	var names []string
	for _, machine := range s.vanishedMachines() {
		last, ok := lo.First(events(s.graph, machine, since))
		reports := func(entry *catalog.Entry) bool { return reasonIn(entry.Failure.Events, last.reason) }
		if !ok || !last.warning || !slices.ContainsFunc(s.graph.Catalog.Kind(machine.Kind).Finalizers, reports) {
			continue
		}
		if names = append(names, machine.Kind.Kind+" "+machine.Name); len(names) <= mostLeftMachines {
			f.evidence = append(f.evidence, last.evidence)
		}
	}
	if len(names) == 0 {
		return f
	}
	advice := humanize.Some(names, mostLeftMachines) + " went while the cloud refused to delete its machine, which may still hold the network. " +
		"Lift what the event names, then delete the machine in the cloud."
	if cloud.Lookup(s.entry.Provider) != nil {
		advice += ` If teardown released it, "leaks sweep" does that.`
	}
	f.remedy.Summary = advice
	return f
}

// vanishedMachines stand for the cluster's infrastructure machines of which only Events remain.
func (s subject) vanishedMachines() []*snapshot.Object {
	g, namespace := s.graph, s.object.Namespace
	// An Event does not say whose machine it was, so among several clusters only the usual name does.
	var ours snapshot.Selector
	if g.Snapshot.HasSeveral(upstream.Cluster, namespace) {
		ours = snapshot.Keyed("stems of the involved name", involvedStems, g.ClusterName(s.object))
	}
	all, _ := g.Snapshot.Select(snapshot.Event, namespace, ours)
	named := map[snapshot.ID]bool{}
	var vanished []*snapshot.Object
	for _, event := range all {
		kind := schema.FromAPIVersionAndKind(event.Text("involvedObject.apiVersion"), event.Text("involvedObject.kind")).GroupKind()
		machine := &snapshot.Object{Kind: kind, Namespace: namespace, Name: event.Text("involvedObject.name")}
		if known := g.Catalog.Kind(kind); known == nil || known.Role != catalog.RoleInfraMachine || named[machine.ID()] {
			continue
		}
		named[machine.ID()] = true
		// A dump with no machine left does not show that it would have held one, so only a live cluster must prove the absence.
		if _, presence := g.Get(kind, namespace, machine.Name); presence == snapshot.Absent || presence == snapshot.Unknown && !g.Live() {
			vanished = append(vanished, machine)
		}
	}
	return vanished
}

// involvedStems returns what comes before each hyphen in the name that an Event is about.
func involvedStems(event *snapshot.Object) (stems []string) {
	name := event.Text("involvedObject.name")
	for i, r := range name {
		if r == '-' {
			stems = append(stems, name[:i])
		}
	}
	return stems
}
