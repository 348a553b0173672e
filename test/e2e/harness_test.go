package e2e_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/provider"
)

// Other tests rest on this: what changes in a Static cluster is the product's doing, and a change is noticed.
func TestDeadControllersDoNothingUntilRevived(t *testing.T) {
	t.Parallel()
	c := env.Hosted(t, quick(fixture.Spec{Machines: 2, Static: true, Provider: forbidden}))
	c.MarkDeleting(t)
	env.WaitCondition(t, c.InfraMachines[1], "Ready", "DeletionFailed")
	encoded, err := json.Marshal(env.Get(t, c.Machines[0]))
	fixture.Must(t, err)
	if size := len(encoded); size < 6000 || size > 8500 {
		t.Errorf("a Machine is %d bytes, want about 7 kB", size)
	}

	c.SetProvider(provider.Behaviour{})
	env.RemoveFinalizer(t, c.InfraMachines[0], kinds.ProviderFinalizer(c.InfraMachines[0].Kind))
	memory := env.Remember(t, slices.DeleteFunc(c.Objects(), func(r fixture.Ref) bool { return r == c.InfraMachines[0] })...)
	time.Sleep(1500 * time.Millisecond) // longer than a controller's longest back-off
	memory.AssertUntouched(t)

	env.Annotate(t, c.Machines[1], "touched", "yes")
	if fixture.Try(memory.AssertUntouched) == nil {
		t.Error("AssertUntouched missed a write")
	}
	c.Revive(t)
	env.WaitGone(t, c.Target)
}
