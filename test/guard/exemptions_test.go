package guard_test

import (
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

const (
	collector  = "system:serviceaccount:kube-system:generic-garbage-collector"
	hypershift = "system:serviceaccount:hypershift:operator"
	gitOps     = "system:serviceaccount:flux-system:kustomize-controller"
	// operator is any other controller, such as a provider outside its usual namespace.
	operator = "system:serviceaccount:providers:manager"
)

// sweepers delete what a manifest or a namespace holds, and no owner waits for them.
var sweepers = []string{
	"alice", gitOps,
	"system:serviceaccount:delivery:helm-controller",
	"system:serviceaccount:argocd:argocd-application-controller",
	"system:serviceaccount:openshift-gitops:openshift-gitops-argocd-application-controller",
	"system:serviceaccount:kube-system:argocd-manager",
	"system:serviceaccount:open-cluster-management-agent:klusterlet-work-sa",
	"system:serviceaccount:kube-system:namespace-controller",
}

// onlyFor waits until a user could delete an object, which no sweeper and none of the others can.
func (s scene) onlyFor(user string, ref fixture.Ref, others ...string) {
	s.Helper()
	s.as(user).allowed(ref)
	for _, other := range append(others, sweepers...) {
		if err := s.as(other).delete(ref, client.DryRunAll); !apierrors.IsForbidden(err) {
			s.Errorf("the delete of %s by %s got %v, want a refusal", ref, other, err)
		}
	}
}

var foreground = client.PropagationPolicy(metav1.DeletePropagationForeground)

// forEachPolicy runs a test on an object of each sort that the guard refuses to delete.
func forEachPolicy(t *testing.T, test func(s scene, guarded fixture.Ref)) {
	t.Parallel()
	for name, guarded := range map[string]func(scene) fixture.Ref{
		"credentials": func(s scene) fixture.Ref {
			secret, _ := s.inUse()
			return secret
		},
		"namespace": func(s scene) fixture.Ref {
			s.cluster(fixture.Object{Kind: kinds.HostedControlPlane})
			return s.namespace
		},
		"protect": func(s scene) fixture.Ref {
			return s.cluster(fixture.Object{Kind: kinds.Cluster, Labels: map[string]string{protect: "true"}})
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			ref := guarded(s)
			s.refused(ref, "teardown-guard-"+name)
			test(s, ref)
		})
	}
}

// keeper makes a cluster-scoped object, which can own anything.
func (s scene) keeper() fixture.Ref {
	return env.Create(s, fixture.Object{Kind: kinds.ClusterRole, Name: s.namespace.Name})
}

func TestTheCommandInARefusalLetsTheDeleteThrough(t *testing.T) {
	forEachPolicy(t, func(s scene, guarded fixture.Ref) {
		env.Annotate(s, guarded, override, "false")
		env.Edit(s, guarded, func(o *standin.Object) { standin.Set(o, "true", "metadata", "labels", override) })
		_, command, _ := strings.Cut(s.refused(guarded), "run: kubectl ")
		mustRun(s.T, env, "kubectl", strings.Fields(command)...)
		fixture.Must(s, s.delete(guarded))
	})
}

func TestClusterctlMoveMayDelete(t *testing.T) {
	forEachPolicy(t, func(s scene, guarded fixture.Ref) {
		env.Annotate(s, guarded, kinds.CAPI+"paused", "")
		s.refused(guarded)
		env.Annotate(s, guarded, "clusterctl.cluster.x-k8s.io/delete-for-move", "")
		fixture.Must(s, s.delete(guarded))
	})
}

func TestADeleteMayBeRepeated(t *testing.T) {
	forEachPolicy(t, func(s scene, guarded fixture.Ref) {
		env.AddFinalizer(s, guarded, hold)
		s.refused(guarded)
		env.Annotate(s, guarded, override, "true")
		fixture.Must(s, s.delete(guarded))
		env.Annotate(s, guarded, override, "false")
		fixture.Must(s, s.delete(guarded))
	})
}

