package refuse

import (
	"fmt"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/upstream"
)

// indispensable stops destroy from doing a harm that no annotation allows.
func indispensable(a *assess.Assessment) error {
	for _, harm := range a.Impact().Harms {
		if why := whyNoOverride(a, harm); why != "" {
			return Because(reasonOf(harm), "%s. %s does not lift this, because %s", describe(a, harm), v1alpha1.AllowDeleteAnnotation, why)
		}
	}
	return nil
}

// whyNoOverride says why a harm cannot be allowed, or nothing if it can.
func whyNoOverride(a *assess.Assessment, harm assess.Harm) string {
	switch {
	case harm.Kind == assess.TakesCluster:
		return "a cluster must be named to be destroyed"
	case harm.Kind == assess.TakesOrphan:
		return "a wish to keep wins"
	case harm.Kind != assess.TakesUsed && a.Options.Allows(v1alpha1.GroundsForced):
		return "--force never takes a live cluster's parts"
	}
	// A user whose Cluster is not there, as in the middle of a move, speaks for itself.
	sufferer := harm.Sufferer()
	for _, mark := range a.Graph.MarksOver(sufferer) {
		if mark.Wish == v1alpha1.WishProtect {
			return mark.String()
		}
	}
	if sign := upstream.Suspended(a.Graph.Whole(sufferer), a.Now); sign != "" {
		return sufferer.String() + " " + suspension(sign) + ", and may be in use under another management cluster"
	}
	return ""
}

// needed stops destroy from deleting what something else needs, unless the user has named the object and annotated it.
// It comes after the refusals that this would not lift. Nor does it lift a doubt: a user that was not read may be protected.
func needed(a *assess.Assessment) error {
	impact := a.Impact()
	switch {
	case len(impact.Harms) > 0 && !Overridden(a):
		return Because(reasonOf(impact.Harms[0]), "%s. %s", describe(a, impact.Harms[0]), overrideAdvice(a))
	case impact.Doubt.Withholds():
		return Because(InUse, "%s is not deleted: %s; deal with that first", a.Target(), impact.Doubt)
	}
	return nil
}

// Overridden reports whether the user has allowed the target's delete, whatever needs it.
func Overridden(a *assess.Assessment) bool {
	return marks.AllowsDelete(a.Target().Annotations) && !a.Options.Selected && !a.Options.Part
}

func overrideAdvice(a *assess.Assessment) string {
	if marks.AllowsDelete(a.Target().Annotations) {
		return v1alpha1.AllowDeleteAnnotation + " counts only where you name the object, and not through a selector or a cluster"
	}
	args := []string{"--overwrite", v1alpha1.AllowDeleteAnnotation + "=true"}
	if a.Target().HasAnnotation(v1alpha1.OverriddenAnnotation) {
		args = append(args, v1alpha1.OverriddenAnnotation+"-")
	}
	return "To delete it all the same, destroy it by name after: " + a.Options.Commands.KubectlOn("annotate", a.Target().Ref(), args...)
}

func reasonOf(harm assess.Harm) Reason {
	if harm.Kind == assess.TakesUsed || harm.Kind == assess.TakesOrphan {
		return InUse
	}
	return LiveCluster
}

// describe words one harm and its way out, and names a few of the others that would suffer.
func describe(a *assess.Assessment, harm assess.Harm) string {
	text := harm.String() + "; " + harm.WayOut()
	if reasonOf(harm) == InUse && harm.Needed.ID() != a.Target().ID() {
		text = fmt.Sprintf("%s is not deleted: %s", a.Target(), text)
	}
	all := lo.Uniq(lo.Map(a.Impact().Harms, func(h assess.Harm, _ int) string { return h.Sufferer().String() }))
	if others := lo.Without(all, harm.Sufferer().String()); len(others) > 0 {
		text += ". It would also break " + humanize.Some(others, 3)
	}
	return text
}

func strangersData(a *assess.Assessment) error {
	if why := a.Graph.StrangersData(a.Target()); why != "" {
		return Because(InUse, "%s is a control plane namespace, but %s; move or delete that first", a.Target(), why)
	}
	return nil
}
