package leaks

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	stuckCluster = "HostedCluster ns/larch {age: 1h, spec: {infraID: larch-1}}\n"
	stuckMachine = "AWSMachine ns-larch/m {age: 1h, cluster: larch-1}\n"
)

// stuck is the record that a run left when it gave up on a cluster with one machine.
func stuck(t *testing.T) *record.Record {
	objects := graphtest.Objects(t, stuckCluster+stuckMachine)
	r := gone()
	r.Spec.Target, r.Status.Inventory = objects[0].Ref(), []v1alpha1.Ref{objects[0].Ref(), objects[1].Ref()}
	r.Status.State, r.Status.DeletingSince = v1alpha1.StateStuck, new(metav1.NewTime(objects[0].Deleted))
	pending := &r.Status.Resources[0]
	pending.Left, pending.State, pending.Object, pending.Finalizer = false, v1alpha1.ResourceUnknown, new(objects[1].Ref()), objects[1].Finalizers[0]
	return r
}

func holding(t *testing.T, objects string, forbidden ...string) Following {
	return Following{Look: func(_ context.Context, decide func(*waitgraph.Graph)) error {
		decide(waitgraph.Unrooted(graphtest.Live(graphtest.Objects(t, objects), forbidden...), graphtest.Rules(t)))
		return nil
	}}
}

func TestAReaderClosesTheRecordsWhoseTargetsHaveGone(t *testing.T) {
	neverDeleted := func(s *scene) { s.record.Status.State, s.record.Status.DeletingSince = v1alpha1.StateNotDeleting, nil }
	deleteSent := func(s *scene) {
		s.record.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionDeleteSent, Status: metav1.ConditionTrue}}
	}
	named := func(s *scene) { s.args = []string{"hc/larch"} }
	for name, c := range map[string]struct {
		following Following
		setUp     []func(*scene)
		// swept implies a leak.
		swept, closed bool
		gap           string
	}{
		"it has gone":               {following: holding(t, ""), swept: true, closed: true},
		"it is still stuck":         {following: holding(t, stuckCluster+stuckMachine)},
		"and is asked about":        {following: holding(t, stuckCluster+stuckMachine), setUp: []func(*scene){named}, gap: "has not finished"},
		"only its machine has gone": {following: holding(t, stuckCluster), swept: true},
		"it has been paused since":  {following: holding(t, strings.Replace(stuckCluster, "spec: {", `spec: {pausedUntil: "true", `, 1))},
		"only its machine is left":  {following: holding(t, stuckMachine), gap: "1 AWSMachine"},
		"it cannot be read":         {following: holding(t, stuckCluster, "HostedCluster"), gap: "cannot read"},
		"it is live and has shrunk": {following: holding(t, "HostedCluster ns/larch"), setUp: []func(*scene){neverDeleted}},
		"it was live and has gone":  {following: holding(t, ""), setUp: []func(*scene){neverDeleted}, closed: true, gap: "nothing saw its deletion begin"},
		"a killed run deleted it":   {following: holding(t, ""), setUp: []func(*scene){neverDeleted, deleteSent}, swept: true, closed: true},
		"it is another cluster's":   {following: holding(t, ""), setUp: []func(*scene){func(s *scene) { s.record.Spec.Server = "there" }}, gap: "another management cluster"},

		"nothing can be looked up":       {gap: "was not read"},
		"the cluster is said to be lost": {following: Following{ManagementGone: true}, gap: "name the target"},
		"and the target is named":        {following: Following{ManagementGone: true}, setUp: []func(*scene){named}, swept: true, closed: true},
		"but was never deleted":          {following: Following{ManagementGone: true}, setUp: []func(*scene){named, neverDeleted}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, stuck(t), account(instance))
			for _, setUp := range c.setUp {
				setUp(s)
			}
			selection, err := s.Follow(t.Context(), s.selection(), c.following)
			if err != nil {
				t.Fatal(err)
			}
			report, err := s.Sweep(t.Context(), selection, Options{Events: func(v1alpha1.Event) {}}, yes)
			if err != nil {
				t.Fatal(err)
			}
			if swept, closed := len(s.deleted()) > 0, !record.IsOpen(s.stored()); swept != c.swept || closed != c.closed {
				t.Errorf("swept is %t, and closed %t", swept, closed)
			}
			if gaps := strings.Join(report.Table().Gaps, "\n"); !strings.Contains(gaps, c.gap) || (c.gap == "" && gaps != "") {
				t.Errorf("the gaps are %q, want %q", gaps, c.gap)
			}
		})
	}
}

func TestARecordThatCannotBeClosedStillShowsItsLeaks(t *testing.T) {
	for name, dryRun := range map[string]bool{"a full disk": false, "a dry run": true} {
		s, f := newScene(t, stuck(t), account()), holding(t, "")
		s.store().saveErr, f.DryRun = errors.New("the disk is full"), dryRun
		selection, err := s.Follow(t.Context(), s.selection(), f)
		if list := selection.List(false); err != nil || len(list.Leaks) != 1 || (len(list.Gaps) == 0) != dryRun {
			t.Errorf("%s: got %+v, %v", name, list, err)
		}
	}
}

// forcedNamespace returns a cluster's record that presumes its instance gone, and that of the Namespace whose run released it.
func forcedNamespace(t *testing.T) (cluster, namespace *record.Record) {
	cluster = stuck(t)
	cluster.Status.State = v1alpha1.StateGone
	namespace = cluster.DeepCopy()
	namespace.Spec.Target, namespace.Spec.Site = v1alpha1.Ref{APIVersion: "v1", Kind: "Namespace", Name: "ns", UID: "2"}, nil
	namespace.Name = record.Name(namespace.Spec.Target)
	presumed, released := &cluster.Status.Resources[0], &namespace.Status.Resources[0]
	presumed.State, presumed.Basis = v1alpha1.ResourceAbsent, v1alpha1.BasisPresumed
	released.Left, released.Basis, released.Cluster = true, v1alpha1.BasisReleased, new(cluster.Spec.Target)
	return record.Merge(nil, cluster), record.Merge(nil, namespace)
}

