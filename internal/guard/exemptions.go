package guard

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/upstream"
)

// exemption is a condition under which a delete passes although the object is needed.
// Most keep a refusal from holding up another deletion.
type exemption struct {
	// name is that of the policy's variable.
	name  string
	holds string
}

const (
	owners       = "oldObject.metadata.?ownerReferences.orValue([])"
	userDeleting = "has(params.metadata.deletionTimestamp)"
	// namespaceTerminating is false for a cluster-scoped object, which has no namespaceObject.
	namespaceTerminating = "namespaceObject != null && has(namespaceObject.metadata.deletionTimestamp)"
	// byCollector covers the garbage collector with or without credentials of its own.
	byCollector = "request.userInfo.username in ['" + upstream.CollectorUser + "', '" + upstream.ControllerManagerUser + "']"
	// byOperator holds for whatever may be an owner's own controller. One that is not known counts, since it might wait.
	byOperator = "request.userInfo.username.startsWith('system:serviceaccount:') && !request.userInfo.username.matches('" + upstream.SweeperUsers + "')"
)

// commonExemptions are those of every policy.
func commonExemptions() []exemption {
	return []exemption{
		{"overridden", annotation("oldObject", quote(v1alpha1.AllowDeleteAnnotation)) + ".orValue('') == 'true'"},
		// A repeated delete passes through admission again, and can do no more harm.
		{"alreadyDeleting", "has(oldObject.metadata.deletionTimestamp)"},
		// A refusal would abort clusterctl move, with the cluster paused on both sides.
		{"moved", annotation("oldObject", quote(upstream.MovedAnnotation)) + ".hasValue()"},
	}
}

// ownerWaits lets the collector or an operator delete what blocks an owner's deletion. A policy cannot read that owner, so it
// cannot tell whether it is deleting. Further conditions on the reference may read it as owner.
func ownerWaits(further ...string) exemption {
	blocking := allOf(append([]string{"owner.?blockOwnerDeletion.orValue(false)"}, further...)...)
	return exemption{"ownerWaits", allOf(anyOf(byCollector, byOperator), owners+".exists(owner, "+blocking+")")}
}

// onlyDestroyLeft is for a HostedCluster that HyperShift is done with. Both hypershift destroy
// and --infra delete its Secrets before they remove their finalizer, and stop on an error.
func onlyDestroyLeft() exemption {
	return exemption{"onlyDestroyLeft", allOf(userDeleting, finalizers("params")+".all(f, f == "+quote(upstream.DestroyFinalizer)+")")}
}

// byControllerOf holds for a service account of a namespace in which the catalog expects a kind's controllers.
func byControllerOf(c *catalog.Catalog, kind schema.GroupKind) string {
	var namespaces []string
	for _, entry := range c.Kind(kind).Finalizers {
		if entry.Controller != nil {
			namespaces = append(namespaces, entry.Controller.Namespaces...)
		}
	}
	slices.Sort(namespaces)
	return anyOf(lo.Map(slices.Compact(namespaces), func(namespace string, _ int) string {
		return "request.userInfo.username.startsWith(" + quote("system:serviceaccount:"+namespace+":") + ")"
	})...)
}
