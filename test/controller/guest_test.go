package controller_test

import (
	"testing"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
)

func nodesArePruned(t *testing.T, guest *fixture.Env) {
	t.Parallel()
	r := install(t, "rbac.guestAccess=true", scraping)
	policy := r.policy("mode: Observe, pruneNodes: true")
	// Cluster API deletes no Node of a cluster that has no control plane Machine.
	c := env.Plain(t, r.ours(fixture.Spec{Platform: kinds.AWS, Machines: 3, Guest: guest}))
	p := r.start()
	p.WaitFor("Starting workers")

	scale := func(replicas int) (gone, staying []fixture.Ref) {
		r.set(c.MachineDeployment, int64(replicas), "spec", "replicas")
		fixture.WaitUntil(t, "the MachineSet has shrunk", func() bool { return len(env.List(t, kinds.Machine, c.CAPINamespace)) == replicas })
		for i, machine := range c.Machines {
			if env.Find(t, machine) != nil {
				staying = append(staying, c.Nodes[i])
			} else if guest.Find(t, c.Nodes[i]) != nil {
				gone = append(gone, c.Nodes[i])
			}
		}
		return gone, staying
	}
	die := func(node fixture.Ref) {
		guest.SetCondition(t, node, standin.Condition{Type: "Ready", Status: "Unknown", Reason: "NodeStatusUnknown"})
	}

	gone, _ := scale(2)
	die(gone[0])
	r.awaitEvent(c.Target, "NodesHeld", "would prune 1 Node: "+gone[0].Name)
	guest.Get(t, gone[0])
	r.set(policy, "Enforce", "spec", "mode")
	guest.WaitGone(t, gone...)

	// The kubelet is missed only some time after its Machine has gone.
	gone, staying := scale(1)
	die(staying[0])
	looks := func() (n int) {
		for _, request := range r.requests() {
			if request.Resource == "machines" && request.Namespace == c.CAPINamespace {
				n++
			}
		}
		return n
	}
	before := looks()
	fixture.WaitUntil(t, "the controller has looked twice", func() bool { return looks() >= before+2 })
	guest.Get(t, gone[0])
	die(gone[0])
	guest.WaitGone(t, gone...)
	guest.Get(t, staying[0])
	r.awaitMetrics(p, "teardown_nodes_pruned_total 2")
}

func TestGuestCleanupIsOffUnlessSet(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing, "rbac.guestAccess=true", "rbac.guestCleanup=true")
	r.policy("mode: Enforce, guestCleanup: true, selector: {matchLabels: {clean: 'yes'}}")
	r.policy("mode: Enforce, selector: {matchLabels: {clean: 'no'}}")
	cleaned := r.hosted(fixture.Spec{Machines: 1, Provider: forbidden, Labels: map[string]string{"clean": "yes"}})
	spared := r.hosted(fixture.Spec{Machines: 1, Provider: forbidden, Labels: map[string]string{"clean": "no"}})
	declined := r.hosted(fixture.Spec{
		Machines: 1, Provider: forbidden, Labels: map[string]string{"clean": "yes"}, Annotations: map[string]string{hypershift.CleanupAnnotation: "false"},
	})
	r.start()
	env.Delete(t, cleaned.Target, spared.Target, declined.Target)

	asked := func(c *fixture.Cluster) bool {
		return env.Get(t, c.Target).GetAnnotations()[hypershift.CleanupAnnotation] == "true"
	}
	fixture.WaitUntil(t, "HyperShift has been asked to clean", func() bool { return asked(cleaned) })
	r.await(spared, "Held=False")
	if asked(spared) {
		t.Error("clean-up was asked for without a policy that says so")
	}
	r.await(declined, "Held=False")
	if asked(declined) {
		t.Error("a policy overrode the cluster's own annotation")
	}
	for _, request := range r.requests() {
		if request.Resource == "secrets" && request.Verb == "get" && request.Namespace == spared.CAPINamespace {
			t.Errorf("read %s for no reason", request.URI)
		}
	}
}
