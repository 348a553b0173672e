package gate_test

import (
	"context"
	"path"
	"reflect"
	"strings"
	"testing"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// changes makes one of each write, by name.
func changes(t *testing.T, names ...string) []plan.Change {
	t.Helper()
	o := graphtest.Objects(t, `Machine n/m
		Pod n/p
		Namespace n {age: 1h}
		Namespace held {age: 1h, finalizers: [example.test/f]}
		Namespace live
		HostedCluster c/h`)
	machine, pod, namespace, held, live, hosted := o[0], o[1], o[2], o[3], o[4], o[5]
	vanished := new(*namespace)
	vanished.Vanished = true

	change := func(write plan.Write, action v1alpha1.Action, o *snapshot.Object) plan.Change {
		return plan.Change{Write: write, Steps: []v1alpha1.Step{{Action: action, Object: o.Ref()}}, Counted: true}
	}
	release := func(o *snapshot.Object, grounds v1alpha1.Grounds, finalizers ...string) plan.Change {
		write, c := plan.Release{Object: o}, plan.Change{Counted: true}
		for _, finalizer := range finalizers {
			write.Releases = append(write.Releases, v1alpha1.Release{Finalizer: finalizer, Grounds: grounds})
			c.Steps = append(c.Steps, v1alpha1.Step{Action: v1alpha1.ActionRelease, Object: o.Ref(), Finalizer: finalizer, Grounds: []v1alpha1.Grounds{grounds}})
		}
		c.Write = write
		return c
	}
	namesake := new(*machine)
	namesake.UID = "another"
	retry, leaking := release(machine, v1alpha1.GroundsGone, "f"), release(machine, v1alpha1.GroundsProviderFailed, "f")
	retry.Counted = false
	leaking.Write.(plan.Release).Releases[0].Leaves = []v1alpha1.CloudResource{{Type: "VM", ID: "vm", State: v1alpha1.ResourceUnknown}}

	override := change(plan.Delete{Object: machine}, v1alpha1.ActionDelete, machine)
	override.Override = &plan.Override{Object: machine}

	all := map[string]plan.Change{
		"override":        override,
		"release":         release(machine, v1alpha1.GroundsGone, "f"),
		"retry":           retry,
		"leak":            leaking,
		"force":           release(machine, v1alpha1.GroundsForced, "f"),
		"release two":     release(machine, v1alpha1.GroundsGone, "f", "g"),
		"namesake":        release(namesake, v1alpha1.GroundsGone, "f"),
		"end grace":       release(pod, v1alpha1.GroundsForced, assess.GraceFinalizer),
		"delete":          change(plan.Delete{Object: machine}, v1alpha1.ActionDelete, machine),
		"destroy":         change(plan.DeleteTarget{Target: hosted}, v1alpha1.ActionDelete, hosted),
		"empty":           change(plan.EmptyNamespace{Namespace: namespace}, v1alpha1.ActionFinalizeNamespace, namespace),
		"finalize":        change(plan.FinalizeNamespace{Release: plan.Release{Object: held}}, v1alpha1.ActionFinalizeNamespace, held),
		"repair":          change(plan.RepairNamespace{Namespace: namespace}, v1alpha1.ActionRepairNamespace, namespace),
		"repair vanished": change(plan.RepairNamespace{Namespace: vanished}, v1alpha1.ActionRepairNamespace, vanished),
		"repair remade":   change(plan.RepairNamespace{Namespace: live}, v1alpha1.ActionRepairNamespace, live),
		"request":         change(plan.RequestCleanup{Hosted: hosted}, v1alpha1.ActionRequestCleanup, hosted),
		"stop":            change(plan.StopCleanup{}, v1alpha1.ActionStopCleanup, hosted),
		"clean":           change(plan.CleanWorkload{}, v1alpha1.ActionCleanGuest, hosted),
	}
	return lo.Map(names, func(name string, _ int) plan.Change {
		if !lo.HasKey(all, name) {
			t.Fatalf("there is no change %q", name)
		}
		return all[name]
	})
}

func TestShownAdmitsOnlyWhatWasShown(t *testing.T) {
	for name, tc := range map[string]struct {
		shown, made string
		admitted    bool
	}{
		"the same release":            {"release", "release", true},
		"a part of what was shown":    {"release two", "release", true},
		"one finalizer more":          {"release", "release two", false},
		"other grounds":               {"release", "force", false},
		"a namesake":                  {"release", "namesake", false},
		"another action":              {"release", "delete", false},
		"our clean-up for theirs":     {"request", "clean", true},
		"theirs for ours":             {"clean", "request", false},
		"clean-up for a delete":       {"destroy", "clean", false},
		"switching it off":            {"destroy", "stop", true},
		"the same on another cluster": {"delete", "stop", false},
	} {
		made := changes(t, tc.made)
		verdict := gate.Shown{Permit: assess.NewPermit(changes(t, tc.shown)[0].Steps)}.Admit(t.Context(), made)
		if (len(verdict.Admitted) == 1) != tc.admitted || (len(verdict.Unshown) == 1) == tc.admitted {
			t.Errorf("%s: admitted %d, unshown %v", name, len(verdict.Admitted), verdict.Unshown)
		}
		if unbound := (gate.Shown{}).Admit(t.Context(), made); len(unbound.Admitted) != 1 || unbound.Unshown != nil {
			t.Errorf("%s: with --yes, the verdict is %+v", name, unbound)
		}
	}
}

func TestShownJudgesEachChangeByItself(t *testing.T) {
	made := changes(t, "delete", "release")
	verdict := gate.Shown{Permit: assess.NewPermit(made[1].Steps)}.Admit(t.Context(), made)
	if !reflect.DeepEqual(verdict, gate.Verdict{Admitted: made[1:], Unshown: made[0].Steps}) {
		t.Errorf("the verdict is %+v", verdict)
	}
}

func spell(rights []gate.Right) string {
	return strings.Join(lo.Map(rights, func(r gate.Right, _ int) string {
		return r.Verb + " " + path.Join(r.Namespace, r.Kind.Kind, r.Subresource)
	}), ", ")
}

func TestWhatAPolicyIsAsked(t *testing.T) {
	for made, want := range map[string]string{
		"release":         "patch n/Machine; counted",
		"retry":           "patch n/Machine",
		"retry+namesake":  "patch n/Machine; counted",
		"retry+delete":    "patch n/Machine, delete n/Machine; counted",
		"end grace":       "delete n/Pod; counted",
		"override":        "patch n/Machine, delete n/Machine; counted",
		"empty":           "update Namespace/finalize; counted",
		"finalize":        "update Namespace/finalize, patch Namespace; counted",
		"repair":          "update Namespace/finalize; counted",
		"repair vanished": "create Namespace, delete Namespace; counted",
		"repair remade":   "delete Namespace; counted",
		"clean":           "; counted",
	} {
		var got string
		policy := gate.Policy(func(_ context.Context, rights []gate.Right, counted bool) *gate.Denial {
			got += spell(rights) + lo.Ternary(counted, "; counted", "")
			return nil
		})
		policy.Admit(t.Context(), changes(t, strings.Split(made, "+")...))
		if got != want {
			t.Errorf("%s: asked for %q, want %q", made, got, want)
		}
	}
}

func TestOnlyAMissingRightLetsTheRestGoOn(t *testing.T) {
	made := changes(t, "release", "namesake", "delete")
	for name, tc := range map[string]struct {
		reason, verb string
		admitted     int
	}{
		"nothing is denied": {v1alpha1.HeldNotPermitted, "create", 3},
		"a missing right":   {v1alpha1.HeldNotPermitted, "delete", 2},
		"a full budget":     {v1alpha1.HeldBudgetExhausted, "delete", 0},
	} {
		denial := gate.Denial{Reason: tc.reason}
		policy := gate.Policy(func(_ context.Context, rights []gate.Right, _ bool) *gate.Denial {
			return lo.Ternary(strings.Contains(spell(rights), tc.verb), &denial, nil)
		})
		var want gate.Verdict
		want.Admitted = append(want.Admitted, made[:tc.admitted]...)
		if rest := made[tc.admitted:]; len(rest) > 0 {
			want.Withheld = []gate.Withheld{{Denial: denial, Changes: rest}}
		}
		if got := policy.Admit(t.Context(), made); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: admitted %d, withheld %+v", name, len(got.Admitted), got.Withheld)
		}
	}
}

