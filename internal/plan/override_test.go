package plan_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
)

// guarding makes the guard refuse an object's delete for the sake of a user, given as "Kind.group namespace/name".
func guarding(name, user string) option {
	return func(w *world) { w.guarded = lo.Assign(w.guarded, map[string]string{name: user}) }
}

// admission is the guard's answer to a delete. The object may be nil.
func (w *world) admission(o *snapshot.Object) error {
	if o == nil || w.guarded[nameOf(o)] == "" || w.find(nameOf(o)).Annotations[v1alpha1.AllowDeleteAnnotation] == "true" {
		return nil
	}
	kind, user, _ := strings.Cut(w.guarded[nameOf(o)], " ")
	short, _, _ := strings.Cut(kind, ".")
	subject := lo.Ternary(o.Kind == snapshot.Namespace, "namespace", "credentials")
	return fmt.Errorf("ValidatingAdmissionPolicy 'teardown-guard-%s-%s' with binding 'b' denied request: %s %s uses this %s. "+
		"To delete it anyway, first run: kubectl annotate things %s -n %s teardown.dev/allow-delete=true",
		subject, strings.ToLower(kind), short, user, o.Kind.Kind, o.Name, lo.CoalesceOrEmpty(o.Namespace, "none"))
}

// deletedBy returns the object of a write that is one delete, or nil.
func deletedBy(write plan.Write) *snapshot.Object {
	switch write := write.(type) {
	case plan.DeleteTarget:
		return write.Target
	case plan.Delete:
		return write.Object
	case plan.DeleteSecret:
		return write.Secret
	case plan.RepairNamespace:
		return write.Namespace
	}
	return nil
}

func overriddenTo(name, value string) option {
	return given(annotate(name, v1alpha1.AllowDeleteAnnotation, value), annotate(name, v1alpha1.OverriddenAnnotation, value))
}

// change makes a write with its override.
func (w *world) change(c plan.Change, _ int) error {
	if c.Override == nil {
		return w.apply(c.Write)
	}
	o := c.Override.Object
	if c.Override.Withdraw {
		w.trace = append(w.trace, "Withdraw")
		overriddenTo(nameOf(o), "")(w)
		return w.apply(c.Write)
	}
	if !slices.ContainsFunc(w.record().Status.Overrides, func(r v1alpha1.RecordedOverride) bool { return r.Object.UID == o.UID }) {
		w.t.Errorf("the override on %s comes before the record names it", o)
	}
	w.trace = append(w.trace, "Override")
	overriddenTo(nameOf(o), "true")(w)
	err := w.apply(c.Write)
	if err != nil {
		overriddenTo(nameOf(o), "")(w)
	}
	return err
}

func overridden(names ...string) check {
	return equal("overridden", strings.Join(names, " "), func(w *world) string {
		return strings.Join(lo.Map(w.result.Overridden, func(r v1alpha1.Ref, _ int) string { return r.Kind + "/" + r.Name }), " ")
	})
}

const (
	openStack = "OpenStackCluster.infrastructure.cluster.x-k8s.io"
	login     = "Secret/login"
	refused   = "Delete Secret/login!, "
	overrode  = "Override, Delete Secret/login, "
)

func TestForceOverridesTheGuardOnlyForWhatGoesAnyway(t *testing.T) {
	const (
		tree    = "Cluster n/c {age: 1h}\nSecret n/login {owners: [Cluster/c]}"
		other   = openStack + " n/other {%sspec: {identityRef: {name: login}}}"
		release = "Release Cluster/c (Forced), Gone"
	)
	guard := guarding(login, "Cluster.cluster.x-k8s.io n/c")
	kept := func(why string, options ...option) row {
		return given(guard, given(options...)).want(refused+refused+release, says(why), overridden(), failures(1), clean(false))
	}
	table(t, given(objects(tree), force), rows{
		"no guard, no override":        given().want("Delete Secret/login, "+release, overridden()),
		"for the target's own sake":    given(guard).want(refused+overrode+release, overridden(login), failures(0), says("overrode the guard")),
		"as it was shown":              given(guard, reviewed).want(refused + overrode + release),
		"for a user that has gone":     given(guarding(login, openStack+" n/gone")).want(refused + overrode + release),
		"not under a policy's denial":  given(guard, controller(time.Minute), after("Delete", deny)).want(refused+"Following", overridden()),
		"not for another's refusal":    given(fail("Delete")).want(refused+release, overridden()),
		"not for a protected cluster":  kept("is marked", annotate("Cluster/c", v1alpha1.ProtectAnnotation, "true")),
		"not against a person's word":  kept("someone else", annotate(login, v1alpha1.AllowDeleteAnnotation, "false")),
		"not for a second, live user":  kept("n/other needs it", put(fmt.Sprintf(other, ""))),
		"not for one that must finish": kept("n/other needs it", put(fmt.Sprintf(other, "age: 1m, "))),
		"not for a user by a link that only the guard knows": kept("Widget n/w needs it",
			put("Widget.example.test n/w"), guarding(login, "Widget.example.test n/w")),
		"not if users cannot be read": given(guard, put(fmt.Sprintf(other, "")), after("Delete", forbid("OpenStackCluster"))).want(refused+"Failed", overridden()),
		"one whose delete fails is no success": given(guard, after("Delete", fail("Delete"))).
			want(refused+"Override, "+refused+release, overridden(), failures(1)),
		"a killed run's is judged afresh": given(guard, overriddenTo(login, "true")).want("Withdraw, " + refused + overrode + release),
		"nor against a word given since a kill": kept("someone else",
			overriddenTo(login, "true"), annotate(login, v1alpha1.AllowDeleteAnnotation, "false")),
		"a person's is left alone": given(guard, annotate(login, v1alpha1.AllowDeleteAnnotation, "true")).want("Delete Secret/login, "+release, overridden()),
	})
}