func TestOneResourceHasOneState(t *testing.T) {
	for name, sameObjects := range map[string]bool{"the same machine": true, "another of the same name": false} {
		cluster, namespace := forcedNamespace(t)
		if !sameObjects {
			namespace.Status.Inventory, namespace.Status.Resources[0].Cluster.UID = nil, "a namesake's"
		}
		s := newScene(t, cluster, account())
		s.others, s.args = []*record.Record{namespace}, []string{cluster.Name}
		selection, err := s.Follow(t.Context(), s.selection(), Following{})
		if err != nil || record.Clean(s.stored()) == sameObjects || listing.LeftIn(selection.List(false)) != sameObjects {
			t.Errorf("%s: got %+v, %v", name, s.stored().Status, err)
		}
		if _, _, err := s.Dismiss(t.Context(), selection, "me", "by hand"); err != nil {
			t.Fatal(err)
		}
		if dismissed := s.store().stored(namespace.Name) != nil && s.store().stored(namespace.Name).Status.Leaks == 0; dismissed != sameObjects {
			t.Errorf("%s: the Namespace's leak is dismissed: %t", name, dismissed)
		}
	}
}

func TestAResourceOfTwoRecordsIsListedOnce(t *testing.T) {
	cluster, namespace := forcedNamespace(t)
	s := newScene(t, cluster, account())
	s.others = []*record.Record{namespace}
	selection, err := s.Follow(t.Context(), s.selection(), Following{})
	if leaks := selection.List(false).Leaks; err != nil || len(selection.Records) != 2 || len(leaks) != 1 {
		t.Errorf("got %+v, %v", leaks, err)
	}
}

func TestWhatAMachineLeftEarlierIsItsClustersLeak(t *testing.T) {
	for name, own := range map[string]bool{"its own machine": true, "a namesake's": false} {
		cluster, machine := forcedNamespace(t)
		machine.Spec.Target, machine.Status.Inventory = *machine.Status.Resources[0].Object, nil
		machine.Name, cluster.Status.Resources = record.Name(machine.Spec.Target), nil
		if !own {
			machine.Status.Resources[0].Cluster.UID = "a namesake's"
		}
		s := newScene(t, cluster, account())
		s.others, s.args = []*record.Record{machine}, []string{cluster.Name}
		if _, err := s.Follow(t.Context(), s.selection(), Following{}); err != nil || record.Clean(s.stored()) == own {
			t.Errorf("%s: got %+v, %v", name, s.stored().Status, err)
		}
	}
}

func TestEachClusterOfANamespaceGetsARecord(t *testing.T) {
	cluster, namespace := forcedNamespace(t)
	alder := cluster.Spec.Target
	alder.Name, alder.UID = "alder", "alder"
	namespace.Spec.Clusters = []v1alpha1.HeldCluster{{Cluster: cluster.Spec.Target, Site: cluster.Spec.Site}, {Cluster: alder}}
	s := newScene(t, namespace, account())
	if _, err := s.Follow(t.Context(), s.selection(), Following{}); err != nil {
		t.Fatal(err)
	}
	for target, leaks := range map[v1alpha1.Ref]int{cluster.Spec.Target: 1, alder: 0} {
		if r := s.store().stored(record.Name(target)); r == nil || len(record.Leaks(r, false)) != leaks || record.Searchable(r) != (leaks > 0) {
			t.Errorf("%s: got %+v", target, r)
		}
	}
}

func TestAClusterIsFoundInItsNamespacesRecord(t *testing.T) {
	cluster, namespace := forcedNamespace(t)
	neighbours := namespace.Status.Resources[0]
	neighbours.ID, neighbours.Cluster = another, &v1alpha1.Ref{APIVersion: cluster.Spec.Target.APIVersion, Kind: "HostedCluster", Namespace: "ns", Name: "alder"}
	namespace.Status.Resources = append(namespace.Status.Resources, neighbours)
	for args, want := range map[string][]string{"hc/larch": {instance}, "hc alder": {another}, "namespace/ns": {instance, another}} {
		selection, err := listing.Select([]*record.Record{namespace}, strings.Fields(args), "ns", graphtest.Rules(t))
		got := lo.Map(selection.List(false).Leaks, func(leak v1alpha1.Leak, _ int) string { return leak.ID })
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", args, got, err)
		}
	}
}

func TestASearchClosesTheWorkloadClustersGapOnlyIfItIsExhaustive(t *testing.T) {
	for misses, closes := range map[string]bool{"": true, "volumes bear no tag": false} {
		r := gone()
		r.Status.SetGaps([]v1alpha1.Gap{{Kind: v1alpha1.GapWorkloadUnread, Message: "unread"}, {Kind: v1alpha1.GapMachinesMissed, Message: "late"}})
		s := newScene(t, r, account())
		s.account.Misses = misses
		report, err := s.Verify(t.Context(), s.selection())
		if err != nil {
			t.Fatal(err)
		}
		gaps := report.Table().TypedGaps
		if record.Clean(s.stored()) != closes || (!closes && (len(gaps) != 1 || !strings.Contains(gaps[0].Line(), misses+"; next: teardown leaks dismiss"))) {
			t.Errorf("missing %q: the gaps are %+v", misses, gaps)
		}
	}
}
