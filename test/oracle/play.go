package oracle

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
	"github.com/teardown/teardown/test/standin/provider"
)

const (
	hook          = "pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup"
	holdFinalizer = "example.com/hold"
	// patiently outlasts the ten minutes after which a failing machine is released.
	patiently = " --yes --fail-on-leaks --grace-period 1h"
	// byForce leaves no other grounds.
	byForce = " --force --settle 1s --failed-after 24h"
)

// deletion is a case under way.
type deletion struct {
	Case
	t          *testing.T
	env        *fixture.Env
	site       Site
	transcript strings.Builder
}

// play takes the cluster from running to gone.
func (d *deletion) play() {
	d.arrange()
	flags := patiently + lo.Ternary(d.Fate == Forced, byForce, "")
	switch d.Way {
	case Destroy:
		run := d.start("destroy TARGET" + flags)
		d.awaitTrouble()
		if d.Fate.refused() {
			// Nobody steps in at the instant of the first error, before any watcher can have seen it.
			run.WaitFor(string(v1alpha1.CauseCredentialsInvalid))
		}
		d.strike()
		d.awaitEnd(run)
	case Controller:
		d.startController()
		d.site.Delete(d.t)
		d.awaitTrouble()
		if d.Fate.refused() {
			d.site.Age(d.t, 11*time.Minute)
			d.awaitRecord("says that it is stuck", func(s v1alpha1.RecordStatus) bool { return s.Cause == v1alpha1.CauseCredentialsInvalid })
		}
		d.strike()
		if d.Fate.byTeardown() {
			d.awaitEnd(d.start("finish TARGET" + flags))
		}
		d.awaitRecord("says that the cluster has gone", func(s v1alpha1.RecordStatus) bool { return s.State == v1alpha1.StateGone })
	case Late:
		d.site.Delete(d.t)
		d.awaitTrouble()
		d.strike()
		d.joinLate(flags)
	case GivenUp:
		d.site.Delete(d.t)
		d.awaitTrouble()
		d.giveUp()
	}
	d.env.WaitGone(d.t, d.site.Target)
}

// arrange sets up what goes wrong, before the deletion begins.
func (d *deletion) arrange() {
	if d.Hosted && d.GuestLeaves() {
		d.site.SetCleanup(hypershift.Cleanup{Steps: []hypershift.Step{hypershift.Skipped("KubeAPIServerUnavailable")}})
	}
	d.site.SetOperator(hypershift.Operator{Orphan: d.Fate == Healthy || d.Fate.Distrusted(), PrivateLinkStuck: d.Fate.Distrusted()})
	switch d.Hold {
	case Straggler:
		d.env.Annotate(d.t, d.site.Machines[d.Machines-1], hook, "backup")
	case Finalizer:
		d.env.AddFinalizer(d.t, d.lastToGo(), holdFinalizer)
	}
	switch {
	case d.Fate == IdentityInvalid:
		d.loseIdentity("False")
	case d.Fate == IdentityLost:
		names := lo.Map(d.hit(d.site.InfraMachines), func(machine fixture.Ref, _ int) string { return machine.Name })
		d.site.SetProvider(provider.Behaviour{Mode: provider.Silent, Only: names})
	case d.Fate.refused():
		for _, i := range d.Hit {
			d.site.Refuse(d.site.Instances[i])
		}
	}
}

// loseIdentity writes only the control plane's condition. HyperShift copies it and strips in one pass.
func (d *deletion) loseIdentity(status string) {
	d.site.SetProvider(provider.Behaviour{Mode: provider.Silent})
	d.env.SetCondition(d.t, d.site.HostedControlPlane, standin.Condition{Type: "ValidAWSIdentityProvider", Status: status, Reason: "InvalidIdentityProvider"})
}

// awaitTrouble waits until the deletion has got as far as it can by itself.
func (d *deletion) awaitTrouble() {
	for i, machine := range d.site.Machines {
		switch infra := d.site.InfraMachines[i]; {
		case d.Hold == Straggler && i == d.Machines-1:
			d.env.WaitDeleting(d.t, machine)
		case d.Fate == IdentityInvalid || !slices.Contains(d.Hit, i):
			d.env.WaitGone(d.t, machine)
		case d.Fate == IdentityLost:
			d.env.WaitDeleting(d.t, infra)
		default:
			d.env.WaitCondition(d.t, infra, "Ready", "DeletionFailed")
		}
	}
}

