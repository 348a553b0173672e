package guard_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

const (
	infra        = ".infrastructure.cluster.x-k8s.io"
	controlPlane = ".controlplane.cluster.x-k8s.io"
)

// link is one built-in credential link. In its fields, $NAME and $NS stand for the credential's.
type link struct {
	user, credential string
	// uses are the fields of a user of the credential. Each of not is a near twin that does not use it.
	uses string
	not  []string
	// namespace is the credential's, if the provider fixes it.
	namespace string
	finalizer string
}

func sameFor(l link, users ...string) []link {
	return lo.Map(users, func(user string, _ int) link { l.user = user; return l })
}

var links = slices.Concat(
	sameFor(link{
		credential: "Secret", uses: "spec: {identityRef: {name: $NAME}}", not: []string{"spec: {identityRef: {name: $NAME, type: ClusterIdentity}}"},
	}, "OpenStackCluster"+infra, "OpenStackMachine"+infra, "OpenStackServer"+infra, "OpenStackFloatingIPPool"+infra),
	sameFor(link{
		credential: "AzureClusterIdentity" + infra, uses: "spec: {identityRef: {kind: AzureClusterIdentity, name: $NAME}}",
		not: []string{"spec: {identityRef: {name: $NAME, namespace: other}}"},
	}, "AzureCluster"+infra, "AzureManagedControlPlane"+infra),
	sameFor(link{
		credential: "Secret", uses: "spec: {credentialsRef: {name: $NAME, namespace: $NS}}", not: []string{"spec: {credentialsRef: {name: $NAME, namespace: other}}"},
	}, "GCPCluster"+infra, "GCPManagedCluster"+infra, "ProxmoxCluster"+infra),
	sameFor(link{credential: "Secret", uses: "spec: {infraClusterSecretRef: {apiVersion: v1, kind: Secret, name: $NAME}}"}, "KubevirtCluster"+infra, "KubevirtMachine"+infra),
	sameFor(link{credential: "Secret", uses: "spec: {credentialsSecretRef: {name: $NAME}}"}, "ROSAControlPlane"+controlPlane, "ROSARoleConfig"+infra),
	sameFor(link{credential: "Secret", uses: "spec: {kubeconfigRef: {name: $NAME}}"}, "K0smotronControlPlane"+controlPlane, "Cluster.k0smotron.io"),
	sameFor(link{credential: "Secret", uses: "spec: {remoteHostCluster: {kubeconfigRef: {name: $NAME}}}"}, "K0smotronControlPlane"+controlPlane, "Cluster.k0smotron.io"),
	[]link{
		{
			user: "AzureClusterIdentity" + infra, credential: "Secret", finalizer: "azurecluster" + infra + "/5d41402abc",
			uses: "spec: {type: ServicePrincipal, clientSecret: {name: $NAME, namespace: $NS}}",
			not: []string{
				"spec: {type: WorkloadIdentity, clientSecret: {name: $NAME}}",
				"spec: {type: ServicePrincipalCertificate, certPath: /cert, clientSecret: {name: $NAME}}",
			},
		},
		{user: "AWSClusterStaticIdentity" + infra, credential: "Secret", namespace: "capa-system", uses: "spec: {secretRef: $NAME}"},
		{
			user: "AWSClusterRoleIdentity" + infra, credential: "AWSClusterStaticIdentity" + infra,
			uses: "spec: {sourceIdentityRef: {kind: AWSClusterStaticIdentity, name: $NAME}}", not: []string{"spec: {sourceIdentityRef: {name: $NAME}}"},
		},
		{user: "AWSClusterRoleIdentity" + infra, credential: "AWSClusterControllerIdentity" + infra, uses: "spec: {sourceIdentityRef: {name: $NAME}}"},
		{
			user: "OpenStackClusterIdentity" + infra, credential: "Secret",
			uses: "spec: {secretRef: {name: $NAME, namespace: $NS}}", not: []string{"spec: {secretRef: {name: $NAME, namespace: other}}"},
		},
		{user: "Image.openstack.k-orc.cloud", credential: "Secret", uses: "spec: {cloudCredentialsRef: {secretName: $NAME}}"},
		{
			user: "VSphereCluster" + infra, credential: "Secret",
			uses: "spec: {identityRef: {kind: Secret, name: $NAME}}", not: []string{"spec: {identityRef: {kind: VSphereClusterIdentity, name: $NAME}}"},
		},
		{user: "VSphereClusterIdentity" + infra, credential: "Secret", namespace: "capv-system", uses: "spec: {secretName: $NAME}"},
		{user: "HetznerCluster" + infra, credential: "Secret", uses: "spec: {hetznerSecretRef: {name: $NAME}}"},
		{user: "NutanixCluster" + infra, credential: "Secret", uses: "spec: {prismCentral: {credentialRef: {name: $NAME}}}"},
		{
			user: "NutanixCluster" + infra, credential: "ConfigMap", uses: "spec: {prismCentral: {additionalTrustBundle: {kind: ConfigMap, name: $NAME}}}",
			not: []string{"spec: {prismCentral: {credentialRef: {name: $NAME}, additionalTrustBundle: {kind: String, name: $NAME}}}"},
		},
		{user: "RemoteMachine" + infra, credential: "Secret", uses: "spec: {sshKeyRef: {name: $NAME}}", not: []string{"spec: {sshKeyRef: {name: $NAME}, provisionJob: {}}"}},
		{user: "BareMetalHost.metal3.io", credential: "Secret", uses: "spec: {bmc: {credentialsName: $NAME}}"},
		{
			user: "ClusterDeployment.hive.openshift.io", credential: "Secret",
			uses: "spec: {clusterMetadata: {infraID: x}, platform: {gcp: {credentialsSecretRef: {name: $NAME}}}}",
			not: []string{
				"spec: {platform: {gcp: {credentialsSecretRef: {name: $NAME}}}}",
				"spec: {preserveOnDelete: true, clusterMetadata: {infraID: x}, platform: {gcp: {credentialsSecretRef: {name: $NAME}}}}",
				"spec: {clusterMetadata: {infraID: x}, platform: {gcp: {credentialsSecretRef: {name: $NAME}}}}, status: {conditions: [{type: Provisioned, reason: Deprovisioned}]}",
			},
		},
		{user: "DNSZone.hive.openshift.io", credential: "Secret", uses: "spec: {azure: {credentialsSecretRef: {name: $NAME}}}"},
		{
			user: "Amazonec2Machine.rke-machine.cattle.io", credential: "Secret", uses: "status: {cloudCredentialSecretName: $NAME}",
			not: []string{"spec: {common: {cloudCredentialSecretName: 'cattle-global-data:$NAME'}}"},
		},
	},
)

