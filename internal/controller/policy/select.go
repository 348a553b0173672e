// Package policy decides what TeardownPolicies allow for one cluster, and
// whether their budgets have room. It does no I/O and reads no clock.
package policy

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/marks"
)

// Subject is a cluster as policies see it.
type Subject struct {
	Labels map[string]string `json:"labels,omitempty"`
	// NamespaceLabels is nil when they are not known. Every namespace has at least one.
	NamespaceLabels map[string]string `json:"namespaceLabels,omitempty"`
	OptedOut        bool              `json:"optedOut,omitempty"`
	// OwnerNamespace is set for a Cluster that goes by its HostedCluster, and is that one's namespace.
	OwnerNamespace string `json:"ownerNamespace,omitempty"`
	// OwnerUnknown is true for a Cluster whose HostedCluster has gone without a trace. It may have been opted out.
	OwnerUnknown bool `json:"ownerUnknown,omitempty"`
}

// OptedOut reports whether an object is opted out or protected. The controller makes no difference between the two.
func OptedOut(annotations, ownLabels map[string]string) bool {
	return len(marks.Of(annotations, ownLabels)) > 0
}

// match says whether a policy selects a subject. A policy that may do so
// restricts the subject and allows it nothing.
type match int

const (
	no match = iota
	maybe
	yes
)

func selects(p *v1alpha1.TeardownPolicy, s Subject) match {
	byNamespace := matches(p.Spec.NamespaceSelector, s.NamespaceLabels)
	if s.NamespaceLabels == nil && !empty(p.Spec.NamespaceSelector) {
		byNamespace = maybe
	}
	return min(matches(p.Spec.Selector, s.Labels), byNamespace)
}

func empty(selector *metav1.LabelSelector) bool {
	return selector == nil || len(selector.MatchLabels)+len(selector.MatchExpressions) == 0
}

func matches(selector *metav1.LabelSelector, set map[string]string) match {
	if empty(selector) {
		return yes
	}
	switch parsed, err := metav1.LabelSelectorAsSelector(selector); {
	case err != nil:
		return maybe
	case parsed.Matches(labels.Set(set)):
		return yes
	default:
		return no
	}
}

// Reaches reports whether a policy could select a cluster in a shard. It is
// false only where one demands a label's value and the other rules it out.
func Reaches(p *v1alpha1.TeardownPolicy, shard labels.Selector) bool {
	if empty(p.Spec.Selector) {
		return true
	}
	own, err := metav1.LabelSelectorAsSelector(p.Spec.Selector)
	return err != nil || (!rulesOut(own, shard) && !rulesOut(shard, own))
}

func rulesOut(a, b labels.Selector) bool {
	requirements, _ := a.Requirements()
	return slices.ContainsFunc(requirements, func(r labels.Requirement) bool {
		value, demanded := b.RequiresExactMatch(r.Key())
		return demanded && !r.Matches(labels.Set{r.Key(): value})
	})
}

// Validate finds what the schema cannot: a selector that does not parse, or a policy that this release does not understand.
func Validate(p *v1alpha1.TeardownPolicy) error {
	if flaw := p.Flaw; flaw != nil && flaw.Damaged {
		return fmt.Errorf("it does not decode: %s", flaw.What)
	} else if flaw != nil {
		return fmt.Errorf("it has %s, which this release does not know; upgrade teardown", flaw.What)
	}
	if _, err := metav1.LabelSelectorAsSelector(p.Spec.Selector); err != nil {
		return fmt.Errorf("spec.selector: %w", err)
	}
	if _, err := metav1.LabelSelectorAsSelector(p.Spec.NamespaceSelector); err != nil {
		return fmt.Errorf("spec.namespaceSelector: %w", err)
	}
	return nil
}