func TestAnOwnerThatWaitsForItsDependentsFinishes(t *testing.T) {
	forEachPolicy(t, func(s scene, guarded fixture.Ref) {
		owner := s.keeper()
		s.own(guarded, owner, false)
		s.as(collector).refused(guarded)
		s.own(guarded, owner, true)
		s.onlyFor(collector, guarded)
		s.as(operator).allowed(guarded)

		// The real collector has no account of its own here.
		fixture.Must(s, s.delete(owner, foreground))
		env.WaitGone(s, owner, guarded)
	})
}

func TestTheCollectorTriesAgainOnceTheUserHasGone(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret, user := s.inUse()
	owner := s.keeper()
	s.own(secret, owner, false)
	fixture.Must(t, s.delete(owner, foreground))
	env.WaitGone(t, owner)
	s.refused(secret)

	env.RemoveFinalizer(t, user, hold)
	env.Delete(t, user)
	env.WaitGone(t, secret)
}

func TestAUserMayTakeItsOwnSecretAlong(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret, user := s.inUse()
	s.own(secret, user, true)
	s.as(operator).refused(secret)
	s.as(collector).refused(secret)

	fixture.Must(t, s.delete(user, foreground))
	env.WaitGone(t, secret)
	env.AssertHeld(t, hold, user)
}

func TestAProviderMayDeleteItsSecretBeforeItLetsGo(t *testing.T) {
	t.Parallel()
	const provider = "system:serviceaccount:capo-system:capo-manager"
	s := newScene(t)
	secret, user := s.inUse()
	s.as(provider).refused(secret)
	env.Delete(t, user)
	s.onlyFor(provider, secret, operator)

	// Wherever the provider runs, its owner reference shows whose the Secret is.
	s.own(secret, user, false)
	s.onlyFor(operator, secret, collector)
}

func TestANeighbourCannotHoldAnotherUsersSecret(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret, neighbour := s.inUse()
	owner := s.user("alder", secret)
	s.own(secret, owner, false)
	s.as(operator).refused(secret, owner.String())
	env.Delete(t, owner)
	s.onlyFor(operator, secret, collector)
	s.own(secret, neighbour, false)
	s.as(operator).refused(secret, neighbour.String())
}

// Cluster API's Cluster can own the kubeconfig that k0smotron's Cluster names.
func TestAnOwnerInAnotherGroupIsNoNeighbour(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret := s.secret("host-kubeconfig")
	s.own(secret, s.cluster(fixture.Object{Kind: kinds.Cluster}), false)
	user := s.create(fixture.Object{Kind: kindNamed("Cluster.k0smotron.io"), Name: "guest", Spec: fields(t, "kubeconfigRef: {name: host-kubeconfig}")})
	s.as(operator).refused(secret, user.String())
	s.own(secret, s.create(fixture.Object{Kind: user.Kind, Name: "other"}), false)
	s.as(operator).allowed(secret)
}

func TestASecretMayGoWithTheOwnerOfADeletingUser(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret, user := s.inUse()
	cluster := s.cluster(fixture.Object{Kind: kinds.Cluster})
	s.own(secret, cluster, false)
	s.own(user, cluster, true)
	s.as(operator).refused(secret)
	env.Delete(t, user)
	s.onlyFor(operator, secret, collector)

	// A work's agent owns both, and tries again. The collector cannot look this owner up, and so leaves them alone.
	work := fixture.Ref{Kind: kindNamed("AppliedManifestWork.work.open-cluster-management.io"), Name: "work", UID: "5d41402a"}
	s.own(secret, work, false)
	s.own(user, work, false)
	s.as(operator).refused(secret)
}

