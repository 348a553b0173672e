package waitgraph

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/upstream"
)

// Named is an object that another's controller says it waits for.
type Named struct {
	Object *snapshot.Object
	// By is where it says so.
	By v1alpha1.Evidence
	// Stale is true if that may be a complaint from before the deletion, and about something else.
	Stale bool
}

// waiting matches the words by which a controller says that something else must go first.
var waiting = regexp.MustCompile(`(?i)wait\w* (for|on|until)\b.*(delet|remov|terminat|gone|clean|finaliz)|dependents|depend(s|ing)? on (it|this)|in.?use|used by|` +
	`referenc(ed|ing)|remain|still (exist|ha|present|contain|use|being)|blocked|must be (deleted|removed)|(delete|remove) .* first`)

// mostWords bounds the look-ups for one message.
const mostWords = 100

// NamedBy returns what an object's status or events name as holding it up.
func (g *Graph) NamedBy(o *snapshot.Object) []Named { return g.namedBy(o).found }

// mentions is what an object's words led to.
type mentions struct {
	found []Named
	// unread is a kind among which the words may name one more, and that could not be listed.
	unread string
}

func (g *Graph) namedBy(o *snapshot.Object) mentions {
	type key struct{ *snapshot.Object }
	return Memo(g, key{o}, func() mentions {
		var all []Named
		var unread string
		latest := lo.Subset(statement.Events(g.Snapshot, o, o.DeletingSince()), 0, 1)
		for _, said := range slices.Concat(g.Statements(o), latest) {
			if !waiting.MatchString(said.Text) {
				continue
			}
			stale := !said.At.IsZero() && said.At.Before(o.DeletingSince()) && !statement.OfDeletion(said.Evidence.Text)
			others, failed := g.namedIn(said.Text, o)
			unread = cmp.Or(unread, lo.Ternary(stale, "", failed))
			for _, other := range others {
				if !same(other, o) && !g.restsOn(o, other) {
					all = append(all, Named{other, said.Evidence, stale})
				}
			}
		}
		return mentions{lo.UniqBy(all, func(n Named) snapshot.ID { return n.Object.ID() }), unread}
	})
}

// Statements returns what an object's status says is amiss, or under way. The caller must not change the result.
func (g *Graph) Statements(o *snapshot.Object) []statement.Statement {
	type key struct{ *snapshot.Object }
	return Memo(g, key{o}, func() []statement.Statement { return statement.Of(o) })
}

// statedUsers are those that the controller says it waits for, and whose own spec agrees.
func (g *Graph) statedUsers(o *snapshot.Object) []users {
	if !o.Deleting() || !Foreign(o.Kind) || g.Role(o) != "" {
		return nil
	}
	named := g.namedBy(g.Whole(o))
	agreeing := lo.FilterMap(named.found, func(n Named, _ int) (*snapshot.Object, bool) {
		return n.Object, !n.Stale && g.refers(n.Object, "", g.Whole(n.Object).Field("spec"), o)
	})
	return []users{{Found: Found{Objects: agreeing, Covered: named.unread == ""}, kind: named.unread}}
}

// namedIn finds the objects that a text names. A name counts for a kind that the text mentions, or that is of o's own group.
// unread is the first of those kinds that could not be listed.
func (g *Graph) namedIn(text string, o *snapshot.Object) (found []*snapshot.Object, unread string) {
	words := lo.Map(wordsOf(text), func(word string, _ int) string { return strings.Trim(word, ".") })
	words = lo.Subset(lo.Uniq(lo.Compact(words)), 0, mostWords)
	var named, unnamed []*snapshot.Object
	for _, kind := range append(slices.Clip(g.kindsBeside(o.Kind)), snapshot.Claim, snapshot.Volume, snapshot.Pod, snapshot.Namespace) {
		mentioned := g.mentionsKind(words, kind)
		if !g.Serves(kind) || !mentioned && kind.Group != o.Kind.Group || kind == snapshot.Namespace && o.Namespace != "" {
			continue
		}
		for _, word := range words {
			objects, covered := g.Snapshot.SelectMetadata(kind, o.Namespace, snapshot.Named(word))
			// A message often names its own object, and its relatives often bear that name too.
			if mentioned && kind != o.Kind || word != o.Name && (mentioned || strings.ContainsAny(word, "-0123456789")) {
				named = append(named, objects...)
				if !covered {
					unread = cmp.Or(unread, kind.String())
				}
			}
		}
		if mentioned && kind != o.Kind && !upstream.IsBuiltIn(kind) && !upstream.InClusterAPI(kind) {
			objects, _ := g.Snapshot.SelectMetadata(kind, o.Namespace, snapshot.BeingDeleted)
			// An error's nouns are often a cloud's, and other tenants delete objects of the kind all the time.
			neighbours := o.Namespace != "" && !statement.Complains(text)
			unnamed = append(unnamed, lo.Filter(objects, func(other *snapshot.Object, _ int) bool { return neighbours || g.dependsOn(other, o) })...)
		}
	}
	return lo.CoalesceSliceOrEmpty(named, unnamed), unread
}

func (g *Graph) mentionsKind(words []string, kind schema.GroupKind) bool {
	plural := g.Plural(kind)
	return slices.ContainsFunc(words, func(word string) bool {
		word, _, _ = strings.Cut(word, ".")
		return strings.EqualFold(word, kind.Kind) || strings.EqualFold(word, plural)
	})
}

// restsOn reports whether o is owned by another or refers to it. What it then says of that one is a need, and no wait for its going.
func (g *Graph) restsOn(o, other *snapshot.Object) bool {
	return ownedBy(o, other) || !ownedBy(other, o) && g.refers(o, "", o.Field("spec"), other)
}

// dependsOn reports whether an object is owned by o or refers to it.
func (g *Graph) dependsOn(other, o *snapshot.Object) bool {
	return ownedBy(other, o) || g.refers(other, "", g.Whole(other).Field("spec"), o)
}

func ownedBy(o, owner *snapshot.Object) bool {
	return slices.ContainsFunc(o.Owners, func(ref snapshot.Owner) bool { return ref.UID == owner.UID && ref.Name == owner.Name })
}
