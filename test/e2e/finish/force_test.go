package finish_test

import (
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

func TestForceWithEveryControllerDead(t *testing.T) {
	t.Parallel()
	for _, platform := range kinds.Platforms {
		for _, verb := range []string{"finish", "destroy"} {
			t.Run(string(platform)+"/"+verb, func(t *testing.T) {
				t.Parallel()
				_, private := kinds.PrivateLinks[platform]
				spec := fixture.Spec{Platform: platform, Static: true, PrivateLink: private, ClusterRoles: true}
				if platform.HasMachines() {
					spec.Machines = 2
				}
				c, neighbour := env.Hosted(t, spec), env.Hosted(t, spec).Remember(t)
				if verb == "finish" {
					c.MarkDeleting(t)
				}
				user := product.New(t, env.Kubeconfig)
				user.Run(on(verb, c, "--yes", "--force", "--grace-period=0", "--settle=0")...).Expect(0)
				c.WaitGone(t)
				neighbour.AssertUntouched(t)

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
	user.Run(on("finish", c, "--yes")...).Expect(3, "2 AzureMachines", "still there")

	out := user.Run(on("finish", c, "--yes", "--force", "-o", "json")...).Expect(0)
	equal(t, "released", result(t, out).Released, released{v1alpha1.GroundsForced: 2})
	c.WaitGone(t)
}

func TestInterruptForcesNothing(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		c := env.Hosted(t, fixture.Spec{Machines: 1, Provider: silent})
		c.Delete(t)
		c.WaitStuck(t)
		user, writes := audited(t)
		run := user.Start(on("finish", c, "--yes", "--force")...)
		run.WaitFor("waiting")
		run.Signal(signal)
		run.Wait().Expect(1, "interrupted")
		equal(t, "writes", len(writes()), 0)

		c.Age(t, time.Hour)
		user.Run(on("finish", c, "--yes", "--force")...).Expect(0)
		c.WaitGone(t)
	}
}

func TestForceSparesASharedNamespace(t *testing.T) {
	t.Parallel()
	force := []string{"--yes", "--force", "--grace-period=0", "--settle=0"}
	t.Run("skip-delete", func(t *testing.T) {
		t.Parallel()
		c := env.Hosted(t, fixture.Spec{
			Machines: 1, Static: true, Annotations: map[string]string{kinds.H + "skip-delete-hosted-controlplane-namespace": "true"},
		})
		namespace := env.Remember(t, c.ControlPlaneNamespace)
		product.New(t, env.Kubeconfig).Run(on("destroy", c, force...)...).Expect(0)
		env.AssertGone(t, c.Target, c.InfraMachines[0], c.HostedControlPlane)
		namespace.AssertUntouched(t)
	})
	t.Run("another cluster maps to it", func(t *testing.T) {
		t.Parallel()
		team := env.Name("team")
		c := env.Hosted(t, fixture.Spec{Namespace: team, Name: "a-b", Machines: 1, Static: true})
		env.EnsureNamespace(t, team+"-a")
		spec := env.Get(t, c.Target).Object["spec"].(fixture.M)
		spec["infraID"] = "other"
		other := env.Create(t, fixture.Object{Kind: kinds.HostedCluster, Namespace: team + "-a", Name: "b", Spec: spec})
		shared := env.Remember(t, c.ControlPlaneNamespace, other)
		product.New(t, env.Kubeconfig).Run(on("destroy", c, force...)...).Expect(0)
		env.AssertGone(t, c.Target, c.InfraMachines[0])
		shared.AssertUntouched(t)
	})
}

func TestForceReleasesALeftoverDestroyFinalizerLast(t *testing.T) {
	t.Parallel()
	c := env.Hosted(t, fixture.Spec{Machines: 1})
	env.AddFinalizer(t, c.Target, kinds.DestroyFinalizer)
	c.Delete(t)
	env.WaitGone(t, c.ControlPlaneNamespace)
	c.Age(t, time.Hour)
	user := product.New(t, env.Kubeconfig)
	user.Run(on("finish", c, "--yes")...).Expect(3)
	user.Run(on("finish", c, "--yes", "--force", "--fail-on-leaks")...).Expect(4, "infrastructure was left")
	c.WaitGone(t)
}