// strike brings the fate about. Where that takes a release, it moves time on until one is due.
func (d *deletion) strike() {
	switch d.Fate {
	case Failing:
		d.site.Age(d.t, 15*time.Minute)
	case Forced:
		d.site.Age(d.t, 2*time.Hour)
	case Repaired:
		d.site.Heal()
	case Orphaned:
		d.site.SetOperator(hypershift.Operator{Orphan: true, OrphanAfter: time.Millisecond})
	case IdentityLost:
		d.loseIdentity("Unknown")
	case StrippedMachine:
		d.strip(d.hit(d.site.InfraMachines)...)
	case StrippedBoth:
		d.strip(slices.Concat(d.hit(d.site.Machines), d.hit(d.site.InfraMachines))...)
	case StrippedCluster:
		d.strip(d.site.Target)
		d.site.Age(d.t, 2*time.Hour)
	}
}

func (d *deletion) joinLate(flags string) {
	if d.Hold != NoHold {
		d.env.WaitGone(d.t, d.hit(d.site.Machines)...)
	}
	if d.Hold == Finalizer {
		fixture.WaitUntil(d.t, "only the hold is left", func() bool {
			o := d.env.Get(d.t, d.lastToGo())
			return standin.Deleting(o) && len(o.GetFinalizers()) == 1
		})
	}
	run := d.start("finish TARGET" + flags)
	if d.Hold != NoHold {
		d.awaitRecord("has the deletion", func(s v1alpha1.RecordStatus) bool { return s.DeletingSince != nil })
		d.letGo()
	}
	d.awaitEnd(run)
}

func (d *deletion) giveUp() {
	const briefly = "finish TARGET --yes --grace-period 1s --settle 1s"
	if d.Fate == Failing {
		d.strike()
		d.run(briefly).Expect(3)
	} else {
		d.run(briefly + " --grounds Gone").Expect(3)
		d.strike()
	}
	d.letGo()
	if d.Fate == Forced {
		// The release then lies in another record than the cluster's. The cluster still needs its Secrets, so this takes the override.
		d.env.Annotate(d.t, fixture.Ref{Kind: kinds.Namespace, Name: d.site.Namespace}, fixture.AllowDelete, "true")
		d.awaitEnd(d.start("destroy namespace/" + d.site.Namespace + " --yes --fail-on-leaks --grace-period 0" + byForce))
	}
}

// lastToGo is the last object that says where the cluster lives. After it, there is nowhere to search.
func (d *deletion) lastToGo() fixture.Ref {
	return lo.Ternary(d.Hosted, d.site.Target, d.site.InfraCluster)
}

func (d *deletion) letGo() {
	switch d.Hold {
	case Straggler:
		d.env.Edit(d.t, d.site.Machines[d.Machines-1], func(o *standin.Object) { o.SetAnnotations(lo.OmitByKeys(o.GetAnnotations(), []string{hook})) })
	case Finalizer:
		d.env.RemoveFinalizer(d.t, d.lastToGo(), holdFinalizer)
	}
}

// awaitEnd waits for a run that was to see the deletion through. Only a stripped cluster's parts may be too much for it.
func (d *deletion) awaitEnd(run *product.Run) {
	result := d.wait(run)
	if result.Code != 0 && result.Code != exitLeaks && (result.Code != exitStillThere || d.Fate != StrippedCluster) {
		d.t.Fatalf("the run exited %d", result.Code)
	}
	d.wantNoPassWithSomethingLeft(result)
}

// strip removes every finalizer, as kubectl patch would.
func (d *deletion) strip(refs ...fixture.Ref) {
	none := client.RawPatch("application/merge-patch+json", []byte(`{"metadata": {"finalizers": null}}`))
	for _, ref := range refs {
		fixture.Must(d.t, d.env.Client.Patch(d.t.Context(), standin.New(ref.Kind, ref.Namespace, ref.Name), none))
	}
}

func (d *deletion) hit(refs []fixture.Ref) []fixture.Ref {
	return lo.Map(d.Hit, func(i, _ int) fixture.Ref { return refs[i] })
}

func (d *deletion) target() string {
	return lo.Ternary(d.site.Target.Kind == kinds.HostedCluster, "hc/", "cluster/") + d.site.Name + " -n " + d.site.Namespace
}
