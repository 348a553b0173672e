// Package finish_test runs explain, finish and destroy on clusters, with the
// built binary, a real control plane and Cluster API's real controllers.
package finish_test

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

var env *fixture.Env

func TestMain(m *testing.M) {
	// These tests mostly wait, so more of them than cores can run at once.
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	fixture.Main(m, &env, fixture.Options{ControlPlane: controlplane.Options{Audit: true}})
}

var (
	forbidden = provider.Behaviour{Mode: provider.Forbidden}
	silent    = provider.Behaviour{Mode: provider.Silent}
)

// stuck returns a hosted cluster whose deletion reached its machines three hours ago.
func stuck(t *testing.T, spec fixture.Spec) *fixture.Cluster {
	t.Helper()
	return stick(t, env.Hosted(t, spec))
}

func stick(t *testing.T, c *fixture.Cluster) *fixture.Cluster {
	t.Helper()
	c.Delete(t)
	if c.Provider.Mode == provider.Silent {
		c.WaitStuck(t)
	} else {
		c.WaitFailing(t)
	}
	c.Age(t, 3*time.Hour)
	return c
}

// on names a cluster after a verb, and adds flags.
func on(verb string, c *fixture.Cluster, flags ...string) []string {
	return append([]string{verb, strings.ToLower(c.Target.Kind.Kind) + "/" + c.Name, "-n", c.Namespace}, flags...)
}

func providerFinalizer(c *fixture.Cluster) string {
	return kinds.ProviderFinalizer(c.Leaves()[0].Kind)
}

func result(t *testing.T, out product.Result) v1alpha1.Result {
	t.Helper()
	var summary v1alpha1.Summary
	if out.JSON(&summary); len(summary.Results) != 1 {
		t.Fatalf("want one result:\n%s", out)
	}
	return summary.Results[0]
}

func recordOf(t *testing.T, user *product.User, c *fixture.Cluster) *record.Record {
	t.Helper()
	target := v1alpha1.Ref{Kind: c.Target.Kind.Kind, Namespace: c.Namespace, Name: c.Name, UID: c.Target.UID}
	r, err := store.Files{Dir: user.StateDir + "/teardown/records"}.Get(t.Context(), record.Name(target))
	fixture.Must(t, err)
	return r
}

func leakedIDs(user *product.User) []string {
	var list v1alpha1.LeakList
	user.Run("leaks", "-o", "json").Expect(0).JSON(&list)
	var ids []string
	for _, leak := range list.Leaks {
		ids = append(ids, leak.ID)
	}
	slices.Sort(ids)
	return ids
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// audited returns a user whose writes can be listed.
func audited(t *testing.T) (user *product.User, writes func() []controlplane.Request) {
	t.Helper()
	identity, err := env.Admin(env.Name("sre"))
	fixture.Must(t, err)
	return product.New(t, identity.Kubeconfig), func() []controlplane.Request {
		requests, err := env.Requests(identity.Name)
		fixture.Must(t, err)
		return slices.DeleteFunc(requests, func(r controlplane.Request) bool { return !r.IsWrite() || r.Resource == "selfsubjectreviews" })
	}
}
