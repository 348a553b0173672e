// Package guard generates the admission policies that refuse a delete which would leave a cluster unable to go.
// Their parameters are the live objects themselves, so they hold no state and need no running process.
// docs/guard.md says what they cover.
package guard

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	// NamePrefix starts the name of every policy and binding.
	NamePrefix = "teardown-guard-"
	// Label is "true" on every policy and binding.
	Label = "teardown.dev/guard"
)

// Served holds the kinds that a cluster serves.
type Served map[schema.GroupKind]snapshot.Resource

// Generate returns the policies for the served kinds, and the credential links that they do not cover.
func Generate(c *catalog.Catalog, served Served) (policies []Policy, gaps []Gap) {
	for _, resource := range served.sorted() {
		if upstream.IsCluster(resource.Kind) {
			policies = append(policies, protectPolicy(resource))
		}
		if upstream.IsCluster(resource.Kind) || resource.Kind == upstream.HostedControlPlane {
			policies = append(policies, namespacePolicy(c, resource))
		}
		uses, uncovered := usesOf(c, served, resource)
		if len(uses) > 0 {
			policies = append(policies, credentialsPolicy(c, resource, uses))
		}
		gaps = append(gaps, uncovered...)
	}
	return policies, gaps
}

// KnownKinds stands in for discovery where there is no cluster to ask: it serves each kind that the catalog names.
func KnownKinds(c *catalog.Catalog) Served {
	served := Served{}
	for _, kind := range c.Kinds() {
		served[kind.GroupKind] = snapshot.Resource{Kind: kind.GroupKind, Plural: kind.Plural, Namespaced: !kind.ClusterScoped}
	}
	return served
}

func (s Served) sorted() []snapshot.Resource {
	return slices.SortedFunc(maps.Values(s), func(a, b snapshot.Resource) int {
		return cmp.Compare(a.Kind.String(), b.Kind.String())
	})
}

// policyName includes the group, since two providers may call their kinds the same.
func policyName(subject string, kind schema.GroupKind) string {
	return NamePrefix + subject + "-" + strings.ToLower(kind.String())
}
