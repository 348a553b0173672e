package azure_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/account"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/child"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/hypershift"
	"github.com/teardown/teardown/test/standin/provider"
)

// scene is one user, one subscription, and one hosted cluster with a CAPZ of its own.
type scene struct {
	*fixture.Cluster
	t     *testing.T
	user  *product.User
	cloud *azure.Server
	// others is all that the subscription holds besides the cluster's machines. It must stay.
	others []string
	// stopProvider ends CAPZ's process.
	stopProvider func()
}

// hosted makes a cluster under the newest HyperShift, which also cleans the workload cluster.
func hosted(t *testing.T, spec fixture.Spec) *scene {
	t.Helper()
	s := &scene{t: t, user: product.New(t, env.Kubeconfig), cloud: azure.New(t)}
	s.user.Env = append(s.user.Env, s.cloud.Env()...)
	spec.Name, spec.Namespace = env.Name("c"), env.Name("clusters")
	spec.InfraID = spec.Name + "-spr4g"
	group := s.cloud.AddHosted(azure.Hosted{Name: spec.Name, InfraID: spec.InfraID}).GroupName
	s.cloud.AddMachine(azure.Machine{Group: group, Name: "billing", Cluster: "billing"})
	s.others = s.cloud.IDs()

	spec.Account, spec.ResourceGroup = azure.Subscription, group
	spec.Cloud.OnCreate = func(i provider.Instance) string {
		s.cloud.AddMachine(azure.Machine{Group: group, Name: i.Name, Cluster: spec.InfraID, PublicIP: spec.PublicIPs})
		return ""
	}
	spec.Annotations = map[string]string{hypershift.CleanupAnnotation: "true"}
	customize := spec.Customize
	spec.Customize = func(o *fixture.Object) {
		if customize != nil {
			customize(o)
		}
		if o.Kind == kinds.Azure.Cluster() {
			o.Spec["azureEnvironment"] = "AzurePublicCloud"
			o.Spec["identityRef"] = fixture.M{"kind": kinds.AzureClusterIdentity.Kind, "name": identity, "namespace": o.Namespace}
		}
	}
	s.Cluster = env.Hosted(t, spec)
	s.SetOperator(hypershift.Operator{Orphan: true})
	// The stand-in for the provider gives way, while its Deployment stays available.
	env.Board.SetDead(s.CAPINamespace, true, standin.Provider)
	s.addIdentity()
	s.startProvider()
	return s
}

const identity = "provider-identity"

// addIdentity makes a service principal, which is the one sort of identity that CAPZ can sign in to the stand-in with.
func (s *scene) addIdentity() {
	env.Create(s.t, fixture.Object{
		Kind: kinds.Secret, Namespace: s.CAPINamespace, Name: identity, Fields: fixture.M{"stringData": fixture.M{"clientSecret": azure.ClientSecret}},
	})
	env.Create(s.t, fixture.Object{Kind: kinds.AzureClusterIdentity, Namespace: s.CAPINamespace, Name: identity, Spec: fixture.M{
		"type": "ServicePrincipal", "clientID": azure.ClientID, "tenantID": azure.Tenant,
		"clientSecret": fixture.M{"name": identity, "namespace": s.CAPINamespace},
	}})
}

func (s *scene) startProvider() {
	program, err := checkout.Provider("capz")
	fixture.Must(s.t, err)
	log, err := os.Create(filepath.Join(s.t.TempDir(), "capz.log"))
	fixture.Must(s.t, err)
	cmd := exec.Command(program, "--namespace", s.CAPINamespace)
	cmd.Env, cmd.Stderr = append(s.cloud.Env(), "KUBECONFIG="+env.Kubeconfig), log
	exited, err := child.Start(cmd)
	fixture.Must(s.t, err)
	s.stopProvider = func() {
		_ = cmd.Process.Kill()
		<-exited
	}
	s.t.Cleanup(func() {
		s.stopProvider()
		fixture.Must(s.t, log.Close())
		if text, _ := os.ReadFile(log.Name()); s.t.Failed() {
			s.t.Logf("the end of CAPZ's log:\n%s", text[max(0, len(text)-1500):])
		}
	})
}

// failDeletion deletes the cluster under a fault, and returns once CAPZ has failed at each machine.
func (s *scene) failDeletion(fault azure.Fault) {
	s.t.Helper()
	s.cloud.Inject(fault)
	s.Delete(s.t)
	s.WaitStuck(s.t)
	for _, machine := range s.InfraMachines {
		env.WaitCondition(s.t, machine, "Ready", "DeletionFailed")
	}
}

// ageMachinesTo moves the cluster's past back until its machines have been deleting for this long.
func (s *scene) ageMachinesTo(age time.Duration) {
	s.t.Helper()
	s.Age(s.t, age-time.Since(env.Get(s.t, s.InfraMachines[0]).GetDeletionTimestamp().Time))
}

// start starts a command line in the cluster's namespace. TARGET stands for the cluster, and CREDS for its credentials.
func (s *scene) start(line string) *product.Run {
	line = strings.NewReplacer("TARGET", "hc/"+s.Name, "CREDS", "--azure-creds "+s.cloud.CredentialsFile).Replace(line)
	return s.user.Start(append(strings.Fields(line), "-n", s.Namespace)...)
}

func (s *scene) run(line string) product.Result {
	s.t.Helper()
	return s.start(line).Wait()
}

func (s *scene) record() account.Record {
	s.t.Helper()
	return account.OfTarget(s.t, s.user, s.Name)
}

// wantLeft checks that the subscription holds exactly these of the cluster's resources, and that they are the record's leaks.
func (s *scene) wantLeft(ids ...string) {
	s.t.Helper()
	if got, want := s.cloud.IDs(), slices.Sorted(slices.Values(slices.Concat(s.others, ids))); !slices.Equal(got, want) {
		s.t.Fatalf("Azure holds\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	s.record().WantLeaks(ids...)
}

// wantLeakedUntilSwept checks that every machine's resources are leaks, that verify finds them, and that a sweep removes them.
func (s *scene) wantLeakedUntilSwept() {
	s.t.Helper()
	s.WaitGone(s.t)
	s.cloud.Heal()
	s.run("leaks --fail-on-leaks").Expect(4, s.Instances[0].Name)
	s.wantLeft(s.Resources()...)
	s.run("leaks verify CREDS --fail-on-leaks").Expect(4)
	s.record().WantState(v1alpha1.ResourcePresent, s.Resources()...)
	s.wantLeft(s.Resources()...)
	s.run("leaks sweep CREDS --yes").Expect(0)
	s.wantLeft()
	s.run("leaks --fail-on-leaks").Expect(0)
}
