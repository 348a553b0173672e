package refuse

import (
	"cmp"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/guard"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Guarded passes on the guard's refusal of destroy's target. Only a person overrides that.
func Guarded(target *snapshot.Object, refusal guard.Refusal, commands shell.Commands) error {
	reason := InUse
	if refusal.Protected {
		reason = Marked
	}
	return Because(reason, "the guard refuses to delete %s: %s To delete it anyway, first run: %s",
		target, refusal.Reason, commands.KubectlOn("annotate", target.Ref(), v1alpha1.AllowDeleteAnnotation+"=true", "--overwrite"))
}

// GuardOverride says why teardown must not override the guard's refusal of a delete that it has judged.
// keep holds the record's wishes, which outlast the target.
func GuardOverride(g *waitgraph.Graph, keep *v1alpha1.Keep, o *snapshot.Object, refusal guard.Refusal, now time.Time) error {
	if refusal.Protected || keep.Has(v1alpha1.WishProtect) || slices.Contains(marks.Of(o.Annotations, o.Labels), v1alpha1.WishProtect) {
		return Because(Marked, "it or its cluster is marked %s", v1alpha1.ProtectAnnotation)
	}
	if o.HasAnnotation(v1alpha1.AllowDeleteAnnotation) && !marks.LeftByTeardown(o.Annotations) {
		return Because(Marked, "someone else has set its annotation %s", v1alpha1.AllowDeleteAnnotation)
	}
	// A refusal names only the first of the object's users.
	return cmp.Or(namedUserGoes(g, refusal.User, now), usersGo(g, o, now))
}

// namedUserGoes heeds the guard also where it knows of a link that this run's rules lack.
func namedUserGoes(g *waitgraph.Graph, id snapshot.ID, now time.Time) error {
	user, presence := g.Get(id.Kind, id.Namespace, id.Name)
	switch {
	case presence == snapshot.Unknown:
		return Because(InUse, "its user (%s) could not be read", id.Kind)
	case presence == snapshot.Absent || g.InScope(user):
		return nil
	case g.Role(user) == catalog.RoleIdentity:
		// An identity needs its Secret only for its own users.
		return usersGo(g, user, now)
	default:
		return stillNeeds(user)
	}
}

func usersGo(g *waitgraph.Graph, o *snapshot.Object, now time.Time) error {
	uses := slices.DeleteFunc(g.UsesOf(o, now), func(use waitgraph.Use) bool { return use.User != nil && g.InScope(use.User) })
	switch {
	case len(uses) == 0:
		return nil
	case uses[0].User == nil:
		return Because(InUse, "its possible users (%s) could not be read", uses[0].Unread)
	default:
		return stillNeeds(uses[0].User)
	}
}

func stillNeeds(user *snapshot.Object) error {
	return Because(InUse, "%s needs it, and does not go with the target", user)
}
