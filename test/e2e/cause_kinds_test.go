package e2e_test

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

func newClaim(t *testing.T, namespace string) fixture.Ref {
	t.Helper()
	return env.Create(t, fixture.Object{Kind: kinds.Claim, Namespace: namespace, Name: env.Name("data"), Spec: fixture.M{
		"accessModes": []string{"ReadWriteOnce"}, "resources": fixture.M{"requests": fixture.M{"storage": "1Gi"}},
	}})
}

func newPod(t *testing.T, namespace, node string, claims ...fixture.Ref) fixture.Ref {
	t.Helper()
	var volumes []fixture.M
	for _, claim := range claims {
		volumes = append(volumes, fixture.M{"name": claim.Name, "persistentVolumeClaim": fixture.M{"claimName": claim.Name}})
	}
	return env.Create(t, fixture.Object{Kind: podKind, Namespace: namespace, Name: env.Name("db"), Spec: fixture.M{
		"nodeName": node, "volumes": volumes, "terminationGracePeriodSeconds": 1, "containers": []fixture.M{{"name": "db", "image": "db"}},
	}})
}

func newNode(t *testing.T, ready string) string {
	t.Helper()
	return env.Create(t, fixture.Object{Kind: kinds.Node, Name: env.Name("node"), Status: fixture.M{
		"conditions": []fixture.M{{"type": "Ready", "status": ready}},
	}}).Name
}

func TestClaimInUse(t *testing.T) {
	t.Parallel()
	ns, me := newNamespace(t), newEngineer(t)
	claim, unused := newClaim(t, ns.Name), newClaim(t, ns.Name)
	pod := newPod(t, ns.Name, newNode(t, "True"), claim)
	me.run("explain", claim).Expect(0, "InUse", pod.Name)
	me.run("explain", unused).Expect(0, "Nothing was found")
	me.run("destroy", unused, "--yes").Expect(0, "clean")
	me.run("destroy", claim, "--yes").Expect(1, "in use by", pod.Name)
	assertLive(t, claim)
	env.Delete(t, claim)
	age(t, ns.Name)
	b := me.blocker(claim, claim, v1alpha1.CauseInUse)
	assertLive(t, pod)

	// There is no kubelet to confirm that the Pod stopped.
	me.paste(b.Remedy.Command + " --grace-period=0 --force")
	env.WaitGone(t, claim)
}

func TestForceReleasesAClaimOnlyOnceItsPodHasFinished(t *testing.T) {
	t.Parallel()
	ns, me := newNamespace(t), newEngineer(t)
	claim := newClaim(t, ns.Name)
	pod := newPod(t, ns.Name, newNode(t, "True"), claim)
	env.AddFinalizer(t, claim, foreignFinalizer)
	env.Delete(t, claim)
	age(t, ns.Name)
	if out := me.run("explain", claim).Expect(0, "cannot end this", pod.Name); strings.Contains(out.Stdout, "finish") {
		t.Errorf("explain offers a command that could do nothing\n%s", out)
	}
	me.run("finish", claim, "--force", "--dry-run").Expect(0, "withheld", pod.Name)
	me.force("finish", claim).Expect(3, "withheld", pod.Name)
	env.AssertHeld(t, "kubernetes.io/pvc-protection", claim)

	env.EditStatus(t, pod, func(o *standin.Object) { standin.Set(o, "Succeeded", "status", "phase") })
	me.force("finish", claim).Expect(0, "Forced")
	env.AssertGone(t, claim)
	assertLive(t, pod)
}

func TestPodOnADeadNode(t *testing.T) {
	t.Parallel()
	ns, me := newNamespace(t), newEngineer(t)
	pod, twin := newPod(t, ns.Name, newNode(t, "Unknown")), newPod(t, ns.Name, newNode(t, "True"))
	env.Delete(t, pod, twin)
	age(t, ns.Name)
	me.blocker(pod, pod, v1alpha1.CauseNodeUnreachable)
	me.blocker(twin, twin, v1alpha1.CauseUnknown)

	me.run("finish", pod, "--yes").Expect(3, "NodeUnreachable")
	me.run("finish", pod, "--force", "--dry-run").Expect(0)
	env.Get(t, pod)
	me.force("finish", pod).Expect(0)
	env.AssertGone(t, pod)
	env.Get(t, twin)
}

