package catalog

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot/redact"
)

// isPattern reports whether a name stands for a family of kinds, as *.*.services.k8s.aws does.
func isPattern(kind schema.GroupKind) bool {
	return kind != anyKind && (strings.Contains(kind.Kind, "*") || strings.Contains(kind.Group, "*"))
}

// Matches reports whether a kind is the one named, or fits the pattern.
func Matches(pattern, kind schema.GroupKind) bool {
	return redact.Matches([]string{pattern.Group}, kind.Group) && redact.Matches([]string{pattern.Kind}, kind.Kind)
}

// OnAnyKind reports whether the entry is for a finalizer that any kind can have.
func (e *Entry) OnAnyKind() bool { return e.Kind == anyKind }

// Describes reports whether the entry was written for a kind, by name or by pattern.
func (e *Entry) Describes(kind schema.GroupKind) bool { return !e.OnAnyKind() && Matches(e.Kind, kind) }

// DescribesGroup reports whether the entry was written for some kind of an API group.
func (e *Entry) DescribesGroup(group string) bool {
	return e.Describes(schema.GroupKind{Group: group, Kind: e.Kind.Kind})
}

// resolvePatterns orders the patterns and hands down what they say, so that a lookup has nothing to merge.
func (c *Catalog) resolvePatterns() {
	all := c.sortedKinds()
	c.patterns = slices.DeleteFunc(slices.Clone(all), func(kind *Kind) bool { return !isPattern(kind.GroupKind) })
	slices.SortStableFunc(c.patterns, func(a, b *Kind) int { return cmp.Compare(spelledOut(b), spelledOut(a)) })
	for _, kind := range all {
		for _, pattern := range c.patterns {
			if kind != pattern && kind.GroupKind != anyKind && Matches(pattern.GroupKind, kind.GroupKind) {
				kind.inherit(pattern)
			}
		}
	}
}

// spelledOut measures how narrow a pattern is.
func spelledOut(pattern *Kind) int { return len(strings.ReplaceAll(pattern.String(), "*", "")) }

// inherit takes from a wider pattern whatever the kind does not say itself.
func (k *Kind) inherit(pattern *Kind) {
	k.Role = cmp.Or(k.Role, pattern.Role)
	k.ClusterScoped = k.ClusterScoped || pattern.ClusterScoped
	k.Children, k.Credentials = orElse(k.Children, pattern.Children), orElse(k.Credentials, pattern.Credentials)
	k.Users, k.Traces = orElse(k.Users, pattern.Users), orElse(k.Traces, pattern.Traces)
	k.TakesAlong = cmp.Or(k.TakesAlong, pattern.TakesAlong)
	own := *k
	for _, entry := range pattern.Finalizers {
		if own.Entry(entry.Finalizer) == nil {
			k.Finalizers = append(k.Finalizers, entry)
		}
	}
}

// orElse keeps an empty list that a file spelled out, which is how a kind declines a pattern's.
func orElse[T any](own, inherited []T) []T {
	if own != nil {
		return own
	}
	return inherited
}
