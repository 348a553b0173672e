package guard

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// protectPolicy refuses the delete of a cluster that bears the protect mark, as marks.Of reads it.
func protectPolicy(cluster snapshot.Resource) Policy {
	key := marks.Key(v1alpha1.WishProtect)
	set := func(value string) string { return value + ".orValue('false') != 'false'" }
	// The mark would outlast a namespace that has lost all else, and hold it for ever.
	exemptions := append(commonExemptions(), ownerWaits(), exemption{"namespaceTerminating", namespaceTerminating})
	if cluster.Kind == upstream.Cluster {
		// A deleting HostedCluster waits for its Cluster, which has no owner reference to it.
		exemptions = append(exemptions, exemption{"hosted", annotation("oldObject", quote(upstream.HostedClusterAnnotation)) + ".hasValue()"})
	}
	return Policy{
		Name: policyName("protect", cluster.Kind), For: cluster,
		guarded: []snapshot.Resource{cluster}, parameterless: true,
		needed:     anyOf(set(annotation("oldObject", quote(key))), set(label("oldObject", quote(key)))),
		exemptions: exemptions,
		reason:     describe("oldObject", cluster) + " + " + quote(" is marked "+key+"."),
	}
}
