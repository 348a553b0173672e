package waitgraph

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	contentRemaining = "NamespaceContentRemaining"
	contentFailure   = "NamespaceDeletionContentFailure"
	discoveryFailure = "NamespaceDeletionDiscoveryFailure"
	parsingFailure   = "NamespaceDeletionGroupVersionParsingFailure"
)

// SystemNamespace reports whether a namespace is the cluster's own. Such a
// namespace is never in scope, though a target's own objects in it are.
func SystemNamespace(name string) bool {
	return name == "default" || name == "openshift" || name == upstream.OperatorNamespace ||
		strings.HasPrefix(name, "kube-") || strings.HasPrefix(name, "openshift-")
}

func (g *Graph) expandNamespace(n *Node) {
	if SystemNamespace(n.Object.Name) {
		n.barred = true
		g.Notes = append(g.Notes, "Namespace "+n.Object.Name+" is a system namespace, so it is never changed.")
	}
	if n.barred && !n.Object.Deleting() {
		return
	}
	for _, o := range g.survey(n.Object.Name).objects {
		g.connect(n, o, contained, "")
	}
}

// Stranded reports whether a Namespace was finalized too early, so that nothing will ever empty it.
func Stranded(ns *snapshot.Object) bool {
	if ns.Vanished {
		return true
	}
	if ns.Kind != snapshot.Namespace || ns.Partial || !ns.Deleting() || len(ns.Strings("spec.finalizers")) > 0 {
		return false
	}
	// An ordinary finalizer can hold a Namespace that was properly emptied.
	return len(ns.Finalizers) == 0 || ns.Condition(contentRemaining).True()
}

// NamespaceFault returns the condition that holds a Namespace whatever becomes of its deleting content.
func NamespaceFault(ns *snapshot.Object) (snapshot.Condition, bool) {
	if ns.Kind != snapshot.Namespace || len(ns.Strings("spec.finalizers")) == 0 {
		return snapshot.Condition{}, false
	}
	// Content that is merely slow to go is reported as a failure too.
	content := ns.Condition(contentFailure)
	if content.True() && (strings.Contains(content.Message, "webhook") || strings.Contains(content.Message, "denied")) {
		return content, true
	}
	for _, conditionType := range []string{discoveryFailure, parsingFailure} {
		if c := ns.Condition(conditionType); c.True() {
			return c, true
		}
	}
	return snapshot.Condition{}, false
}

// VanishedNamespace returns a stand-in for a Namespace that is known to be
// gone while objects remain in it, or nil. Nothing records when it went, so it
// is dated by the oldest deletion inside, or else the newest creation.
func VanishedNamespace(s *snapshot.Snapshot, name string) *snapshot.Object {
	if _, presence := s.Get(snapshot.Namespace, "", name); presence != snapshot.Absent {
		return nil
	}
	objects, _ := s.Survey(name)
	if len(objects) == 0 || !s.API().Complete && !goneFromDump(s, name, objects) {
		return nil
	}
	var deleted time.Time
	created := time.Unix(0, 0).UTC()
	for _, o := range objects {
		if o.Deleting() && (deleted.IsZero() || o.DeletingSince().Before(deleted)) {
			deleted = o.DeletingSince()
		}
		created = lo.Latest(created, o.Created)
	}
	return &snapshot.Object{
		Kind: snapshot.Namespace, Version: "v1", Name: name, UID: types.UID("vanished-" + name),
		Deleted: cmp.Or(deleted, created), Vanished: true,
	}
}

// goneFromDump looks for evidence of a deletion, since many dumps hold only some Namespace objects:
// a controller was told that it is gone, or the whole list lacks it and its content has been purged.
func goneFromDump(s *snapshot.Snapshot, name string, objects []*snapshot.Object) bool {
	refused := func(c snapshot.Condition) bool { return strings.Contains(c.Message, `namespaces "`+name+`" not found`) }
	if slices.ContainsFunc(objects, func(o *snapshot.Object) bool {
		return o.Mentions("namespaces") && slices.ContainsFunc(o.Conditions(), refused)
	}) {
		return true
	}
	held := func(name string) bool {
		_, presence := s.Get(snapshot.Namespace, "", name)
		return presence == snapshot.Present
	}
	// A purge leaves only what finalizers hold.
	return held("default") && held("kube-system") && slices.ContainsFunc(objects, (*snapshot.Object).Deleting) &&
		lo.EveryBy(objects, func(o *snapshot.Object) bool { return o.Deleting() || o.Kind == snapshot.Event })
}
