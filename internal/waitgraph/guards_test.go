package waitgraph_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
)

func TestGuards(t *testing.T) {
	const (
		group      = "/subscriptions/s/resourceGroups/g"
		providerID = "providerID: 'azure://" + group + "/providers/Microsoft.Compute/virtualMachines/vm'"
		vm         = "VM G/Compute/virtualMachines/vm; NIC G/Network/networkInterfaces/vm-nic; Disk G/Compute/disks/vm_OSDisk"
		site       = "\nAzureCluster n/c {cluster: c, spec: {subscriptionID: s, resourceGroup: g}}"
		ownedTags  = "tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/c: owned}"
		ownedVPC   = "vpc: {id: vpc-1, " + ownedTags + "}"
	)
	for name, test := range map[string]struct {
		objects, want string
		complete      bool
	}{
		"Azure machine": {"AzureMachine n/m {spec: {" + providerID + "}}", vm, true},
		"with every option": {"AzureMachine n/m {spec: {" + providerID + ", networkInterfaces: [{}, {}], dataDisks: [{nameSuffix: etcd}], allocatePublicIP: true}}",
			"VM G/Compute/virtualMachines/vm; NIC G/Network/networkInterfaces/vm-nic-0; NIC G/Network/networkInterfaces/vm-nic-1; " +
				"Disk G/Compute/disks/vm_OSDisk; Disk G/Compute/disks/vm_etcd data; PublicIP G/Network/publicIPAddresses/pip-vm", true},
		"a create in flight": {"AzureMachine n/m {spec: {" + providerID + "}, status: {longRunningOperationStates: [{type: PUT}]}}", vm, false},
		"a delete in flight": {"AzureMachine n/m {spec: {" + providerID + "}, status: {longRunningOperationStates: [{type: DELETE}]}}", vm, true},
		"no providerID yet":  {"AzureMachine n/vm {cluster: c}" + site, vm, false},
		"nowhere to look":    {"AzureMachine n/vm {cluster: c}", "", false},
		"a long Windows name": {"AzureMachine n/windows1-workers-abcde {cluster: c, spec: {osDisk: {osType: Windows}}}" + site,
			strings.ReplaceAll(vm, "/vm", "/windows1-abcde"), false},
		"moved":                  {"AWSMachine n/m {annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: ''}, spec: {instanceID: i-1}}", "Instance i-1 retained", true},
		"a stranger's finalizer": {"AzureMachine n/m {finalizers: [acme.test/audit], spec: {" + providerID + "}}", "", false},
		"Azure cluster":          {site, "ResourceGroup " + group, true},
		"with a supplied group": {site + "\nResourceGroup.resources.azure.com n/g {owners: [AzureCluster/c], annotations: {serviceoperator.azure.com/reconcile-policy: skip}}",
			"ResourceGroup " + group + " retained", false},
		"externally managed":     {"AzureCluster n/c {annotations: {cluster.x-k8s.io/managed-by: x}, spec: {subscriptionID: s, resourceGroup: g}}", "ResourceGroup " + group + " retained", true},
		"Service Operator":       {"ResourceGroup.resources.azure.com n/g {finalizers: [serviceoperator.azure.com/finalizer], status: {id: " + group + "}}", "ResourceGroup " + group, true},
		"AWS machine":            {"AWSMachine n/m {spec: {providerID: 'aws:///eu-west-3a/i-1'}}", "Instance i-1", true},
		"with bootstrap secrets": {"AWSMachine n/m {spec: {instanceID: i-1, cloudInit: {secretPrefix: p, secretCount: 2}}}", "Instance i-1; Secret p-0; Secret p-1", true},
		"with bootstrap parameters": {"AWSMachine n/m {spec: {instanceID: i-1, cloudInit: {secretPrefix: /p, secretCount: 1, secureSecretsBackend: ssm-parameter-store}}}",
			"Instance i-1; SSMParameter /p/0", true},
		"with secrets not yet counted": {"AWSMachine n/m {spec: {instanceID: i-1, cloudInit: {secretPrefix: p}}}", "Instance i-1", false},
		"a bucket of bootstrap data":   {"AWSCluster n/c {spec: {s3Bucket: {name: b}, network: {" + ownedVPC + "}}}", "VPC vpc-1; Bucket b data", true},
		"AWS cluster": {"AWSCluster n/c {spec: {network: {" + ownedVPC + ", subnets: [{id: a, resourceID: subnet-1, natGatewayId: nat-1}]}}, " +
			"status: {networkStatus: {securityGroups: {node: {id: sg-1}}, apiServerElb: {name: lb}}}}",
			"VPC vpc-1; Subnet subnet-1; NATGateway nat-1; SecurityGroup sg-1; LoadBalancer lb", false},
		"bootstrap data in a bucket": {"AWSMachine n/m {cluster: c, spec: {instanceID: i-1}}\nAWSCluster n/c {cluster: c, spec: {s3Bucket: {name: b}}}", "Instance i-1", false},
		"no bucket":                  {"AWSMachine n/m {cluster: c, spec: {instanceID: i-1}}\nAWSCluster n/c {cluster: c}", "Instance i-1", true},
		"a supplied second load balancer": {"AWSCluster n/c {spec: {network: {" + ownedVPC + "}}, " +
			"status: {networkStatus: {apiServerElb: {name: lb}, secondaryAPIServerELB: {arn: theirs}}}}",
			"VPC vpc-1; LoadBalancer lb; LoadBalancer theirs retained", true},
		"named load balancers that the provider made": {"AWSCluster n/c {spec: {controlPlaneLoadBalancer: {name: lb}}, " +
			"status: {networkStatus: {apiServerElb: {name: lb, " + ownedTags + "}, secondaryAPIServerELB: {arn: ours, " + ownedTags + "}}}}",
			"LoadBalancer lb; LoadBalancer ours", false},
		"a supplied first load balancer": {"AWSCluster n/c {spec: {controlPlaneLoadBalancer: {name: lb}, network: {" + ownedVPC + "}}, " +
			"status: {networkStatus: {apiServerElb: {name: lb}}}}", "VPC vpc-1; LoadBalancer lb retained", true},
		"with a supplied VPC": {"AWSCluster n/c {spec: {network: {vpc: {id: vpc-1}}}}", "VPC vpc-1 retained", false},
		"endpoint service":    {"AWSEndpointService n/e {status: {endpointServiceName: com.amazonaws.vpce.eu-west-3.vpce-svc-1}}", "VPCEndpointService com.amazonaws.vpce.eu-west-3.vpce-svc-1", true},
		"endpoint": {"AWSEndpointService n/e {finalizers: [hypershift.openshift.io/control-plane-operator-finalizer], status: {endpointID: vpce-1, dnsZoneID: Z, dnsNames: [api.c]}}",
			"VPCEndpoint vpce-1; DNSRecord Z/api.c", true},
		"a volume to keep": {"PersistentVolume v {spec: {persistentVolumeReclaimPolicy: Retain, csi: {driver: ebs.csi.aws.com, volumeHandle: vol-1}}}", "Volume vol-1 data retained", false},
		"load balancer": {"Service n/s {finalizers: [service.kubernetes.io/load-balancer-cleanup], status: {loadBalancer: {ingress: [{hostname: a.elb.eu-west-3.amazonaws.com}]}}}",
			"LoadBalancer a.elb.eu-west-3.amazonaws.com", false},
		"OpenStack":        {"OpenStackMachine n/m {spec: {providerID: 'openstack:///uuid'}}", "Server uuid", false},
		"unknown provider": {"AcmeMachine.infrastructure.cluster.x-k8s.io n/m {finalizers: [acmemachine.infrastructure.cluster.x-k8s.io], spec: {providerID: 'acme://1'}}", "Machine acme://1", false},
	} {
		t.Run(name, func(t *testing.T) {
			g := build(t, test.objects)
			guarded := g.Guards(g.Target.Object, g.Target.Object.Finalizers[0])
			var got []string
			for _, r := range guarded.Resources {
				text := r.Type + " " + strings.Replace(r.ID, group+"/providers/Microsoft.", "G/", 1)
				if r.Data {
					text += " data"
				}
				if r.State == v1alpha1.ResourceRetained {
					text += " retained"
				}
				got = append(got, text)
			}
			if diff := cmp.Diff(test.want, strings.Join(got, "; ")); diff != "" || guarded.Complete != test.complete {
				t.Errorf("Complete is %t, want %t; resources (-want +got):\n%s", guarded.Complete, test.complete, diff)
			}
		})
	}
}

