package e2e_test

import (
	"testing"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

func TestInTmuxFinishAsks(t *testing.T) {
	t.Parallel()
	c, user := stuck(t, refused(2)), product.New(t, env.Kubeconfig)
	run(t, user.WithStdin("y\n"), on("finish", c.Target)...).Expect(1, "no terminal", "--yes", "--dry-run")

	for _, key := range []string{"Enter", "C-c", "C-d"} {
		w := open(t, user, 120, on("finish", c.Target)...)
		w.await("Context test ("+env.Config.Host+")", c.Target.String(), "may leave 2 VMs, 2 NICs and 2 disks", "[y/N]")
		w.tmux("send-keys", key)
		w.await("nothing was changed", "[exit 1]")
	}
	env.AssertHeld(t, machineFinalizer, c.InfraMachines...)

	w := open(t, user, 120, on("finish", c.Target)...)
	w.await("[y/N]")
	w.enter("y")
	assertLacks(t, w.await("is gone", "teardown leaks", "[exit 0]"), "clean.")
	env.AssertGone(t, c.Target)
}

func TestInTmuxDestroyWantsTheName(t *testing.T) {
	t.Parallel()
	c, user := env.Plain(t, fixture.Spec{Machines: 1}), product.New(t, env.Kubeconfig)
	w := open(t, user, 120, on("destroy", c.Target)...)
	w.await(c.Target.String()+" is live", "Type its name")
	w.enter("y")
	w.await("[exit 1]")
	assertLive(t, c.Target)

	w = open(t, user, 120, on("destroy", c.Target)...)
	w.await("Type its name")
	w.enter(c.Name)
	w.await("is gone", "[exit 0]")
	env.AssertGone(t, c.Target)
}

func TestInTmuxConsentDoesNotPassToANamesake(t *testing.T) {
	t.Parallel()
	object := heldSettings(t)
	w := open(t, product.New(t, env.Kubeconfig), 120, on("destroy", object)...)
	w.await("[y/N]")
	env.RemoveFinalizer(t, object, foreignFinalizer)
	env.Delete(t, object)
	namesake := env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: object.Namespace, Name: object.Name})
	w.enter("y")
	w.await("another object", "[exit 1]")
	assertLive(t, namesake)
}

func TestInTmuxAYesCoversOnlyWhatWasShown(t *testing.T) {
	t.Parallel()
	object, user := heldSettings(t), product.New(t, env.Kubeconfig)
	w := open(t, user, 200, on("destroy", object, impatient...)...)
	w.await("[y/N]")
	env.AddFinalizer(t, object, "example.com/backup")
	w.enter("y")
	w.await("is not in the plan", "[exit 3]")
	env.AssertHeld(t, "example.com/backup", object)

	w = open(t, user, 200, on("destroy", object, impatient...)...)
	w.await("example.com/backup", "[y/N]")
	w.enter("y")
	w.await("is gone", "[exit 0]")
}
