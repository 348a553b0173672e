// Package binary_test runs the built program against a management cluster and moto.
package binary_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/account"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
	"github.com/teardown/teardown/test/standin/moto"
	"github.com/teardown/teardown/test/standin/provider"
)

var (
	env    *fixture.Env
	server *moto.Server

	roleIdentity = kinds.AWS.Cluster().GroupVersion().WithKind("AWSClusterRoleIdentity")
)

func TestMain(m *testing.M) {
	// The tests mostly wait, so more run at once than there are cores.
	if err := flag.Set("test.parallel", "4"); err != nil {
		panic(err)
	}
	os.Exit(run(m))
}

func run(m *testing.M) int {
	var group errgroup.Group
	group.Go(func() (err error) {
		if env, err = fixture.Start(context.Background(), fixture.Options{RecordsInFiles: true}); err != nil {
			return err
		}
		crd := controlplane.SchemalessCRD(roleIdentity)
		crd.Spec.Scope = apiextensionsv1.ClusterScoped
		return client.IgnoreAlreadyExists(env.InstallCRDs(context.Background(), crd))
	})
	group.Go(func() (err error) {
		server, err = moto.Launch(context.Background())
		return err
	})
	err := group.Wait()
	if env != nil {
		defer env.Stop()
	}
	if server != nil {
		defer server.Stop()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

// scene is one user with an account of their own, and one cluster.
type scene struct {
	*fixture.Cluster
	t     *testing.T
	user  *product.User
	aws   *moto.Account
	infra *moto.Cluster
	// creds is the flag for the account's credentials.
	creds string
}

func newScene(t *testing.T) *scene {
	t.Helper()
	s := &scene{t: t, user: product.New(t, env.Kubeconfig), aws: server.NewAccount()}
	s.user.Env = append(s.user.Env, server.Env()...)
	s.creds = " --aws-creds " + s.aws.CredentialsFile(t)
	return s
}

// hosted makes a hosted cluster, of up to two machines, on the infrastructure of HyperShift's CLI.
func hosted(t *testing.T, spec fixture.Spec) *scene {
	t.Helper()
	s := newScene(t)
	spec.Name, spec.Platform, spec.Account = env.Name("c"), kinds.AWS, s.aws.ID
	spec.InfraID = spec.Name + "-x7k2p"
	// Emptying a namespace would be most of a test's cost.
	spec.Annotations = map[string]string{hypershift.KeepNamespaceAnnotation: "true"}
	s.infra = s.aws.SeedCluster(t, spec.Name, spec.InfraID)
	var made atomic.Int32
	spec.Cloud.OnCreate = func(provider.Instance) string { return "aws:///" + moto.Zone + "/" + s.infra.Instances[made.Add(1)-1] }
	spec.Customize = func(o *fixture.Object) {
		switch o.Kind {
		case kinds.HostedCluster:
			o.Spec["dns"] = fixture.M{"baseDomain": moto.BaseDomain, "publicZoneID": s.infra.Site.PublicZoneID, "privateZoneID": s.infra.Site.PrivateZoneID}
			o.Spec["platform"].(fixture.M)["aws"].(fixture.M)["cloudProviderConfig"] = fixture.M{"vpc": s.infra.VPC, "subnet": fixture.M{"id": s.infra.PrivateSubnet}}
		case kinds.PrivateLinks[kinds.AWS].Kind:
			o.Status["endpointID"] = s.infra.Endpoint
		case kinds.Service:
			o.Status = nil // its address would be a leak whenever the deletion outruns the garbage collector
		}
	}
	s.Cluster = env.Hosted(t, spec)
	return s
}

func (s *scene) args(line string) []string {
	if s.Cluster != nil {
		line = strings.ReplaceAll(line, "TARGET", strings.ToLower(s.Target.Kind.Kind)+"/"+s.Name+" -n "+s.Namespace)
	}
	return strings.Fields(line)
}

// run runs a command line in which TARGET stands for the cluster.
func (s *scene) run(line string) product.Result {
	s.t.Helper()
	result := s.user.Run(s.args(line)...)
	if strings.Contains(result.Stdout+result.Stderr, s.aws.SecretKey) {
		s.t.Errorf("the secret key was printed: %s", result)
	}
	return result
}

func (s *scene) record() account.Record {
	s.t.Helper()
	return account.Of(s.t, s.user)
}

func (s *scene) wantInAWS(want bool, ids ...string) {
	s.t.Helper()
	live := s.aws.Live(s.t)
	for _, id := range ids {
		if live[id] != want {
			s.t.Errorf("%s exists: %t, want %t", id, live[id], want)
		}
	}
}

func (s *scene) wantNoWrites() {
	s.t.Helper()
	if writes := s.aws.Calls(moto.IsWrite); len(writes) > 0 {
		s.t.Errorf("the account was changed: %v", writes)
	}
}

func (s *scene) wantLive() {
	s.t.Helper()
	if standin.Deleting(env.Get(s.t, s.Target)) {
		s.t.Errorf("%s is being deleted", s.Target)
	}
}
