package azure_test

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	standin "github.com/teardown/teardown/test/standin/azure"
)

func TestAKeptShareKeepsItsStorageAccount(t *testing.T) {
	t.Parallel()
	for account, why := range map[string]v1alpha1.SpareReason{"F123": v1alpha1.SpareKept, "f456": ""} {
		run(t, account, func(f *fixture) {
			f.terms.IncludeData, f.terms.Kept = true, map[string]string{home + "#" + account + "#pvc-1###shop": "its policy is Retain"}
			f.wantSwept(leaks(v1alpha1.OriginTags, f.add(home, "Storage/storageAccounts", "f123", standin.OwnedBy(infraID))), why)
		})
	}
}

func TestAMachineThatStaysKeepsTheDiskNamedAfterIt(t *testing.T) {
	t.Parallel()
	for cluster, stays := range map[string]bool{"oak-1": true, infraID: false} {
		run(t, cluster, func(f *fixture) {
			// Neither refers to the other.
			machine, disk := f.add(home, "Compute/virtualMachines", "w", standin.OwnedBy(cluster)), f.add(home, "Compute/disks", "w_OSDisk", nil)
			f.sweep(named(machine, disk))
			if f.Exists(machine) != stays || f.Exists(disk) != stays {
				f.Errorf("left %v, want both to stay: %t", f.IDs(), stays)
			}
		})
	}
}
