package e2e_test

import (
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

func TestForceWithEveryControllerDead(t *testing.T) {
	t.Parallel()
	dead := func(platform kinds.Platform) fixture.Spec {
		_, private := kinds.PrivateLinks[platform]
		return fixture.Spec{Platform: platform, Machines: 1, Static: true, PrivateLink: private, ClusterRoles: true}
	}
	neighbour := env.Hosted(t, dead(kinds.Azure)).Remember(t)
	t.Cleanup(func() { neighbour.AssertUntouched(t) })
	for i, platform := range kinds.Platforms {
		verb := []string{"finish", "destroy"}[i%2]
		t.Run(string(platform)+"/"+verb, func(t *testing.T) {
			t.Parallel()
			c := env.Hosted(t, dead(platform))
			if verb == "finish" {
				c.MarkDeleting(t)
			}
			user := product.New(t, env.Kubeconfig)
			user.Run(on(verb, c.Target, atOnce...)...).Expect(0)
			c.WaitGone(t)

			leaks := leakedIDs(user)
			for _, id := range c.Resources() {
				// OpenStack knows a server by the bare id in its providerID.
				if !slices.Contains(leaks, strings.TrimPrefix(id, "openstack:///")) {
					t.Errorf("%s is not among the leaks %v", id, leaks)
				}
			}
			assertLeafFirst(t, c, recordOf(t, user, c).Status.Releases)
		})
	}
}

func assertLeafFirst(t *testing.T, c *fixture.Cluster, releases []v1alpha1.RecordedRelease) {
	t.Helper()
	at := map[types.UID]int{}
	for i, release := range releases {
		at[release.Object.UID] = i + 1
	}
	last := 0
	for _, layer := range [][]fixture.Ref{c.Leaves(), c.Machines, {c.MachineSet}, {c.MachineDeployment}, {c.CAPICluster}, {c.Target}} {
		before := last
		for _, ref := range layer {
			if ref.UID != "" && at[ref.UID] <= before {
				t.Errorf("%s was released at step %d, and what is beneath it at %d", ref, at[ref.UID], before)
			}
			last = max(last, at[ref.UID])
		}
	}
}

func TestForceLetsRunningControllersFinish(t *testing.T) {
	t.Parallel()
	c := stuck(t, fixture.Spec{Machines: 2, Provider: silent})
	user := product.New(t, env.Kubeconfig)
	user.Run(on("finish", c.Target, "--yes")...).Expect(3, "2 AzureMachines", "still there")

	out := user.Run(on("finish", c.Target, "--yes", "--force", "-o", "json")...).Expect(0)
	equal(t, "released", result(t, out).Released, released{v1alpha1.GroundsForced: 2})
	env.AssertGone(t, c.Target)
}
