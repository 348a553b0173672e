package aws

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// presumed names, as Unknown, what a cluster would have of each kind that could not be read.
// A later search by tags finds the rest; nothing but this list leads back to the IAM resources and the record.
func (p *Provider) presumed(scope cloud.Scope, unread func(kind) error) []cloud.Finding {
	site := scope.Site
	var findings []cloud.Finding
	add := func(k kind, id string) {
		err := unread(k)
		if err == nil || id == "" || site.InfraID == "" {
			return
		}
		if neighbourOf(site, scope.Neighbours, &item{kind: k, id: id, name: wildcardName(site)}) == "" {
			r := v1alpha1.CloudResource{Provider: v1alpha1.ProviderAWS, Type: k.String(), ID: id}
			findings = append(findings, finding(r, v1alpha1.ResourceUnknown, err.Error()))
		}
	}
	if site.PublicZoneID != "" && site.BaseDomain != "" {
		add(kindRecord, site.PublicZoneID+"/"+wildcardName(site))
	}
	add(kindZone, site.PrivateZoneID)
	add(kindVPC, site.Network)
	if p.options.PreserveIAM || site.Account == "" {
		return findings
	}
	prefix := iamARN(partitionOf(site.Region), site.Account, "")
	add(kindInstanceProfile, prefix+"instance-profile/"+profileName(site))
	for _, role := range roleNames(site) {
		add(kindRole, prefix+"role/"+role)
	}
	add(kindOIDCProvider, prefix+"oidc-provider/*/"+site.InfraID)
	if site.NetworkAccount == "" {
		return findings
	}
	ownerPrefix := iamARN(partitionOf(site.Region), site.NetworkAccount, "")
	for _, role := range endpointRoleNames(site) {
		add(kindRole, ownerPrefix+"role/"+role)
	}
	if !p.options.PrivateZonesInClusterAccount {
		prefix = ownerPrefix
	}
	for _, role := range zoneRoleNames(site) {
		add(kindRole, prefix+"role/"+role)
	}
	return findings
}
