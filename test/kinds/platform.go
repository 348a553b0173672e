package kinds

import "k8s.io/apimachinery/pkg/runtime/schema"

// Platform is a HostedCluster's spec.platform.type.
type Platform string

// HyperShift's platforms.
const (
	AWS       Platform = "AWS"
	Azure     Platform = "Azure"
	GCP       Platform = "GCP"
	OpenStack Platform = "OpenStack"
	KubeVirt  Platform = "KubeVirt"
	Agent     Platform = "Agent"
	PowerVS   Platform = "PowerVS"
	IBMCloud  Platform = "IBMCloud"
	None      Platform = "None"
)

// Platforms lists them all.
var Platforms = []Platform{AWS, Azure, GCP, OpenStack, KubeVirt, Agent, PowerVS, IBMCloud, None}

var providers = map[Platform]schema.GroupVersionKind{
	AWS:       infrastructure("v1beta2").WithKind("AWS"),
	Azure:     infrastructure("v1beta1").WithKind("Azure"),
	GCP:       infrastructure("v1beta1").WithKind("GCP"),
	OpenStack: infrastructure("v1beta1").WithKind("OpenStack"),
	KubeVirt:  infrastructure("v1alpha1").WithKind("Kubevirt"),
	PowerVS:   infrastructure("v1beta2").WithKind("IBMPowerVS"),
	IBMCloud:  infrastructure("v1beta2").WithKind("IBMVPC"),
	Agent:     {Group: "capi-provider.agent-install.openshift.io", Version: "v1beta1", Kind: "Agent"},
}

func infrastructure(version string) schema.GroupVersion {
	return schema.GroupVersion{Group: "infrastructure.cluster.x-k8s.io", Version: version}
}

// HasCluster reports whether the platform has a Cluster API Cluster.
func (p Platform) HasCluster() bool { return p != None }

// HasMachines reports whether the platform has a provider that runs machines.
func (p Platform) HasMachines() bool { return p != None && p != IBMCloud }

// Cluster is the infrastructure cluster's kind.
func (p Platform) Cluster() schema.GroupVersionKind { return p.kind("Cluster") }

// Machine is the infrastructure machine's kind.
func (p Platform) Machine() schema.GroupVersionKind { return p.kind("Machine") }

// MachineTemplate is the infrastructure machine template's kind.
func (p Platform) MachineTemplate() schema.GroupVersionKind { return p.kind("MachineTemplate") }

func (p Platform) kind(suffix string) schema.GroupVersionKind {
	kind := providers[p]
	kind.Kind += suffix
	return kind
}
