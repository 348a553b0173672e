package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/waitgraph"
)

// remains finds the parts that have outlived a target which is a cluster.
func (t *turn) remains() waitgraph.Remains {
	g := waitgraph.Unrooted(t.in.Snapshot, t.in.Catalog)
	if t.ledger == nil {
		return g.RemainsOf(t.target, "")
	}
	return record.Remains(g, t.ledger.Record())
}

// recordRemains starts a record for a cluster that went without one, and left parts. A closed record that knows none of them is a namesake's.
func recordRemains(t *turn) bool {
	if t.found || (t.ledger != nil && (t.target.UID != "" || record.IsOpen(t.ledger.Record()))) {
		return false
	}
	g := waitgraph.Unrooted(t.in.Snapshot, t.in.Catalog)
	remains := g.RemainsOf(t.target, "")
	if len(remains.First) == 0 || (t.ledger != nil && slices.ContainsFunc(remains.Parts, t.ledger.Holds)) {
		return false
	}
	t.target.UID = cmp.Or(t.target.UID, "remains-"+remains.First[0].UID)
	t.startRecord(nil)
	t.ledger.Ask(t.request.wishes()...)
	t.ledger.Salvage(g, remains.Parts, t.in.Now)
	t.ledger.Locate(site.OfParts(g, t.target, remains.Parts))
	return false
}

// refuseElsewhere keeps a forgotten -n from passing for a finished deletion. With --infra-id, the flags say what is meant.
func refuseElsewhere(t *turn) bool {
	if t.ledger != nil || t.target.UID != "" || (t.request.Infra != nil && t.request.Infra.Site.InfraID != "") || t.remains().Any() {
		return false
	}
	if other := targeting.Elsewhere(t.in.Snapshot, t.target); other != nil {
		return t.end(refuse.Because(refuse.Unfit, "it was not found and has no record, but there is one in namespace %s; try -n %[1]s", other.Namespace))
	}
	return false
}

// awaitParts holds back what comes after a cluster while its machines, or whatever else deletes cloud resources, remain.
func awaitParts(t *turn) bool {
	remains := t.remains()
	if t.ledger != nil {
		t.ledger.NoteRemains(remains, t.in.Now)
	}
	if len(remains.Parts) == 0 {
		return false
	}
	if t.ledger != nil {
		t.ledger.Finish(t.in.Now)
		t.out.Save = true
	}
	return stallOn(t, remains)
}

// stallOn ends a command with the parts to go on with. The controller waits for them.
func stallOn(t *turn, remains waitgraph.Remains) bool {
	t.wait()
	return t.stall(&Outcome{Kind: v1alpha1.OutcomeStillThere, Message: describeRemains(t, remains), Parts: nextParts(t, remains), Expected: true})
}

// nextParts are those that the request may go on with. It begins no deletion unless it is a destroy, and
// takes a namespace only if the record shows that this was to go with the cluster.
func nextParts(t *turn, remains waitgraph.Remains) []v1alpha1.Ref {
	if t.ledger == nil || !record.MayGoOn(t.ledger.Record()) {
		return nil
	}
	next := remains.First
	if len(remains.Parts) == 0 && len(remains.Components) > 0 && t.ledger.Holds(remains.Namespace) {
		next = []*snapshot.Object{remains.Namespace}
	}
	return lo.FilterMap(next, func(o *snapshot.Object, _ int) (v1alpha1.Ref, bool) {
		return o.Ref(), t.request.Destroy || o.Deleting()
	})
}

func describeRemains(t *turn, remains waitgraph.Remains) string {
	if remains.Host != nil {
		return record.DescribeRemains(remains) + "; they belong to " + remains.Host.String() + ", which still exists"
	}
	first := remains.Next()
	command := slices.Concat([]string{lo.Ternary(first.Deleting(), "finish", "destroy")}, shell.Object(first.Ref()))
	if len(remains.Parts) == 0 {
		// Only the deletion of the HostedCluster would have released the components.
		command = append(command, "--force")
	}
	return record.DescribeRemains(remains) + "; go on with " + t.options.Commands.WithRecords(command...)
}

// remainsNotes tell a preview or a summary of what a cluster that has gone leaves in the management cluster.
func remainsNotes(t *turn, remains waitgraph.Remains) []string {
	switch {
	case remains.Any():
		return []string{describeRemains(t, remains)}
	case remains.Namespace != nil && !t.found:
		explain := t.options.Commands.TeardownOn("explain", remains.Namespace.Ref())
		return []string{fmt.Sprintf("%s still exists; see %s", remains.Namespace, explain)}
	default:
		return nil
	}
}

// ForParts returns the requests that go on with a cluster's parts. What the cluster's own preview showed does not bind them.
func (r Request) ForParts(parts []v1alpha1.Ref) []Request {
	r.Infra, r.Options.Permit, r.Options.Part = nil, nil, true
	r.Options.Fellows = append(slices.Clip(r.Options.Fellows), lo.Map(parts, func(part v1alpha1.Ref, _ int) types.UID { return part.UID })...)
	return lo.Map(parts, func(part v1alpha1.Ref, _ int) Request {
		r.Target = part
		return r
	})
}

// Fold makes one result of a cluster's last and of those of its parts. Their records name the same leaks as its own, if it has one.
func Fold(cluster v1alpha1.Result, parts []v1alpha1.Result) v1alpha1.Result {
	if cluster.Outcome == v1alpha1.OutcomeAlreadyGone {
		cluster.Outcome = v1alpha1.OutcomeGone
	}
	gaps := cluster.TypedGaps
	for _, part := range parts {
		if !part.Outcome.IsGone() {
			cluster.Outcome, cluster.Diagnosis = part.Outcome, part.Diagnosis
			cluster.Message = fmt.Sprintf("its own object has gone, but not %s: %s", part.Target, part.Message)
		}
		for grounds, n := range part.Released {
			cluster.Released = lo.Assign(cluster.Released, map[v1alpha1.Grounds]int{grounds: cluster.Released[grounds] + n})
		}
		// The cluster's own record speaks for all that bears its tags.
		gaps = append(gaps, slices.DeleteFunc(slices.Clone(part.TypedGaps), record.OfWhatIsTagged)...)
		cluster.Failures, cluster.Records = lo.Union(cluster.Failures, part.Failures), lo.Union(cluster.Records, part.Records)
		cluster.Overridden = append(slices.Clip(cluster.Overridden), lo.Without(part.Overridden, cluster.Overridden...)...)
		cluster.LocalOnly = cluster.LocalOnly || part.LocalOnly
		cluster.Spared = joinSpared(cluster.Spared, part.Spared)
	}
	cluster.SetGaps(lo.Uniq(gaps))
	cluster.Leaks = max(cluster.Leaks, lo.SumBy(parts, func(part v1alpha1.Result) int { return part.Leaks }))
	cluster.Clean = cluster.Clean && cluster.Leaks+len(gaps) == 0
	return cluster
}
