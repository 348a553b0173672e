package azure

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// presume names, from the site alone, the infrastructure that a cloud which cannot be asked may still hold.
func (v *survey) presume(cause error) {
	if !v.infrastructure {
		return
	}
	for _, name := range v.groups() {
		id, err := groupID(v.subscriptionID(), name)
		if err == nil {
			v.presumeGroup(id, cause)
		}
	}
	for _, scope := range v.roleScopes() {
		v.presumeRoles(scope, cause)
	}
	for _, zone := range v.namedZones() {
		v.presumeRecord(zone, cause)
	}
}

func (v *survey) presumeGroup(id resourceID, cause error) {
	switch group := (&item{resource: &resource{id: id}}); {
	case v.neighbours.referrer(id) != "":
		v.unlisted(id, "cluster "+v.neighbours.referrer(id)+" refers to it")
	case !v.mayGo(group):
		v.unlisted(id, v.ties(group).Rival)
	default:
		v.unknown(id, cause)
	}
}

func (v *survey) presumeRoles(scope roleScope, cause error) {
	for _, component := range scope.components {
		v.unknown(scope.id.member(kindRoleAssignment, roleName(v.site.InfraID, component, scope.id.path)), cause)
	}
}

func (v *survey) presumeRecord(zone resourceID, cause error) {
	id, ok := v.ingressRecord(zone)
	if ok && !v.neighbours.shareDomain(v.owner) {
		v.unknown(id, cause)
	}
}

// unknown leaves out what lies in a group that is unknown too, since that stands for it.
func (v *survey) unknown(id resourceID, cause error) {
	covers := func(f cloud.Finding) bool {
		return f.State == v1alpha1.ResourceUnknown && keyOf(f.ID) == id.groupID().key
	}
	if !slices.ContainsFunc(v.unseen, covers) {
		v.unseen = append(v.unseen, cloud.Finding{CloudResource: cloudResource(id, v1alpha1.ResourceUnknown), Reason: v.provider.credentials.describe(cause)})
	}
}

// unlisted notes a group that is not the cluster's, and that could not be searched for what is.
func (v *survey) unlisted(id resourceID, reason string) {
	v.unseen = append(v.unseen, cloud.Finding{
		CloudResource: cloudResource(id, v1alpha1.ResourceRetained), Reason: reason, Spared: true, Why: v1alpha1.SpareNotOwned, Unlisted: true,
	})
}
