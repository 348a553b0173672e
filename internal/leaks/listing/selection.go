// Package listing decides which records and leaks a leaks command means, and whether they show anything left. It does no I/O.
package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/targeting"
)

// Selection is the records that a command works on.
type Selection struct {
	Records []*record.Record
	// All also holds the records that were not selected, since those may wish to keep what a selected one has leaked.
	All []*record.Record
	// Gaps are what the command could not read or search. Each record has its own too.
	Gaps []string
	// Sources say where All was read.
	Sources []v1alpha1.RecordSource
	// Management is the management cluster whose records may be changed.
	Management Management

	args []string
	// catalog knows the short names of kinds.
	catalog *catalog.Catalog
}

// Select returns the records that the arguments name by target, record or cloud id, or with no arguments all.
// An empty namespace is every namespace. An argument that names nothing is an error, so that a typo is not taken for no leaks.
func Select(all []*record.Record, args []string, namespace string, c *catalog.Catalog) (Selection, error) {
	s := Selection{All: all, args: args, catalog: c}
	isType := func(r *record.Record) bool { return targeting.Means(c, args[0], r.Spec.Target.GroupKind()) }
	if len(args) > 1 && !strings.Contains(strings.Join(args, ""), "/") && slices.ContainsFunc(all, isType) {
		// TYPE NAME... is kubectl's other spelling of TYPE/NAME...
		s.args = lo.Map(args[1:], func(name string, _ int) string { return args[0] + "/" + name })
	}
	unmatched := s.args
	for _, r := range all {
		if namespace != "" && r.Spec.Target.Namespace != namespace {
			continue
		}
		matched := lo.Filter(s.args, func(arg string, _ int) bool {
			named := func(resource v1alpha1.RecordedResource) bool { return namesResource(arg, resource) }
			return s.namesRecord(arg, r) || slices.ContainsFunc(r.Status.Resources, named)
		})
		if len(matched) > 0 || !s.Named() {
			s.Records, unmatched = append(s.Records, r), lo.Without(unmatched, matched...)
		}
	}
	if len(unmatched) > 0 {
		return Selection{}, fmt.Errorf(
			"no record is about %q; leaks --all lists what the records hold, and --record-dir says where they are", unmatched[0])
	}
	return s, nil
}

// Named reports whether the user named what is selected.
func (s Selection) Named() bool { return len(s.args) > 0 }

// NamesWhole reports whether an argument names a record or its target, and not just some of its resources.
func (s Selection) NamesWhole(r *record.Record) bool {
	return slices.ContainsFunc(s.args, func(arg string) bool { return s.namesRecord(arg, r) })
}

func (s Selection) namesRecord(arg string, r *record.Record) bool {
	target := r.Spec.Target
	kind, name, typed := strings.Cut(arg, "/")
	if !typed {
		return arg == target.Name || arg == r.Name || arg == string(target.UID)
	}
	return (name == target.Name && targeting.Means(s.catalog, kind, target.GroupKind())) || name == r.Name
}

func namesResource(arg string, r v1alpha1.RecordedResource) bool {
	return record.Key(r.CloudResource) == record.Key(v1alpha1.CloudResource{Provider: r.Provider, ID: arg})
}

// Leaks returns a record's selected open leaks, or with all set its selected resources in any state.
func (s Selection) Leaks(r *record.Record, all bool) []v1alpha1.Leak {
	leaks := record.Leaks(r, all)
	if !s.Named() || s.NamesWhole(r) {
		return leaks
	}
	return lo.Filter(leaks, func(leak v1alpha1.Leak, _ int) bool {
		return slices.ContainsFunc(s.args, func(arg string) bool { return namesResource(arg, leak.RecordedResource) })
	})
}

// List returns the Leaks of every selected record, and every gap.
func (s Selection) List(all bool) v1alpha1.LeakList {
	list := v1alpha1.LeakList{TypeMeta: v1alpha1.TypeOf("LeakList"), Leaks: []v1alpha1.Leak{}}
	gaps := lo.Map(s.Gaps, func(message string, _ int) v1alpha1.Gap {
		return v1alpha1.Gap{Kind: v1alpha1.GapUnchecked, Message: message}
	})
	for _, r := range s.Records {
		list.Leaks = append(list.Leaks, s.Leaks(r, all)...)
		for _, doubt := range record.OpenGaps(r) {
			gaps = append(gaps, v1alpha1.Gap{Kind: doubt.Kind, Message: r.Spec.Target.String() + ": " + doubt.Message})
		}
	}
	list.SetGaps(gaps)
	if len(s.Sources) > 0 {
		list.Read = &v1alpha1.RecordsRead{Records: len(s.All), Selected: len(s.Records), Sources: s.Sources}
	}
	return list
}
