package hypershift

import (
	"context"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// copyConditions opens a pass, and the rest of that pass acts on the copies. So machines can lose their
// finalizers before any watcher has seen the HostedCluster say that its credentials are in doubt.
func (d *deletion) copyConditions(ctx context.Context) (bool, error) {
	hcp, err := d.Find(ctx, kinds.HostedControlPlane, d.namespace, d.hc.GetName())
	if err != nil {
		return false, err
	}
	return false, d.EditStatus(ctx, d.hc, func() { standin.PutConditions(d.hc, copies(d.hc, hcp)...) })
}

// copies lists the conditions that a HostedCluster takes from its HostedControlPlane, which is nil once gone.
func copies(hc, hcp *standin.Object) (all []standin.Condition) {
	read := func(conditionType string) standin.Condition {
		if hcp != nil && standin.ConditionOf(hcp, conditionType).Status != "" {
			return standin.ConditionOf(hcp, conditionType)
		}
		return standin.Condition{Type: conditionType, Status: "Unknown", Reason: "StatusUnknown"}
	}
	ofDeletion := []string{resourcesDestroyed}
	if platformOf(hc) == kinds.AWS {
		all, ofDeletion = append(all, read(identityProvider)), append(ofDeletion, securityGroupDeleted)
	}
	if hcp == nil || !standin.Deleting(hcp) {
		return all
	}
	for _, conditionType := range ofDeletion {
		// Upstream compares only the messages.
		if old, fresh := standin.ConditionOf(hc, conditionType), read(conditionType); old.Status == "" || old.Message != fresh.Message {
			all = append(all, fresh)
		}
	}
	return all
}
