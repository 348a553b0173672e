package synopsis

import (
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Group is one or more blockers with the same kind, cause and story.
type Group []v1alpha1.Blocker

// Story is what like blockers have in common. Their words may differ in names, ids and times, but not in error codes.
type Story struct {
	kind, finalizers, summary, remedy string
	cause                             v1alpha1.Cause
	likely                            bool
}

// StoryOf leaves out Fault and Repair, which can name another object for each sibling.
func StoryOf(b v1alpha1.Blocker) Story {
	return Story{
		kind: b.Object.GroupKind().String(), finalizers: strings.Join(b.Finalizers, ","), cause: b.Cause, likely: b.Likely,
		summary: mask(b.Summary, b.Object.Name), remedy: mask(b.Remedy.Summary, b.Object.Name),
	}
}

// Groups gathers the blockers that have one story, the largest group first.
func Groups(blockers []v1alpha1.Blocker) []Group {
	groups := lo.PartitionBy(Group(blockers), StoryOf)
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b) - len(a) })
	return groups
}

// Label returns "Machine worker-0" for one blocker and "40 Machines" for several.
func (g Group) Label() string {
	return (&Branch{First: g[0].Object, Count: len(g)}).Label()
}

// Names returns the blockers' names.
func (g Group) Names() []string {
	return lo.Map(g, func(b v1alpha1.Blocker, _ int) string { return b.Object.Name })
}

// Commands returns the distinct commands of the remedies.
func (g Group) Commands() []string {
	return lo.Compact(lo.Uniq(lo.Map(g, func(b v1alpha1.Blocker, _ int) string { return b.Remedy.Command })))
}

// Hints returns the hints of the first blocker that has any.
func (g Group) Hints() []v1alpha1.Hint {
	hinted, _ := lo.Find(g, func(b v1alpha1.Blocker) bool { return len(b.Hints) > 0 })
	return hinted.Hints
}

// SharesRemedy reports whether the remedies have one summary, names and ids included.
func (g Group) SharesRemedy() bool {
	return !slices.ContainsFunc(g, func(b v1alpha1.Blocker) bool { return b.Remedy.Summary != g[0].Remedy.Summary })
}

// mask keeps the words of a message that do not vary from object to object.
func mask(message, name string) string {
	words := strings.FieldsFunc(message, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	})
	words = lo.Map(words, func(word string, _ int) string { return strings.Trim(word, ".") })
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return varies(word, name) }), " ")
}

func varies(word, name string) bool {
	if rest, ok := strings.CutPrefix(word, name); ok && (rest == "" || strings.ContainsAny(rest[:1], "-_.")) {
		return true
	}
	if isErrorCode(word) {
		return false
	}
	// Kubernetes ends a generated name with five characters, none a vowel.
	dash := strings.LastIndexByte(word, '-')
	generated := dash > 0 && len(word)-dash == 6 && !strings.ContainsAny(word[dash:], "aeiouy")
	return generated || strings.ContainsAny(word, "0123456789")
}

// isErrorCode recognises HTTP failures such as 403 and codes such as AADSTS700016.
func isErrorCode(word string) bool {
	if len(word) == 3 && (word[0] == '4' || word[0] == '5') && strings.Trim(word, "0123456789") == "" {
		return true
	}
	return word != "" && unicode.IsUpper(rune(word[0])) && !strings.ContainsAny(word, "-_")
}
