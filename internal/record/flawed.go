package record

import (
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
)

// Unreadable stands in for a record of which nothing was read.
func Unreadable(name, where string, err error) *Record {
	return &Record{ObjectMeta: metav1.ObjectMeta{Name: name}, Flaw: &v1alpha1.Flaw{Damaged: true, Where: where, What: err.Error()}}
}

// Unlisted stands in for all the records of a store that did not answer. It has no name, and so may be anyone's.
func Unlisted(err error) *Record { return Unreadable("", "", err) }

// Damaged reports whether a record could not be read. It then holds at most what says whose it is.
func Damaged(r *Record) bool { return r.Flaw != nil && r.Flaw.Damaged }

// SplitDamaged tells the records that were read from those that are Damaged.
func SplitDamaged(all []*Record) (readable, damaged []*Record) {
	return lo.FilterReject(all, func(r *Record, _ int) bool { return !Damaged(r) })
}

// Flaws describes what is wrong with each of the flawed records.
func Flaws(records []*Record) []string {
	return lo.FilterMap(records, func(r *Record, _ int) (string, bool) {
		if r.Flaw == nil {
			return "", false
		}
		return r.Flaw.Err().Error(), true
	})
}

// MayBeOf reports whether a flawed record may be that of a target, or of a namesake.
func MayBeOf(flawed *Record, target v1alpha1.Ref) bool {
	prefix := Prefix(target)
	return flawed.Name == "" || PrefixOf(NameIn(flawed.Name)) == prefix || Prefix(flawed.Spec.Target) == prefix
}

// FlawedOf returns one of the flawed records that may be that of a target on the given cluster, or nil.
func FlawedOf(flawed []*Record, target v1alpha1.Ref, clusterID string) *Record {
	return lo.FindOrElse(flawed, nil, func(d *Record) bool {
		return MayBeOf(d, target) && SameCluster("", d.Spec.ClusterID, "", clusterID)
	})
}

// Doubt says why none of a record's resources may be deleted, or returns nil. The record, or another that speaks of
// the same cluster or resources, is flawed, and what was not understood of it may be a wish to keep.
func Doubt(own *Record, others []*Record) error {
	if own.Flaw != nil {
		return own.Flaw.Err()
	}
	concerns := sync.OnceValue(func() func(*Record) bool { return maySpeakOf(own) })
	for _, other := range others {
		if other.Flaw != nil && concerns()(other) {
			return other.Flaw.Err()
		}
	}
	return nil
}

// maySpeakOf returns a test of a flawed record: whether its name, or what was read of it, ties it to r's cluster or leaks.
func maySpeakOf(r *Record) func(flawed *Record) bool {
	namespace := r.Spec.Target.Namespace
	around := append(Around(r), HostOf(namespace), v1alpha1.Ref{Kind: snapshot.Namespace.Kind, Name: namespace})
	prefixes := lo.Keyify(lo.Map(around, func(object v1alpha1.Ref, _ int) string { return Prefix(object) }))
	names := lo.Keyify(lo.Map(r.Status.Inventory, func(object v1alpha1.Ref, _ int) string { return Name(object) }))
	leaks := Leaks(r, false)
	keys := lo.Keyify(lo.Map(leaks, func(leak v1alpha1.Leak, _ int) ResourceKey { return Key(leak.CloudResource) }))
	words := append(lo.Map(leaks, func(leak v1alpha1.Leak, _ int) string { return leak.ID }), string(r.Spec.Target.UID))
	return func(flawed *Record) bool {
		name := NameIn(flawed.Name)
		return flawed.Name == "" || lo.HasKey(names, name) || lo.HasKey(prefixes, PrefixOf(name)) || lo.HasKey(prefixes, Prefix(flawed.Spec.Target)) ||
			site.SameTags(r.Spec.Site, flawed.Spec.Site) ||
			slices.ContainsFunc(flawed.Status.Resources, func(theirs v1alpha1.RecordedResource) bool { return lo.HasKey(keys, keyOfResource(theirs)) }) ||
			slices.ContainsFunc(words, func(word string) bool { return Mentions(flawed, word) })
	}
}

// Mentions reports whether what is left of a damaged record holds a word, as a whole value.
func Mentions(flawed *Record, word string) bool {
	return flawed.Flaw.Text != "" && word != "" && strings.Contains(flawed.Flaw.Text, `"`+strings.ToLower(word)+`"`)
}