func TestUnknownCustomResource(t *testing.T) {
	t.Parallel()
	kind, _ := newKind(t, "shop")
	ns, me := newNamespace(t), newEngineer(t)
	widget, neighbour := held(t, kind, ns.Name), held(t, kind, ns.Name)
	part := env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: ns.Name, Name: "part", Controller: widget, Finalizers: []string{foreignFinalizer}})
	me.run("finish", widget, "--yes", "--force").Expect(1, "never starts a deletion")
	assertLive(t, widget)

	me.run("destroy", widget, "--yes", "--grace-period=1").Expect(3, foreignFinalizer)
	age(t, ns.Name)
	me.blocker(widget, widget, v1alpha1.CauseControllerAbsent)
	operator := env.Get(t, fixture.Operator)
	env.SetAvailable(t, env.Create(t, fixture.Object{
		Kind: kinds.Deployment, Namespace: ns.Name, Name: strings.TrimSuffix(kind.Group, ".example.com") + "-operator",
		Fields: fixture.M{"spec": operator.Object["spec"]},
	}), true)
	me.blocker(widget, widget, v1alpha1.CauseUnknown)
	me.force("finish", widget).Expect(0, "2 Forced", "is not known")
	env.AssertGone(t, part, widget)
	assertLive(t, neighbour)
}

func TestNamespace(t *testing.T) {
	t.Parallel()
	kind, _ := newKind(t, "farm")
	ns, plain, me := newNamespace(t), newNamespace(t), newEngineer(t)
	widget := held(t, kind, ns.Name)
	for _, in := range []fixture.Ref{ns, plain} {
		env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: in.Name, Name: "settings"})
	}
	me.run("destroy", plain, "--yes").Expect(0, "clean")

	me.run("destroy", ns, "--yes", "--grace-period=1").Expect(3)
	env.WaitDeleting(t, widget)
	age(t, ns.Name)
	me.blocker(ns, widget, v1alpha1.CauseControllerAbsent)
	me.run("finish", ns, "--force", "--dry-run").Expect(0, foreignFinalizer)
	me.force("finish", ns).Expect(0)
	assertNothingStored(t, ns.Name)
}

// A kind that vanishes fails the lists of a run that is emptying a namespace, so it runs alone.
func TestDefinition(t *testing.T) {
	kind, crd := newKind(t, "farm")
	ns, me := newNamespace(t), newEngineer(t)
	widget, neighbour := held(t, kind, ns.Name), held(t, kinds.ConfigMap, ns.Name)
	me.run("destroy", crd, "--dry-run").Expect(0, "1 Widget")
	me.run("destroy", crd, "--yes", "--grace-period=1").Expect(3)
	env.WaitDeleting(t, widget)
	age(t, kind.Group)
	me.blocker(crd, widget, v1alpha1.CauseControllerAbsent)

	me.force("finish", crd).Expect(0)
	// The API server removes the group's APIService in its own time.
	env.WaitGone(t, fixture.Ref{Kind: apiServiceKind, Name: kind.Version + "." + kind.Group})
	assertNothingStored(t, kind.Group)
	assertLive(t, neighbour)
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	c := env.Hosted(t, fixture.Spec{Platform: kinds.GCP, Namespace: env.Name("tenant"), Machines: 1, Static: true})
	before, me := c.Remember(t), newEngineer(t)
	namespace := func(name string) fixture.Ref { return fixture.Ref{Kind: kinds.Namespace, Name: name} }
	for target, want := range map[fixture.Ref]string{
		namespace("kube-system"): "system namespace",
		namespace("hypershift"):  "system namespace",
		namespace(c.Namespace):   "which is live",
		c.ControlPlaneNamespace:  "which is live",
		c.HostedControlPlane:     "which is live",
		c.CAPICluster:            "which is live",
		{Kind: crdKind, Name: "gcpmachines." + c.InfraMachines[0].Kind.Group}: "which is live",
	} {
		me.force("destroy", target).Expect(1, want)
		assertLive(t, target)
	}
	before.AssertUntouched(t)
}
