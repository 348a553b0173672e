package guard_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/samber/lo"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

// applied is a running cluster, and the manifest that a user made it from.
type applied struct {
	*fixture.Cluster
	scene    scene
	secret   fixture.Ref
	manifest string
	// cloudAnswers is false until the test sets it, as a cloud is slower than kubectl.
	cloudAnswers atomic.Bool
}

func apply(t *testing.T) *applied {
	a := &applied{scene: newScene(t)}
	a.secret = a.scene.secret("cloud-credentials")
	logIn := func(provider.Instance) error {
		if !a.cloudAnswers.Load() {
			return errors.New("the server is still shutting down")
		}
		return env.Client.Get(context.Background(), client.ObjectKey{Namespace: a.secret.Namespace, Name: a.secret.Name}, standin.New(kinds.Secret, "", ""))
	}
	a.Cluster = env.Plain(t, fixture.Spec{Namespace: a.secret.Namespace, Platform: kinds.OpenStack, Machines: 2, Cloud: provider.Hooks{OnDelete: logIn}})
	template := fixture.Ref{Kind: a.Platform.MachineTemplate(), Namespace: a.Namespace, Name: a.MachineDeployment.Name}
	objects := lo.Map([]fixture.Ref{a.secret, a.Target, a.InfraCluster, a.MachineDeployment, template}, func(ref fixture.Ref, _ int) *standin.Object {
		return standin.New(ref.Kind, ref.Namespace, ref.Name)
	})
	text, err := json.Marshal(fixture.M{"apiVersion": "v1", "kind": "List", "items": objects})
	fixture.Must(t, err)
	a.manifest = write(t, filepath.Join(t.TempDir(), "cluster.json"), string(text))
	return a
}

func (a *applied) deleteAll(t *testing.T) (string, error) {
	return run(t, env, "kubectl", "delete", "-f", a.manifest, "--wait=false", "--ignore-not-found")
}

func TestDeletingAWholeManifestHangsWithoutTheGuard(t *testing.T) {
	a := apply(t)
	a.scene.refused(a.secret)
	env.RemoveGuard(t)
	defer env.InstallGuard(t)

	if out, err := a.deleteAll(t); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	env.AssertGone(t, a.secret)
	a.cloudAnswers.Store(true)
	for _, server := range a.Servers {
		fixture.WaitUntil(t, server.String()+" fails for want of its Secret", func() bool {
			return strings.Contains(fmt.Sprint(env.Get(t, server).Object["status"]), `"cloud-credentials" not found`)
		})
	}
	env.AssertHeld(t, kinds.ClusterFinalizer, a.Target)
	a.Kill(t)
}

func TestDeletingAWholeManifestTwiceRemovesItAll(t *testing.T) {
	t.Parallel()
	a := apply(t)
	a.scene.refused(a.secret)

	if out, err := a.deleteAll(t); err == nil || !strings.Contains(out, "uses this Secret") {
		t.Fatalf("kubectl got %v, want a refusal of the Secret\n%s", err, out)
	}
	a.WaitStuck(t)
	a.scene.refused(a.secret)
	a.cloudAnswers.Store(true)
	a.WaitGone(t)
	a.scene.allowed(a.secret)

	if out, err := a.deleteAll(t); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	env.AssertGone(t, a.secret)
}

func TestANamespaceIsRefusedUntilItsClusterHasGone(t *testing.T) {
	t.Parallel()
	a := apply(t)
	s := a.scene
	s.refused(s.namespace, a.Target.String()+" is in this namespace", "kubectl annotate namespaces "+a.Namespace+" "+override)
	s.allowed(newScene(t).namespace)

	a.Delete(t)
	a.WaitStuck(t)
	s.refused(s.namespace)
	a.cloudAnswers.Store(true)
	a.WaitGone(t)
	fixture.Eventually(t, func() error { return s.delete(s.namespace) })
	env.WaitGone(t, s.namespace)
}

func TestAHostedClusterHoldsBothItsNamespacesAndStillGoes(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	c := env.Hosted(t, fixture.Spec{Namespace: s.namespace.Name, Platform: kinds.OpenStack, Machines: 1})
	copied := fixture.Ref{Kind: kinds.Secret, Namespace: c.CAPINamespace, Name: "cloud-credentials"}
	if env.Find(t, copied) == nil {
		env.Create(t, fixture.Object{Kind: copied.Kind, Namespace: copied.Namespace, Name: copied.Name})
	}
	s.refused(s.namespace, c.Target.String())
	s.refused(c.ControlPlaneNamespace)
	s.refused(copied)
	// HyperShift would wait for ever if this mark held.
	env.Annotate(t, c.CAPICluster, protect, "true")

	c.Delete(t)
	c.WaitGone(t)
	s.allowed(s.namespace)
}

func TestProtectIsReadAsTeardownReadsIt(t *testing.T) {
	t.Parallel()
	for _, kind := range []fixture.Object{{Kind: kinds.Cluster}, {Kind: kinds.HostedCluster}} {
		s := newScene(t)
		cluster := s.cluster(kind)
		for mark, holds := range map[string]bool{
			"annotations: {" + protect + ": 'true'}":                                  true,
			"annotations: {" + protect + ": ''}":                                      true,
			"labels: {" + protect + ": 'no'}":                                         true,
			"annotations: {" + protect + ": 'false'}, labels: {" + protect + ": 'x'}": true,
			"annotations: {" + protect + ": 'false'}":                                 false,
			"annotations: {teardown.dev/opt-out: 'true'}":                             false,
			"": false,
		} {
			env.Edit(t, cluster, func(o *standin.Object) {
				for _, field := range []string{"annotations", "labels"} {
					standin.Set(o, fields(t, mark)[field], "metadata", field)
				}
			})
			if holds {
				s.as(gitOps).refused(cluster, cluster.String()+" is marked "+protect)
			} else {
				s.allowed(cluster)
			}
		}
	}
}

func TestHelmUninstallKeepsTheSecretAndASecondOneRemovesIt(t *testing.T) {
	t.Parallel()
	s, chart := newScene(t), t.TempDir()
	write(t, filepath.Join(chart, "Chart.yaml"), "{apiVersion: v2, name: cluster, version: 1.0.0}")
	write(t, filepath.Join(chart, "templates", "cluster.yaml"), `
apiVersion: v1
kind: Secret
metadata: {name: cloud}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata: {name: larch, finalizers: [`+hold+`]}
spec: {identityRef: {name: cloud}}
`)
	secret := fixture.Ref{Kind: kinds.Secret, Namespace: s.namespace.Name, Name: "cloud"}
	user := fixture.Ref{Kind: kinds.OpenStack.Cluster(), Namespace: s.namespace.Name, Name: "larch"}
	mustRun(t, env, "helm", "install", "larch", chart, "-n", s.namespace.Name)
	s.refused(secret)

	out, err := run(t, env, "helm", "uninstall", "larch", "-n", s.namespace.Name, "--debug")
	if err == nil || !strings.Contains(out, "uses this Secret") {
		t.Fatalf("helm got %v, want a refusal of the Secret\n%s", err, out)
	}
	env.WaitDeleting(t, user)
	env.RemoveFinalizer(t, user, hold)
	s.allowed(secret)
	mustRun(t, env, "helm", "uninstall", "larch", "-n", s.namespace.Name)
	env.AssertGone(t, secret)
}
