package upstream

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// NamesAnothersSecrets reports whether the Secrets in an object's spec are not in its own namespace, though it names
// no other. A Challenge copies its solver from its issuer, and cert-manager keeps a ClusterIssuer's Secrets beside itself.
func NamesAnothersSecrets(o *snapshot.Object) bool {
	return o.Kind == schema.GroupKind{Group: "acme.cert-manager.io", Kind: "Challenge"} && o.Text("spec.issuerRef.kind") == "ClusterIssuer"
}
