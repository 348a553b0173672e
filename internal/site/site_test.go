package site

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func infrastructure(kind string) schema.GroupKind {
	return schema.GroupKind{Group: "infrastructure.cluster.x-k8s.io", Kind: kind}
}

// object builds an object from flow-style YAML for its metadata and its spec.
func object(t *testing.T, kind schema.GroupKind, metadata, spec string) *snapshot.Object {
	t.Helper()
	text, err := yaml.YAMLToJSON([]byte("{metadata: {" + metadata + "}, spec: {" + spec + "}}"))
	if err != nil {
		t.Fatal(err)
	}
	o, err := snapshot.Decode(string(text), kind.WithVersion("v1"))
	if err != nil {
		t.Fatal(err)
	}
	return o
}

// holding makes a snapshot of one list per kind, after the lists given.
func holding(lists []*snapshot.List, objects ...*snapshot.Object) *snapshot.Snapshot {
	byKind := map[schema.GroupKind][]*snapshot.Object{}
	for _, o := range objects {
		byKind[o.Kind] = append(byKind[o.Kind], o)
	}
	for kind, of := range byKind {
		lists = append(lists, snapshot.NewList(snapshot.Query{Kind: kind}, of))
	}
	api := snapshot.API{Resources: map[schema.GroupKind]snapshot.Resource{}}
	for _, list := range lists {
		api.Resources[list.Query.Kind] = snapshot.Resource{Kind: list.Query.Kind, Namespaced: list.Query.Kind.Kind != "AWSClusterRoleIdentity"}
	}
	return snapshot.New(api, lists)
}

const larch = "namespace: ns, name: larch, uid: larch"