// An expression that fails on a bare object would hide what a real one guards.
func TestGuardsEvaluateOnBareObjects(t *testing.T) {
	g := build(t, "ConfigMap n/bare")
	for _, entry := range g.Catalog.Entries() {
		in := g.Input(g.Target.Object)
		in.Bind(entry.Let)
		for _, guard := range entry.Guards {
			guard.When.Bool(in, true)
			guard.IDs.Texts(in)
			guard.Retained.Bool(in, false)
			guard.Name.Texts(in)
			guard.Size.Texts(in)
		}
		for _, field := range []*catalog.Expr{entry.Place.Server, entry.Place.Account, entry.Place.Project, entry.Place.Region, entry.Place.Zone} {
			field.Text(in, "")
		}
		entry.GuardsNothing.Bool(in, false)
		for _, sign := range entry.Signs {
			sign.When.Bool(in, true)
		}
		if entry.Complete.Bool(in, false); in.Err != nil {
			t.Error(in.Err)
		}
	}
}

// Silence would also give a gap, but one that does not say what to look for.
func TestEveryBuiltInRuleSaysWhatAReleaseLeaves(t *testing.T) {
	for _, entry := range build(t, "ConfigMap n/bare").Catalog.Entries() {
		nothing := entry.GuardsNothing != nil && entry.GuardsNothing.Constant()
		if !nothing && len(entry.Guards) == 0 && entry.Leaves == "" {
			t.Errorf("%s: %s has no guards, leaves or guardsNothing", entry.Source, entry.Finalizer)
		}
	}
}
