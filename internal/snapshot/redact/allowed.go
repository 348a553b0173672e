// Package redact rebuilds an object from a list of what may leave. What the list does not name stays behind.
package redact

import (
	"slices"
	"strings"
)

// Allowed lists what may leave. In a path's key, a label or an annotation, one * stands for any text.
type Allowed struct {
	// Fields are paths to single values. They pass through lists unmarked.
	Fields      []string `yaml:"fields"`
	Labels      []string `yaml:"labels"`
	Annotations []string `yaml:"annotations"`
	// Marks are annotations that leave without their value.
	Marks []string `yaml:"-"`
	// Names are objects' names. One may leave from any field that was read, since a reference can lie anywhere.
	Names []string `yaml:"-"`
	// Arguments and Environment name all that leaves of a command line and of an environment.
	Arguments   []string `yaml:"arguments"`
	Environment []string `yaml:"environment"`
}

// With returns what either list allows.
func (a Allowed) With(b Allowed) Allowed {
	return Allowed{
		Fields: union(a.Fields, b.Fields), Labels: union(a.Labels, b.Labels),
		Annotations: union(a.Annotations, b.Annotations), Marks: union(a.Marks, b.Marks), Names: union(a.Names, b.Names),
		Arguments: union(a.Arguments, b.Arguments), Environment: union(a.Environment, b.Environment),
	}
}

func union(a, b []string) []string {
	all := slices.DeleteFunc(slices.Concat(a, b), func(entry string) bool { return entry == "" })
	slices.Sort(all)
	return slices.Compact(all)
}

// Matches reports whether any of the patterns names a key.
func Matches(patterns []string, key string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, key) })
}

func matches(pattern, key string) bool {
	before, after, wild := strings.Cut(pattern, "*")
	if !wild {
		return pattern == key
	}
	return strings.HasPrefix(key, before) && strings.HasSuffix(key[len(before):], after)
}
