// Package oracle holds teardown's record against what a cloud really contains, over seeded deletions.
// A test supplies the cloud and a cluster in it. The truth is read from that cloud, and never through teardown's code.
package oracle

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strconv"
	"testing"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
	"github.com/teardown/teardown/test/standin/provider"
)

// Suite is the deletions of one cloud.
type Suite struct {
	Env *fixture.Env
	// Target is the make target that runs the suite.
	Target     string
	Fates      []Fate
	HostedOnly bool
	// Build makes a case's cluster from a spec, which it completes.
	Build func(*testing.T, Case, fixture.Spec) Site
}

// Site is a running cluster, its cloud and its user.
type Site struct {
	*fixture.Cluster
	User *product.User
	// CredentialsFile is for a printed command's FILE. Credentials are the flags for leaks verify.
	CredentialsFile string
	Credentials     []string
	// Left lists what the cloud holds, but for what was meant to stay.
	Left func() []Resource
	// Refuse makes the cloud refuse a machine's delete until Heal. Only the fates that begin so need them.
	Refuse func(provider.Instance)
	Heal   func()
}

// Resource is something in the cloud.
type Resource struct {
	ID string
	// Address is how a Service names its load balancer.
	Address string
	// FromGuest is true if the workload cluster made it.
	FromGuest bool
	// Parts go when it does, as an instance's root volume. A record may list them or not.
	Parts []string
}

// Run runs each pair of a fate and a way once, or as many seeds as TEARDOWN_SEEDS says.
// The seeds share the TeardownRecords of one server, so its caller must not be a parallel test.
func (s Suite) Run(t *testing.T) {
	seeds, err := strconv.Atoi(cmp.Or(os.Getenv("TEARDOWN_SEEDS"), strconv.Itoa(len(s.Fates)*len(ways))))
	fixture.Must(t, err)
	s.installCRDs(t)
	for seed := range seeds {
		c := draw(seed, s.Fates, s.HostedOnly)
		alone := fmt.Sprintf("TEARDOWN_SEEDS=%d make %s TESTFLAGS='-run %s/%s'", seed+1, s.Target, t.Name(), c.Name())
		t.Run(c.Name(), func(t *testing.T) {
			t.Parallel()
			d := &deletion{t: t, env: s.Env, Case: c}
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("%s\n%+v\nto run it alone: %s", &d.transcript, c, alone)
				}
			})
			d.site = s.Build(t, c, s.spec(c))
			d.play()
			d.judge()
		})
	}
}

// installCRDs is for the controller. The records go afterwards, so that later tests read only their own.
func (s Suite) installCRDs(t *testing.T) {
	folder, err := checkout.Path("config", "crd")
	fixture.Must(t, err)
	crds, err := controlplane.ReadCRDs(folder)
	fixture.Must(t, err)
	fixture.Must(t, s.Env.InstallCRDs(t.Context(), crds...))
	t.Cleanup(func() {
		fixture.Must(t, s.Env.Client.DeleteAllOf(context.Background(), standin.New(recordKind, "", "")))
	})
}

func (s Suite) spec(c Case) fixture.Spec {
	name := s.Env.Name("c")
	spec := fixture.Spec{Name: name, Namespace: s.Env.Name("clusters"), InfraID: name, Machines: c.Machines, Labels: map[string]string{shardLabel: name}}
	if c.Hosted {
		spec.InfraID += "-spr4g"
		spec.Annotations = map[string]string{hypershift.CleanupAnnotation: "true", hypershift.KeepNamespaceAnnotation: strconv.FormatBool(c.KeepNamespace)}
	}
	spec.Customize = func(o *fixture.Object) {
		// The control plane's own load balancer is the management cluster's, whose cloud the test does not have.
		if o.Kind == kinds.Service {
			o.Status = nil
		}
	}
	return spec
}
