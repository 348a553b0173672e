package provider

import (
	"context"
	"fmt"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// awsCluster deletes as CAPA does: after the AWSMachines, and each part that nothing uses, whatever else has failed.
func (s *StandIn) awsCluster(ctx context.Context, o *standin.Object) (bool, error) {
	key := keyOf(o)
	machines, err := s.api.List(ctx, kinds.AWS.Machine(), o.GetNamespace(), func(m *standin.Object) bool { return keyOf(m) == key })
	if len(machines) > 0 || err != nil {
		return true, err
	}
	var held Held
	if s.hasAbandoned(key) {
		held = heldByInstances(o)
	}
	held.Groups = held.Groups || s.Behaviours.Get(key).GroupsInUse
	if err := s.api.EditStatus(ctx, o, func() { held.PutDeleting(o) }); err != nil || held != (Held{}) {
		return true, err
	}
	return false, s.release(ctx, o)
}

// hasAbandoned reports whether an instance runs that the provider once saw and never terminated.
func (s *StandIn) hasAbandoned(key string) bool {
	site := s.Sites.Get(key)
	for _, seen := range s.instances.Range {
		if o, runs := seen.(*standin.Object); runs && keyOf(o) == key && (site.Runs == nil || site.Runs(site.Describe(o))) {
			return true
		}
	}
	return false
}

// Held says which parts of an AWSCluster's network AWS refuses to delete.
type Held struct{ Groups, Subnets bool }

// heldByInstances returns the parts that a worker uses and that are the provider's to delete.
func heldByInstances(o *standin.Object) Held {
	group := nodeGroup(o)
	return Held{
		Groups:  group != "" && group != standin.Text(o, "spec", "network", "securityGroupOverrides", "node"),
		Subnets: ownsVPC(o),
	}
}

func ownsVPC(o *standin.Object) bool {
	tag := "sigs.k8s.io/cluster-api-provider-aws/cluster/" + o.GetLabels()[kinds.CAPI+"cluster-name"]
	return standin.Text(o, "spec", "network", "vpc", "tags", tag) == "owned"
}

func nodeGroup(o *standin.Object) string {
	return standin.Text(o, "status", "networkStatus", "securityGroups", "node", "id")
}

// PutDeleting gives an AWSCluster, in memory, the conditions that one pass of CAPA's delete leaves.
func (h Held) PutDeleting(o *standin.Object) {
	step := func(conditionType string, fails bool, what, operation, detail string) standin.Condition {
		c := standin.Condition{Type: conditionType, Status: "False", Reason: "Deleted", Severity: "Info"}
		if fails {
			c.Reason, c.Severity = "DeletingFailed", "Warning"
			c.Message = fmt.Sprintf("failed to delete %s: operation error EC2: %s, https response error StatusCode: 400, api error DependencyViolation: %s",
				what, operation, detail)
		}
		return c
	}
	for _, done := range []string{"LoadBalancerReady", "VpcEndpointsReadyCondition", "RouteTablesReady", "NatGatewaysReady", "InternetGatewayReady"} {
		putLegacy(o, step(done, false, "", "", ""))
	}
	ready := step("Ready", h != Held{}, "", "", "")
	ready.Message = "0 of 8 completed"
	putLegacy(o, ready,
		step("ClusterSecurityGroupsReady", h.Groups, "security group", "DeleteSecurityGroup", "resource "+nodeGroup(o)+" has a dependent object"),
		step("SubnetsReady", h.Subnets, "subnet", "DeleteSubnet", "The subnet has dependencies and cannot be deleted."))
	// A subnet that stays ends the pass. A group that stays fails only the VPC, if that is the provider's.
	if !h.Subnets {
		putLegacy(o, step("VpcReady", h.Groups && ownsVPC(o), "vpc", "DeleteVpc", "The vpc has dependencies and cannot be deleted."))
	}
}