func TestOfAHostedCluster(t *testing.T) {
	const role = "arn:aws:iam::111122223333:role/pool"
	for name, c := range map[string]struct {
		spec string
		want v1alpha1.Site
	}{
		"Azure": {
			"platform: {type: Azure, azure: {subscriptionID: sub, location: eastus, resourceGroup: rg, vnetID: vnet, subnetID: subnet}}",
			v1alpha1.Site{Provider: "Azure", Account: "sub", Region: "eastus", ResourceGroup: "rg", Network: "vnet", References: []string{"subnet"}},
		},
		"Azure, private, with an empty prefix and an ingress domain": {
			"dns: {baseDomainPrefix: ''}, configuration: {ingress: {domain: a.example, appsDomain: b.example}}, platform: {type: Azure, azure: {topology: Private}}",
			v1alpha1.Site{Provider: "Azure", BaseDomainPrefix: "none", IngressDomain: "b.example", NATSubnet: "larch-1-pls-nat"},
		},
		"Azure, private, with a NAT subnet of the user's": {
			"platform: {type: Azure, azure: {topology: Private, private: {privateLink: {natSubnetID: nat}}}}",
			v1alpha1.Site{Provider: "Azure", References: []string{"nat"}},
		},
		"AWS": {
			"platform: {type: AWS, aws: {region: eu-west-1, cloudProviderConfig: {vpc: vpc-1}, rolesRef: {nodePoolManagementARN: '" + role + "'}}}",
			v1alpha1.Site{Provider: "AWS", Account: "111122223333", Region: "eu-west-1", Network: "vpc-1", References: []string{role}},
		},
		"AWS with an empty prefix and a role that is no ARN": {
			"dns: {baseDomain: example.com, baseDomainPrefix: ''}, platform: {type: AWS, aws: {rolesRef: {nodePoolManagementARN: pool}}}",
			v1alpha1.Site{Provider: "AWS", BaseDomain: "example.com", BaseDomainPrefix: "none", References: []string{"pool"}},
		},
	} {
		c.want.Hosted, c.want.Namespace, c.want.Name, c.want.InfraID = true, "ns", "larch", "larch-1"
		hosted := object(t, upstream.HostedCluster, larch, "infraID: larch-1, "+c.spec)
		if diff := cmp.Diff(&c.want, Of(holding(nil, hosted), nil, hosted)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestOfACluster(t *testing.T) {
	const group = "infrastructure.cluster.x-k8s.io"
	for name, c := range map[string]struct {
		spec    string
		objects []*snapshot.Object
		want    v1alpha1.Site
	}{
		"Azure, by apiVersion": {
			"infrastructureRef: {apiVersion: " + group + "/v1beta1, kind: AzureCluster, name: larch}",
			[]*snapshot.Object{object(t, infrastructure("AzureCluster"), larch, "subscriptionID: sub, resourceGroup: rg, networkSpec: {nodeOutboundLB: {name: out}}")},
			v1alpha1.Site{Provider: "Azure", Account: "sub", ResourceGroup: "rg", ServiceBalancer: "out"},
		},
		"AWS, whose identity names the account": {
			"infrastructureRef: {apiGroup: " + group + ", kind: AWSCluster, name: larch}",
			[]*snapshot.Object{
				object(t, infrastructure("AWSCluster"), larch, "region: eu-west-1, identityRef: {kind: AWSClusterRoleIdentity, name: capa}"),
				object(t, infrastructure("AWSClusterRoleIdentity"), "name: capa", "roleARN: 'arn:aws:iam::111122223333:role/capa'"),
			},
			v1alpha1.Site{Provider: "AWS", Account: "111122223333", Region: "eu-west-1"},
		},
		"its infrastructure cluster is gone": {"infrastructureRef: {apiGroup: " + group + ", kind: AWSCluster, name: larch}", nil, v1alpha1.Site{Provider: "AWS"}},
		"another cloud":                      {"infrastructureRef: {apiGroup: " + group + ", kind: GCPCluster, name: larch}", nil, v1alpha1.Site{Provider: "GCP"}},
	} {
		c.want.Namespace, c.want.Name, c.want.InfraID = "ns", "larch", "larch"
		cluster := object(t, upstream.Cluster, larch, c.spec)
		if diff := cmp.Diff(&c.want, Of(holding(nil, append(c.objects, cluster)...), cluster, nil)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestAClusterThatOutlivesItsHostedClusterIsStillHosted(t *testing.T) {
	const (
		outlived = "namespace: ns, name: larch, annotations: {hypershift.openshift.io/cluster: clusters/owner}"
		spec     = "infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: larch}"
	)
	infra := []*snapshot.Object{object(t, infrastructure("AWSCluster"), larch, "region: eu-west-1")}
	for name, c := range map[string]struct {
		metadata string
		objects  []*snapshot.Object
		want     v1alpha1.Site
	}{
		"outlived":          {outlived, infra, v1alpha1.Site{Hosted: true, Namespace: "clusters", Name: "owner", Region: "eu-west-1"}},
		"plain":             {larch, infra, v1alpha1.Site{Namespace: "ns", Name: "larch", Region: "eu-west-1"}},
		"at no known place": {outlived, nil, v1alpha1.Site{Namespace: "ns", Name: "larch"}},
	} {
		c.want.Provider, c.want.InfraID = "AWS", "larch"
		cluster := object(t, upstream.Cluster, c.metadata, spec)
		if diff := cmp.Diff(&c.want, OfWhole(holding(nil, append(c.objects, cluster)...), cluster, nil)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestNeighbours(t *testing.T) {
	own := object(t, upstream.HostedCluster, larch, "")
	clusters := []*snapshot.Object{
		own,
		object(t, upstream.HostedCluster, "namespace: ns, name: rowan, uid: rowan", ""),
		object(t, upstream.Cluster, "namespace: ns-larch, name: larch-1, annotations: {hypershift.openshift.io/cluster: ns/larch}", ""),
		object(t, upstream.Cluster, "namespace: fleet, name: plain", ""),
	}
	pool := object(t, upstream.NodePool, "namespace: ns, name: workers", "clusterName: rowan, platform: {aws: {subnet: {id: subnet-1}}}")
	want := []v1alpha1.Site{
		{Hosted: true, Namespace: "ns", Name: "rowan", References: []string{"subnet-1"}},
		{Namespace: "fleet", Name: "plain", InfraID: "plain"},
	}
	got, complete := Neighbours(holding(nil, append(clusters, pool)...), own.Ref())
	if diff := cmp.Diff(want, got); diff != "" || !complete {
		t.Errorf("complete: %t; (-want +got):\n%s", complete, diff)
	}

	forbidden := []*snapshot.List{{Query: snapshot.Query{Kind: upstream.NodePool}, Failure: "forbidden"}}
	if _, complete := Neighbours(holding(forbidden, clusters...), own.Ref()); complete {
		t.Error("the neighbours passed for complete without their NodePools")
	}
}
