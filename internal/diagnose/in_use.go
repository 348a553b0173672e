package diagnose

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// namedUsers finds the live objects that the controller says it waits for.
func namedUsers(s subject) *finding {
	if !waitgraph.Foreign(s.object.Kind) || s.graph.Role(s.object) == catalog.RoleInfraMachine {
		return nil
	}
	live := lo.Reject(s.graph.NamedBy(s.object), func(n waitgraph.Named, _ int) bool { return n.Object.Deleting() })
	if len(live) == 0 {
		return nil
	}
	users := lo.Map(live, func(n waitgraph.Named, _ int) *snapshot.Object { return n.Object })
	if live[0].Stale {
		return s.inUse("Its controller likely waits for ", users, live[0].By).inferred()
	}
	return s.inUse("Its controller waits for ", users, live[0].By)
}

// liveUsers finds the live objects that name one which is kept for its users.
func liveUsers(s subject) *finding {
	if s.entry != nil || !s.graph.KeptForUsers(s.object) {
		return nil
	}
	live := lo.Reject(s.graph.Users(s.object), func(user *snapshot.Object, _ int) bool { return user.Deleting() })
	if len(live) == 0 {
		return nil
	}
	return s.inUse("It is likely kept for ", live, cite(live[0], "spec", live[0].String()+" names it")).inferred()
}

func (s subject) inUse(opening string, users []*snapshot.Object, evidence v1alpha1.Evidence) *finding {
	names := humanize.Some(lo.Map(users, func(user *snapshot.Object, _ int) string { return user.String() }), 2)
	return found(v1alpha1.CauseInUse, opening+names+", which nothing is deleting.", evidence).
		look("Delete "+names+", if that is meant to go too.", s.Commands.KubectlOn("describe", users[0].Ref())).blame(users[0].Ref())
}