var clusterScoped = []string{
	"AWSClusterControllerIdentity", "AWSClusterRoleIdentity", "AWSClusterStaticIdentity", "OpenStackClusterIdentity", "VSphereClusterIdentity",
}

// kindNamed gives a kind the version that the harness serves it in, or else v1.
func kindNamed(name string) schema.GroupVersionKind {
	kind := schema.ParseGroupKind(name)
	return lo.FindOrElse(kinds.Custom(), kind.WithVersion("v1"), func(served schema.GroupVersionKind) bool { return served.GroupKind() == kind })
}

// linkedCRDs defines the kinds of links that the harness lacks.
func linkedCRDs() (crds []*controlplane.CRD) {
	for _, name := range lo.Uniq(lo.FlatMap(links, func(l link, _ int) []string { return []string{l.user, l.credential} })) {
		kind := kindNamed(name)
		if kind.Group == "" || slices.Contains(kinds.Custom(), kind) {
			continue
		}
		crd := controlplane.SchemalessCRD(kind)
		crd.Spec.Versions[0].Subresources = nil
		if slices.Contains(clusterScoped, kind.Kind) {
			crd.Spec.Scope = apiextensionsv1.ClusterScoped
		}
		crds = append(crds, crd)
	}
	return crds
}

// A policy that fails to compile or to run is silently off, so only a refusal shows that it works.
func TestEachBuiltInLinkIsGuarded(t *testing.T) {
	t.Parallel()
	for _, l := range links {
		t.Run(l.user, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			place := func(kindName, namespace string) fixture.Object {
				kind := kindNamed(kindName)
				return fixture.Object{Kind: kind, Name: env.Name("o"), Namespace: lo.Ternary(slices.Contains(clusterScoped, kind.Kind), "", namespace)}
			}
			namespace := lo.CoalesceOrEmpty(l.namespace, s.namespace.Name)
			env.EnsureNamespace(t, namespace)
			credential, unused := env.Create(t, place(l.credential, namespace)), env.Create(t, place(l.credential, namespace))
			o := place(l.user, namespace)
			o.Finalizers = lo.Compact([]string{l.finalizer})
			user := env.Create(t, o)
			set := func(text string) {
				wanted := fields(t, strings.NewReplacer("$NAME", credential.Name, "$NS", namespace).Replace(text))
				env.Edit(t, user, func(o *standin.Object) { o.Object["spec"], o.Object["status"] = wanted["spec"], wanted["status"] })
			}
			for _, twin := range append([]string{""}, l.not...) {
				set(l.uses)
				s.refused(credential, user.String()+" uses this "+credential.Kind.Kind)
				s.allowed(unused)
				set(twin)
				s.allowed(credential)
			}
		})
	}
}

