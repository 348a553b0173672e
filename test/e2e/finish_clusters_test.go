package e2e_test

import (
	"slices"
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

var (
	forbidden = provider.Behaviour{Mode: provider.Forbidden}
	silent    = provider.Behaviour{Mode: provider.Silent}
)

// stopped returns a hosted cluster whose deletion reached its machines three hours ago, and whose
// controllers are dead. It is the cheapest cluster to make.
func stopped(t *testing.T, spec fixture.Spec) *fixture.Cluster {
	t.Helper()
	spec.Static = true
	return markStuck(t, env.Hosted(t, spec))
}

func markStuck(t *testing.T, c *fixture.Cluster) *fixture.Cluster {
	t.Helper()
	c.MarkDeleting(t)
	c.Age(t, 3*time.Hour)
	return c
}

// stuck is stopped with its controllers running, so that it goes once its machines have.
// Its control plane namespace stays, as with quick.
func stuck(t *testing.T, spec fixture.Spec) *fixture.Cluster {
	t.Helper()
	c := stopped(t, quick(spec))
	c.Revive(t)
	return c
}

// refused describes a cluster in a namespace of its own, whose provider gets a 403 for every machine.
func refused(machines int) fixture.Spec {
	return fixture.Spec{Namespace: env.Name("tenant"), Machines: machines, Provider: forbidden}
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
		return slices.DeleteFunc(requests, func(r controlplane.Request) bool {
			recordCRD := r.Verb == "create" && r.Resource == "customresourcedefinitions"
			return !r.IsWrite() || r.Resource == "selfsubjectreviews" || recordCRD
		})
	}
}
