package e2e_test

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/account"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/azure/capz"
	"github.com/teardown/teardown/test/standin/hypershift"
)

const (
	creds            = " --azure-creds azure.json"
	force            = " --force --grace-period 0 --settle 1s"
	destroyFinalizer = "openshift.io/destroy-cluster"
)

func kind(group, name string) schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: group, Version: "v1", Kind: name}
}

// scene is one user with a subscription of their own, and one cluster.
type scene struct {
	*fixture.Cluster
	t     *testing.T
	user  *product.User
	cloud *azure.Server
	infra azure.HostedIDs
}

func newScene(t *testing.T) *scene {
	t.Helper()
	s := &scene{t: t, user: product.New(t, env.Kubeconfig), cloud: azure.New(t)}
	s.user.Env = append(s.user.Env, s.cloud.Env()...)
	file, err := os.ReadFile(s.cloud.CredentialsFile)
	fixture.Must(t, err)
	s.write("azure.json", string(file))
	return s
}

// hosted makes a hosted cluster with the infrastructure of HyperShift's CLI, in Spec.ResourceGroup if that is set.
func hosted(t *testing.T, spec fixture.Spec) *scene {
	t.Helper()
	s := newScene(t)
	s.Cluster, s.infra = s.addHosted(spec)
	return s
}

func (s *scene) addHosted(spec fixture.Spec) (*fixture.Cluster, azure.HostedIDs) {
	s.t.Helper()
	spec.Name = cmp.Or(spec.Name, env.Name("c"))
	spec.InfraID = spec.Name + "-spr4g"
	infra := s.cloud.AddHosted(azure.Hosted{Name: spec.Name, InfraID: spec.InfraID, Group: spec.ResourceGroup})
	spec.Account, spec.ResourceGroup = cmp.Or(spec.Account, azure.Subscription), infra.GroupName
	spec.Cloud = capz.Hooks(s.cloud, infra.GroupName, spec.InfraID)
	return env.Hosted(s.t, quick(spec)), infra
}

// wholly lets a deletion take its control plane namespace along.
var wholly = map[string]string{hypershift.KeepNamespaceAnnotation: "false"}

// quick keeps the control plane namespace unless told otherwise. Emptying one is most of a test's cost.
func quick(spec fixture.Spec) fixture.Spec {
	annotations := map[string]string{hypershift.KeepNamespaceAnnotation: "true"}
	maps.Copy(annotations, spec.Annotations)
	spec.Annotations = annotations
	customize := spec.Customize
	spec.Customize = func(o *fixture.Object) {
		// With an address, the control plane's own Service would leak whenever force outran its controller.
		if o.Kind == kinds.Service {
			o.Status = nil
		}
		if customize != nil {
			customize(o)
		}
	}
	return spec
}

func plain(t *testing.T, spec fixture.Spec) *scene {
	t.Helper()
	s := newScene(t)
	spec.Name = env.Name("p")
	spec.Account, spec.ResourceGroup = cmp.Or(spec.Account, azure.Subscription), spec.Name+"-rg"
	spec.Cloud = capz.Hooks(s.cloud, spec.ResourceGroup, spec.Name)
	s.cloud.AddGroup(spec.ResourceGroup)
	s.Cluster = env.Plain(t, spec)
	return s
}

// abandoned makes a hosted cluster that has been finished, leaving its machines.
func abandoned(t *testing.T, spec fixture.Spec) *scene {
	t.Helper()
	spec.Static, spec.Provider = true, forbidden
	s := hosted(t, spec)
	markStuck(t, s.Cluster).Revive(t)
	s.run("finish TARGET --yes").Expect(0)
	return s
}

// waitUnwound waits until HyperShift has let the HostedCluster go.
func (s *scene) waitUnwound() {
	s.t.Helper()
	fixture.WaitUntil(s.t, "HyperShift is done", func() bool {
		return !slices.Contains(env.Get(s.t, s.Target).GetFinalizers(), kinds.HyperShiftFinalizer)
	})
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
	for _, secret := range []string{azure.ClientSecret, fixture.SecretValue} {
		if strings.Contains(result.Stdout+result.Stderr, secret) {
			s.t.Errorf("a secret was printed: %s", result)
		}
	}
	return result
}

func (s *scene) start(line string) *product.Run { return s.user.Start(s.args(line)...) }

func (s *scene) record() account.Record {
	s.t.Helper()
	return account.Of(s.t, s.user)
}

func (s *scene) write(name, text string) {
	s.t.Helper()
	fixture.Must(s.t, os.WriteFile(filepath.Join(s.user.Home, name), []byte(text), 0o600))
}

func (s *scene) wantInAzure(want bool, ids ...string) {
	s.t.Helper()
	for _, id := range ids {
		if s.cloud.Exists(id) != want {
			s.t.Errorf("%s exists: %t, want %t", id, !want, want)
		}
	}
}

func (s *scene) wantNoDeletesInAzure() {
	s.t.Helper()
	if n := s.cloud.Count("DELETE", ""); n > 0 {
		s.t.Errorf("Azure got %d deletes", n)
	}
}

// ownInfra is all that --infra is to remove.
func ownInfra(i azure.HostedIDs) []string {
	return slices.Concat([]string{i.Network, i.NSG, i.LoadBalancer, i.EgressIP, i.PrivateZone, i.Record}, i.Roles)
}

// secret makes a Secret beside the HostedCluster, as HyperShift's CLI would for an infraID.
func (s *scene) secret(infraID string) fixture.Ref {
	s.t.Helper()
	return env.Create(s.t, fixture.Object{
		Kind: kinds.Secret, Namespace: s.Namespace, Name: env.Name("key"), Labels: map[string]string{kinds.H + "auto-created-for-infra": infraID},
	})
}

func wantText(t *testing.T, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("%q lacks %q", got, text)
		}
	}
}