func TestEachBuiltInLinkIsTestedOrNamedAsUnguarded(t *testing.T) {
	t.Parallel()
	rules, err := catalog.Load()
	fixture.Must(t, err)
	// These name only cluster-scoped identities.
	unguarded := []string{"AWSCluster" + infra, "AWSManagedControlPlane" + controlPlane, "ROSANetwork" + infra}
	for _, kind := range rules.Kinds() {
		tested := slices.ContainsFunc(links, func(l link) bool { return l.user == kind.String() })
		if len(kind.Credentials) > 0 && !tested && !slices.Contains(unguarded, kind.String()) {
			t.Errorf("%s has credentials, and no row in links", kind.GroupKind)
		}
	}
	stderr := product.New(t, env.Kubeconfig).Run("guard").Expect(0).Stderr
	for _, want := range []string{
		"the identity of each AWSCluster" + infra + " is not guarded: it is cluster-scoped",
		"the Secret of each Amazonec2Machine.rke-machine.cattle.io is not guarded: it lies in another namespace",
		"teardown check",
	} {
		if !strings.Contains(stderr, want) {
			t.Errorf("stderr lacks %q:\n%s", want, stderr)
		}
	}
}

func TestASecretBehindAnIdentityIsHeldOnlyWhileAClusterUsesThat(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret := s.secret("cloud")
	inUse := "azuremanagedcontrolplane" + infra + "/5d41402abc"
	identity := s.create(fixture.Object{
		Kind: kinds.AzureClusterIdentity, Name: "id", Finalizers: []string{inUse, hold},
		Spec: fields(t, "type: ServicePrincipal, clientSecret: {name: cloud}"),
	})
	s.refused(secret, identity.String(), "Delete that cluster first")
	env.RemoveFinalizer(t, identity, inUse)
	s.allowed(secret)
}

func TestASecretBehindAClusterScopedIdentityGoesAfterThatOrWithItsNamespace(t *testing.T) {
	t.Parallel()
	held := func(s scene) (secret, identity fixture.Ref) {
		secret = s.secret("cloud")
		identity = env.Create(t, fixture.Object{
			Kind: kindNamed("OpenStackClusterIdentity" + infra), Name: s.namespace.Name, Spec: fields(t, "secretRef: {name: cloud, namespace: "+s.namespace.Name+"}"),
		})
		s.refused(secret, identity.String(), "delete the identity first")
		return secret, identity
	}
	s := newScene(t)
	secret, identity := held(s)
	env.Delete(t, identity)
	s.allowed(secret)

	// The namespace controller would never delete this user.
	s = newScene(t)
	_, identity = held(s)
	env.Delete(t, s.namespace)
	env.WaitGone(t, s.namespace)
	env.Get(t, identity)
}