func TestANamespaceIsEmptiedAndRepairedPastTheGuard(t *testing.T) {
	const identity = "OpenStackClusterIdentity.infrastructure.cluster.x-k8s.io id"
	emptied := given(objects("Namespace n {age: 1h}\nSecret n/login\n"+identity+" {spec: {secretRef: {name: login, namespace: 'n'}}}"), guarding(login, identity), force)
	finishing := put(openStack + " m/other {age: 1m, spec: {identityRef: {type: ClusterIdentity, name: id}}}")
	kept := "Empty, " + strings.Repeat(refused, 3) + "Empty, Empty, StillThere"
	table(t, emptied, rows{
		"an identity that nothing uses":          given().want("Empty, "+overrode+"Empty, Finalize, Gone", overridden(login), failures(0)),
		"as it was shown":                        given(reviewed).want("Empty, " + overrode + "Empty, Finalize, Gone"),
		"not one that a cluster needs to finish": given(finishing).want(kept, says("m/other needs it"), overridden()),
		"nor if only the guard knows the link":   given(finishing, put(identity)).want(kept, says("m/other needs it")),
	})
	const remade = "Namespace n {annotations: {teardown.dev/recreated-to-delete: 'true'}}\nCluster n/c {age: 1h}"
	table(t, given(objects(remade), guarding("Namespace/n", "Cluster.cluster.x-k8s.io n/c")), rows{
		"a repair":                given(after("Override", interrupt)).want("Repair!, Override, Repair, Interrupted"),
		"not with a live cluster": given(put("Cluster n/c")).want("Refused"),
	})
}

func TestInfraOverridesTheGuardForItsOwnSecrets(t *testing.T) {
	const first, last = "RemoveInfra h-i, Delete Secret/made!, ", "Override, Delete Secret/made, Release HostedCluster/h (Gone), Gone"
	table(t, given(unwound, infra, put(madeSecret)), rows{
		"that its cluster names": given(guarding("Secret/made", "HostedCluster.hypershift.openshift.io c/h")).want(first+last, overridden("Secret/made")),
		"not one that another uses": given(put("Widget.example.test c/w"), guarding("Secret/made", "Widget.example.test c/w")).
			want(first+"Delete Secret/made!, Failed", says("Widget c/w needs it")),
	})
}

func TestTheGuardsRefusalOfDestroysTargetStands(t *testing.T) {
	const wayOut = "first run: kubectl annotate secret/login -n n teardown.dev/allow-delete=true"
	marked := errors.New("ValidatingAdmissionPolicy 'teardown-guard-protect-hostedcluster.hypershift.openshift.io' with binding 'b' denied request: " +
		"HostedCluster c/h is marked teardown.dev/protect.")
	table(t, given(objects("Secret n/login"), destroy, guarding(login, "Widget.example.test n/w")), rows{
		"with the way out":       given().want(refused+"Refused", says("Widget n/w uses this Secret"), says(wayOut)),
		"also with force":        given(force).want(refused + "Refused"),
		"until a person allows":  given(annotate(login, v1alpha1.AllowDeleteAnnotation, "true")).want("Delete Secret/login, Gone"),
		"after a killed run's":   given(overriddenTo(login, "true")).want("Withdraw, " + refused + "Refused"),
		"before any preparation": given(destroyed, infra, failWith("TryDelete", marked)).want("TryDelete!, Refused", says("is marked")),
	})
}
