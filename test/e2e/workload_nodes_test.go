package e2e_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
)

func TestTheNodeIsLeftWithoutUsAndRemovedWithUs(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := plain(t, fixture.Spec{Guest: w.Env, Machines: 3})
	without, with, bystander := s.Nodes[0], s.Nodes[1], s.Nodes[2]
	// A paused MachineSet replaces no Machine.
	env.Annotate(t, s.MachineSet, "cluster.x-k8s.io/paused", "")

	env.Delete(t, s.Machines[0])
	env.WaitGone(t, s.Machines[0])
	w.wantLive(without)

	labels := map[string]string{"app": "quorum"}
	pod := w.add(fixture.Object{
		Kind: podKind, Namespace: "default", Name: env.Name("pod"), Labels: labels,
		Spec:   fixture.M{"nodeName": with.Name, "terminationGracePeriodSeconds": 0, "containers": []fixture.M{{"name": "c", "image": "none"}}},
		Status: fixture.M{"phase": "Running", "conditions": []fixture.M{{"type": "Ready", "status": "True"}}},
	})
	budget := w.add(fixture.Object{
		Kind: budgetKind, Namespace: "default", Name: pod.Name,
		Spec: fixture.M{"minAvailable": 1, "selector": fixture.M{"matchLabels": labels}}, Status: fixture.M{"observedGeneration": 1},
	})
	destroy := "destroy machine/" + s.Machines[1].Name + " -n " + s.Namespace + " --yes"
	s.run(destroy+" --grace-period 5s").Expect(3, pod.Name)
	w.wantLive(pod)
	if standin.Deleting(env.Get(t, s.Machines[1])) {
		t.Error("the Machine was deleted although its drain was blocked")
	}
	w.Delete(t, budget)
	s.run(destroy).Expect(0)
	w.AssertGone(t, pod, with)
	env.AssertGone(t, s.Machines[1])

	// A Node that is Ready stays, and so does a dead one that a Machine claims.
	s.run("nodes TARGET --prune --yes").Expect(0, "No Node has lost its Machine")
	for _, node := range []fixture.Ref{without, bystander} {
		w.SetCondition(t, node, standin.Condition{Type: "Ready", Status: "Unknown"})
	}
	s.run("nodes TARGET").Expect(0, without.Name, "Orphaned")
	s.run("nodes TARGET --prune").Expect(1, "no terminal")
	s.run("nodes TARGET --prune --dry-run").Expect(0)
	w.wantLive(without)
	s.run("nodes TARGET --prune --yes").Expect(0, "Deleted")
	w.AssertGone(t, without)
	w.wantLive(bystander)
}

func TestAKilledRunsNodeIsDeletedByTheNext(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := plain(t, fixture.Spec{Guest: w.Env, Machines: 2})
	env.Annotate(t, s.MachineSet, "cluster.x-k8s.io/paused", "")
	killed := func(machine fixture.Ref) (again string) {
		const hold = "example.com/hold"
		env.AddFinalizer(t, machine, hold)
		line := "destroy machine/" + machine.Name + " -n " + s.Namespace + " --yes"
		run := s.start(line)
		run.WaitFor("deleted Machine")
		run.Kill()
		run.Wait()
		env.RemoveFinalizer(t, machine, hold)
		env.WaitGone(t, machine)
		return line
	}

	again := killed(s.Machines[0])
	s.run(again+" --dry-run").Expect(0, "delete its Node")
	w.wantLive(s.Nodes[0])
	s.run(again).Expect(0, "deleted Node")
	w.AssertGone(t, s.Nodes[0])

	// A cloud reuses names, and with them provider ids.
	again = killed(s.Machines[1])
	old := w.Get(t, s.Nodes[1])
	w.Delete(t, s.Nodes[1])
	time.Sleep(2 * time.Second) // timestamps count whole seconds
	spec, _ := old.Object["spec"].(fixture.M)
	namesake := w.add(fixture.Object{Kind: s.Nodes[1].Kind, Name: old.GetName(), Annotations: old.GetAnnotations(), Spec: spec})
	s.run(again).Expect(0, "made after the Machine was last seen")
	w.wantLive(namesake)
}
