package e2e_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	rbacv1 "k8s.io/api/rbac/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

const allClear = "Nothing was found that would block"

// forecastOf runs a command that diagnoses one target.
func forecastOf(user *product.User, code int, args ...string) v1alpha1.Forecast {
	var d v1alpha1.Diagnosis
	user.Run(append(args, "-o", "json")...).Expect(code).JSON(&d)
	return d.Deletions[0].Forecast
}

func TestCheckAgreesWithExplainDestroyAndItsSnapshot(t *testing.T) {
	t.Parallel()
	c, user := env.Plain(t, fixture.Spec{Machines: 1}), product.New(t, env.Kubeconfig)
	run(t, user, on("check", c.Target)...).Expect(0, allClear)
	env.Annotate(t, c.Machines[0], "pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup", "velero")

	for target, want := range map[fixture.Ref]struct {
		outlook v1alpha1.Outlook
		text    string
		// destroy is the exit code of its dry run.
		destroy int
	}{
		c.Target: {v1alpha1.OutlookWouldHang, "LifecycleHook", 0},
		{Kind: kinds.Namespace, Name: c.Namespace}: {v1alpha1.OutlookWouldBreak, "this would break:", 1},
	} {
		checked := forecastOf(user, 3, on("check", target)...)
		if checked.Outlook != want.outlook {
			t.Errorf("%s: the outlook is %s, want %s", target, checked.Outlook, want.outlook)
		}
		assertLacks(t, run(t, user, on("check", target)...).Expect(3, want.text).Stdout, allClear)
		run(t, user, on("destroy", target, "--dry-run")...).Expect(want.destroy, want.text)

		var p v1alpha1.Plan
		user.Run(on("destroy", target, "--dry-run", "-o", "json")...).Expect(want.destroy).JSON(&p)
		user.Run(on("snapshot", target, "-o", "capture.json")...).Expect(0)
		for from, got := range map[string]v1alpha1.Forecast{
			"explain":  forecastOf(user, 0, on("explain", target)...),
			"destroy":  p.Targets[0].Forecast,
			"snapshot": forecastOf(user, 3, "check", "-f", "capture.json"),
		} {
			if diff := cmp.Diff(checked, got); diff != "" {
				t.Errorf("%s (-check +%s):\n%s", target, from, diff)
			}
		}
	}
	assertLive(t, c.Objects()...)
}

func TestCheckSelectsEachLiveClusterOnce(t *testing.T) {
	t.Parallel()
	namespace, user := env.Name("tenant"), product.New(t, env.Kubeconfig)
	spec := fixture.Spec{Namespace: namespace, Labels: map[string]string{"team": namespace}}
	healthy, paused := env.Hosted(t, spec), env.Plain(t, spec)
	env.Edit(t, paused.Target, func(o *standin.Object) { standin.Set(o, true, "spec", "paused") })
	spec.Static = true
	env.Hosted(t, spec).MarkDeleting(t)

	const headline = "2 checked: 1 would hang, 1 clear; 1 already being deleted"
	run(t, user, "check", "--all", "-n", namespace).Expect(3, headline, "HostedCluster/"+healthy.Name, "1 Paused", "teardown check cluster")
	run(t, user, "check", "hc", "-l", "team="+namespace, "-A").Expect(0, "1 checked: 1 clear")
	run(t, user, "check", "-n", namespace, "--cause", "Paused").Expect(3, "1 more not selected")
	run(t, user, "check", "--all", "-n", healthy.CAPINamespace).Expect(0, "0 checked")
	run(t, user, "check", "--all", "-n", namespace+"x").Expect(0, "0 checked", "does not exist")
	run(t, user, "check", "hc/"+healthy.Name+"x", "-n", namespace).Expect(1, "was not found")
	page := user.Run("check", "-A", "-l", "team="+namespace, "-o", "html").Expect(3, headline)
	assertLacks(t, page.Stdout, fixture.SecretValue)

	both := product.New(t, kubeconfig(t, func(config *clientcmdapi.Config) {
		config.Contexts["west"] = config.Contexts[controlplane.Context]
		addDownContext(t, config)
	}))
	run(t, both, "check", "--all", "-n", namespace, "--contexts", "test,west").Expect(3, "4 checked", "CONTEXT")
	run(t, both, on("check", healthy.Target, "--contexts", "down,west")...).Expect(1, "down: cannot reach")
}

// It checks every cluster on the server, so it runs before the parallel tests.
func TestCheckOfTheWholeFleetAgreesWithEachName(t *testing.T) {
	user := product.New(t, env.Kubeconfig)
	// A check of more than eight reads the cluster in another way.
	clusters := make([]*fixture.Cluster, 9)
	for i := range clusters {
		clusters[i] = env.Hosted(t, fixture.Spec{Machines: 1, Static: true})
	}
	var d v1alpha1.Diagnosis
	user.Run("check", "-A", "-o", "json").Expect(3).JSON(&d)
	for _, c := range clusters {
		if slices.ContainsFunc(d.Deletions, func(d v1alpha1.Deletion) bool { return d.Target.Namespace == c.CAPINamespace }) {
			t.Errorf("the Cluster of %s is a target of its own", c.Target)
		}
	}
	i := slices.IndexFunc(d.Deletions, func(d v1alpha1.Deletion) bool { return d.Target.Name == clusters[0].Name })
	if i < 0 || d.Fleet.Targets != len(d.Deletions) || d.Fleet.WouldHang < len(clusters) {
		t.Fatalf("want every cluster to hang on its dead controllers, got %+v", d.Fleet)
	}
	if diff := cmp.Diff(forecastOf(user, 3, on("check", clusters[0].Target)...), d.Deletions[i].Forecast); diff != "" {
		t.Errorf("(-by name +in the fleet):\n%s", diff)
	}
}

func TestCheckGivesNoAllClearWhereAReadIsForbidden(t *testing.T) {
	t.Parallel()
	c := env.Plain(t, fixture.Spec{Machines: 1})
	reader := func(groups ...string) *product.User {
		identity, err := env.User(t.Context(), env.Name("reader"), rbacv1.PolicyRule{APIGroups: groups, Resources: []string{"*"}, Verbs: []string{"get", "list"}})
		fixture.Must(t, err)
		return product.New(t, identity.Kubeconfig)
	}
	run(t, reader("*"), on("check", c.Target)...).Expect(0, allClear)

	blind := reader("", "cluster.x-k8s.io", "infrastructure.cluster.x-k8s.io", "hypershift.openshift.io")
	out := run(t, blind, on("check", c.Target)...).Expect(1, "is not known", "ask for the right to list", "deployments.apps")
	assertLacks(t, out.Stdout, allClear)
	assertLacks(t, run(t, blind, on("explain", c.Target)...).Expect(0, "could not be checked").Stdout, allClear)
	run(t, blind, "check", "--all", "-n", c.Namespace).Expect(1, "1 checked: 1 unknown")
	run(t, blind, "check", "--cause", "Paused", "-n", c.Namespace).Expect(1, "the check is incomplete")
	blind.Run(on("snapshot", c.Target, "-o", "capture.json")...).Expect(0)
	run(t, blind, "check", "-f", "capture.json").Expect(1, "is not known", "take the dump again")

	run(t, reader(""), "check", "-A").Expect(1, "ask for the right to list")
}