func TestHeldSaysWhatWouldBeDone(t *testing.T) {
	if c := gate.Held(nil); c.Type != v1alpha1.ConditionHeld || c.Status != metav1.ConditionFalse {
		t.Errorf("with nothing withheld, the condition is %+v", c)
	}
	// A comma parts the decisions, and a plus the changes of one.
	for made, would := range map[string]string{
		"leak":             "release 1 finalizer (ProviderFailed), which may leave 1 VM",
		"release+namesake": "release 2 finalizers (Gone)",
		"delete+force":     "delete 1 object and release 1 finalizer (Forced)",
		"override":         "override the guard on Machine n/m and delete 1 object",
		"empty":            "empty and finalize Namespace n",
		"repair":           "repair Namespace n",
		"stop":             "switch HyperShift's clean-up off",
		"clean,release":    "remove the workload cluster's cloud resources; would release 1 finalizer (Gone)",
		"request,request":  "remove the workload cluster's cloud resources",
	} {
		var withheld []gate.Withheld
		for decision := range strings.SplitSeq(made, ",") {
			denial := gate.Denial{Reason: v1alpha1.HeldNoPolicy, Message: "no policy"}
			withheld = append(withheld, gate.Withheld{Denial: denial, Changes: changes(t, strings.Split(decision, "+")...)})
		}
		c := gate.Held(withheld)
		if c.Status != metav1.ConditionTrue || c.Reason != v1alpha1.HeldNoPolicy || c.Message != "no policy; would "+would {
			t.Errorf("%s: the condition is %+v", made, c)
		}
	}
}
