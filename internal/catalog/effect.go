package catalog

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
)

// readingVerbs are those of kubectl that change nothing.
var readingVerbs = []string{"get", "describe", "logs", "events", "top", "explain", "api-resources"}

// EffectOf says what a rule's command does, given as its words. Unless the
// rule states it, a command that is not known only to read needs a person.
func EffectOf(stated v1alpha1.Effect, command []string) v1alpha1.Effect {
	switch {
	case len(command) > 1 && command[0] == "kubectl" && slices.Contains(readingVerbs, command[1]):
		return v1alpha1.EffectLooks
	case stated != "":
		return stated
	default:
		return v1alpha1.EffectNeedsPerson
	}
}

func (c *checker) effect(effect v1alpha1.Effect, line int) {
	known := []v1alpha1.Effect{"", v1alpha1.EffectChanges, v1alpha1.EffectLooks, v1alpha1.EffectNeedsPerson}
	c.require(slices.Contains(known, effect), line, "effect is %q, want one of %v", effect, known[1:])
}
