package guard

import (
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// namespacePolicy refuses the delete of a Namespace that holds an object of a kind.
func namespacePolicy(c *catalog.Catalog, tenant snapshot.Resource) Policy {
	exemptions := append(commonExemptions(), ownerWaits())
	if tenant.Kind == upstream.HostedCluster {
		exemptions = append(exemptions, onlyDestroyLeft())
	}
	// HyperShift's operator waits for a control plane namespace to go, whatever is left in it.
	// hypershift destroy --force strips the finalizers in it, and then tries the delete only once.
	controlPlane := label("oldObject", quote(upstream.ControlPlaneNamespaceLabel)) + ".orValue('') == 'true'"
	stripped := finalizers("params") + ".size() == 0"
	exemptions = append(exemptions, exemption{"byHyperShift", allOf(controlPlane, anyOf(byControllerOf(c, upstream.HostedCluster), stripped))})
	return Policy{
		Name: policyName("namespace", tenant.Kind), For: tenant,
		guarded: []snapshot.Resource{{Kind: snapshot.Namespace, Plural: "namespaces"}},
		// The API server gives a Namespace's delete the parameters inside it. Should that change, this still holds.
		needed:     "params.metadata.namespace == oldObject.metadata.name",
		exemptions: exemptions,
		reason: describe("params", tenant) +
			" + ' is in this namespace, and needs the rest of it in order to be deleted. Delete the cluster first, and wait until it has gone.'",
	}
}
