package aws

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
)

// The tags and names that HyperShift and Cluster API give to a cluster's resources.
const (
	clusterTagPrefix = "kubernetes.io/cluster/"
	capaTagPrefix    = "sigs.k8s.io/cluster-api-provider-aws/cluster/"
	infraIDTag       = "hypershift.openshift.io/infra-id"
	owned            = "owned"

	// noPrefix is HyperShift's word for a cluster whose domain is the base domain itself.
	noPrefix      = "none"
	registryInfix = "-image-registry-"

	sharedIngressRole      = "-shared-vpc-ingress"
	sharedControlPlaneRole = "-shared-vpc-control-plane"
)

func tagKeys(site v1alpha1.Site) []string {
	return []string{clusterTagPrefix + site.InfraID, capaTagPrefix + site.InfraID}
}

func roleNames(site v1alpha1.Site) []string {
	return each([]string{
		"shared-role", "openshift-ingress", "openshift-image-registry", "aws-ebs-csi-driver-controller",
		"cloud-controller", "node-pool", "control-plane-operator", "cloud-network-config-controller",
		"kms-provider", "karpenter", "worker-role", "worker-ROSA-Worker-Role",
	}, func(component string) string { return site.InfraID + "-" + component })
}

func profileName(site v1alpha1.Site) string { return site.InfraID + "-worker" }

func iamARN(partition, account, resource string) string {
	return fmt.Sprintf("arn:%s:iam::%s:%s", partition, account, resource)
}

func clusterDomain(site v1alpha1.Site) string {
	if site.BaseDomain == "" || site.BaseDomainPrefix == noPrefix {
		return dnsName(site.BaseDomain)
	}
	return dnsName(cmp.Or(site.BaseDomainPrefix, site.Name) + "." + site.BaseDomain)
}

func privateZoneNames(site v1alpha1.Site) []string {
	return present(clusterDomain(site), dnsName(site.Name+".hypershift.local"))
}

func wildcardName(site v1alpha1.Site) string {
	if site.BaseDomain == "" {
		return ""
	}
	return "*.apps." + clusterDomain(site)
}

// isRegistryBucket refuses the bucket of a cluster whose infraID is ours followed by "-image-registry".
func isRegistryBucket(site v1alpha1.Site, name string) bool {
	return strings.HasPrefix(name, site.InfraID+registryInfix) && strings.LastIndex(name, registryInfix) == len(site.InfraID)
}

// partitionOf is for when STS cannot be asked.
func partitionOf(region string) string {
	switch {
	case strings.HasPrefix(region, "cn-"):
		return "aws-cn"
	case strings.HasPrefix(region, "us-gov-"):
		return "aws-us-gov"
	}
	return "aws"
}