// The namespace controller uses deletecollection, whose requests have no name.
func TestATerminatingNamespaceKeepsASecretUntilItsUserHasGone(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret, user := s.inUse()
	other := s.create(fixture.Object{Kind: kinds.ConfigMap, Name: "other"})
	err := env.Client.DeleteAllOf(t.Context(), standin.New(kinds.Secret, "", ""), client.InNamespace(secret.Namespace))
	if !apierrors.IsForbidden(err) || !strings.Contains(err.Error(), "kubectl annotate secrets cloud -n "+secret.Namespace) {
		t.Errorf("deletecollection got %v", err)
	}

	env.Delete(t, s.namespace)
	failure := env.WaitCondition(t, s.namespace, "NamespaceDeletionContentFailure", "ContentDeletionFailed")
	if !strings.Contains(failure.Message, "teardown-guard-") {
		t.Errorf("the namespace says %q", failure.Message)
	}
	env.WaitGone(t, other)
	env.WaitDeleting(t, user)
	s.refused(secret)

	env.RemoveFinalizer(t, user, hold)
	env.WaitGone(t, s.namespace)
}

func TestATerminatingNamespaceTakesAProtectedClusterAndAnIdentity(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	cluster := s.cluster(fixture.Object{Kind: kinds.HostedCluster, Annotations: map[string]string{protect: "true"}})
	identity := s.create(fixture.Object{Kind: kinds.AzureClusterIdentity, Name: "id"})
	s.create(fixture.Object{Kind: kinds.Azure.Cluster(), Name: "larch", Finalizers: []string{hold}, Spec: fields(t, "identityRef: {name: id}")})
	for _, ref := range []fixture.Ref{cluster, identity, s.namespace} {
		s.refused(ref)
	}
	env.Annotate(t, s.namespace, override, "true")
	env.Delete(t, s.namespace)
	env.WaitGone(t, cluster, identity)
}

func TestWhatIsStrandedInAVanishedNamespaceCanBeDeleted(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret, _ := s.inUse()
	unused := s.secret("unused")
	fixture.Must(t, env.Erase(t.Context(), "/registry/namespaces/"+s.namespace.Name))
	s.allowed(secret)
	fixture.Must(t, s.delete(unused))
}

func TestHyperShiftMayDeleteAControlPlaneNamespace(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	controlPlane := s.cluster(fixture.Object{Kind: kinds.HostedControlPlane, Finalizers: []string{hold}})
	s.as(hypershift).refused(s.namespace)
	env.Edit(t, s.namespace, func(o *standin.Object) { standin.Set(o, "true", "metadata", "labels", kinds.H+"hosted-control-plane") })
	s.as(hypershift).allowed(s.namespace)
	s.as(gitOps).refused(s.namespace)

	// hypershift destroy --force does this, as whoever runs it.
	env.RemoveFinalizer(t, controlPlane, hold)
	s.allowed(s.namespace)
}

// Only a user's rules give a HostedCluster credentials.
func TestHyperShiftDestroyMayDeleteItsSecrets(t *testing.T) {
	t.Parallel()
	on := smallServer(t, schemaless(kinds.HostedCluster))
	on.InstallGuard(t, "--rules", rulesFile(t, "{kind: HostedCluster.hypershift.openshift.io, credentials: [{kind: Secret, ref: spec.pullSecret}]}"))
	s := newSceneOn(t, on)
	secret := s.secret("pull")
	hc := s.cluster(fixture.Object{Kind: kinds.HostedCluster, Finalizers: []string{kinds.DestroyFinalizer}, Spec: fields(t, "pullSecret: {name: pull}")})
	s.refused(secret, hc.String())
	on.AddFinalizer(t, hc, kinds.HyperShiftFinalizer)
	on.Delete(t, hc)
	s.refused(secret)
	s.refused(s.namespace)

	on.RemoveFinalizer(t, hc, kinds.HyperShiftFinalizer)
	s.allowed(s.namespace)
	fixture.Eventually(t, func() error {
		return on.Client.DeleteAllOf(t.Context(), standin.New(kinds.Secret, "", ""), client.InNamespace(secret.Namespace))
	})
	on.AssertGone(t, secret)
}
