package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
)

// selection is how check, fix, finish and destroy are told their targets.
type selection struct {
	labels        string
	allNamespaces bool
	all           bool
	olderThan     *time.Duration
	createdBefore moment
	causes        targeting.Causes
	maxTargets    int
	// anyCause picks a target for one of its causes. Otherwise --cause must name them all.
	anyCause bool

	// namespace overrides the context's.
	namespace string
	names     []targeting.Name
	selector  targeting.Selector
	// records is nil for a dump. clusterID tells this management cluster's records from others'.
	records   store.Store
	clusterID string

	// selected is true once a selector has chosen the targets, and passed is what it left for their marks or other causes.
	selected bool
	passed   []v1alpha1.PassedOver
	// unmatched says so if --cause matched none of the deletions.
	unmatched string
}

// selectionFlags choose targets, in finish or in destroy.
var selectionFlags = lo.Union(
	flagNames(func(flags *pflag.FlagSet) { new(selection).addSelectors(flags, false) }),
	flagNames(func(flags *pflag.FlagSet) { new(selection).addSelectors(flags, true) }),
)

func (s *selection) addFlags(flags *pflag.FlagSet, destroy bool) {
	s.addSelectors(flags, destroy)
	flags.IntVar(&s.maxTargets, "max-targets", 0, "Refuse to run if more targets than this match; 0 is no limit")
}

func (s *selection) addSelectors(flags *pflag.FlagSet, destroy bool) {
	flags.StringVarP(&s.labels, "selector", "l", "", "Select by label; HostedClusters and Clusters unless a type is named")
	flags.BoolVarP(&s.allNamespaces, "all-namespaces", "A", false, "Select in every namespace")
	if destroy {
		s.createdBefore.relative = true
		flags.Var(&s.createdBefore, "created-before", "Only what was created before this time, or this long ago")
	} else {
		flags.BoolVar(&s.all, "all", false, "Select every deletion in the namespace")
		flags.Var(optionalDuration(&s.olderThan), "older-than", "Only deletions that began at least this long ago")
		addCause(flags, &s.causes, lo.Ternary(s.anyCause, "Only deletions that one of these causes holds up, such as Paused",
			"Only deletions that nothing but these causes holds up, such as CredentialsInvalid"))
	}
}

// parseTargets reads the names, or the type and the labels. selects reports whether -l, -A or --all was given.
func (s *selection) parseTargets(args []string) (selects bool, err error) {
	s.names, err = targeting.Parse(args)
	if err != nil {
		return false, usageError{err}
	}
	s.selector.Labels, err = labels.Parse(s.labels)
	if err != nil {
		return false, usage("--selector: %v", err)
	}
	if len(s.names) == 1 && s.names[0].Name == "" {
		s.selector.Type, s.names = s.names[0].Type, nil
	}
	selects = !s.selector.Labels.Empty() || s.allNamespaces || s.all
	if len(s.names) > 0 && selects {
		return false, usage("name targets, or select them with -l, -A or --all, but not both")
	}
	return selects, nil
}

func (s *selection) parse(args []string, destroy bool) error {
	selects, err := s.parseTargets(args)
	s.selector.OnlyDeleting = !destroy
	switch {
	case err != nil:
		return err
	case s.maxTargets < 0:
		return usage("--max-targets cannot be negative")
	case len(s.names) > 0:
		return nil
	case destroy && s.selector.Labels.Empty():
		return usage("destroy needs TYPE/NAME, or a label selector (-l)")
	case !selects && s.olderThan == nil && len(s.causes) == 0:
		return usage("name a target as TYPE/NAME, or select deletions with -l, -A, --all or --cause")
	}
	return nil
}

// targets resolves the selection. A named target that does not exist is returned without an Object.
func (s *selection) targets(ctx context.Context, from *source) ([]targeting.Target, error) {
	now, selector := from.Now(), s.selector
	selector.CreatedBefore = s.createdBefore.resolve(now)
	if s.olderThan != nil {
		selector.DeletingBefore = now.Add(-*s.olderThan)
	}
	if !s.allNamespaces {
		selector.Namespace = from.namespace
	}

	var targets []targeting.Target
	var failure error
	_, err := from.Source.Read(ctx, func(snap *snapshot.Snapshot) {
		if len(s.names) == 0 {
			targets, failure = targeting.Select(snap, targeting.Resources(snap.API(), from.Catalog), selector)
			targets, s.passed = targeting.PassOverMarked(snap, from.Catalog, targets)
			s.selected = true
			return
		}
		targets, failure = nil, nil
		for _, name := range s.names {
			target, err := from.find(snap, name)
			if err != nil {
				failure = err
			}
			if selector.Keeps(target) {
				targets = append(targets, target)
			}
		}
		targets = lo.UniqBy(targets, func(t targeting.Target) v1alpha1.Ref { return t.Ref })
	})
	err = cmp.Or(err, failure)
	if err == nil && s.selected {
		targets, err = s.passOverRemembered(ctx, from, targets)
	}
	if err == nil {
		targets, err = s.keepByCause(ctx, from, targets)
	}
	if err != nil {
		return nil, err
	}
	return targets, s.cap(len(targets))
}

// passOverRemembered heeds the marks that only the records still know.
func (s *selection) passOverRemembered(ctx context.Context, from *source, matches []targeting.Target) ([]targeting.Target, error) {
	if s.records == nil || !slices.ContainsFunc(matches, targeting.MayBeLeftover) {
		return matches, nil
	}
	clusters := lo.FlatMap(matches, func(match targeting.Target, _ int) []v1alpha1.Ref { return formerClusters(match) })
	prefixes := lo.Keyify(lo.Map(clusters, func(cluster v1alpha1.Ref, _ int) string { return record.Prefix(cluster) }))
	records, flawed, err := s.records.List(ctx, func(name string) bool { return lo.HasKey(prefixes, record.PrefixOf(name)) })
	if err != nil {
		return nil, fmt.Errorf("read the records for marks: %w", err)
	}
	flawed = append(flawed, lo.Filter(records, func(r *record.Record, _ int) bool { return r.Flaw != nil })...)
	matches = slices.DeleteFunc(matches, func(match targeting.Target) bool {
		for _, cluster := range formerClusters(match) {
			if r := record.FlawedOf(flawed, cluster, s.clusterID); r != nil {
				s.passed = append(s.passed, v1alpha1.PassedOver{Target: match.Ref, Reason: "its cluster may have been marked: " + r.Flaw.Err().Error()})
				return true
			}
		}
		return false
	})
	server := from.cluster.Client().Server()
	records = slices.DeleteFunc(records, func(r *record.Record) bool {
		return !record.SameCluster(r.Spec.Server, r.Spec.ClusterID, server, s.clusterID)
	})
	slices.SortFunc(records, func(a, b *record.Record) int { return record.Began(b).Compare(record.Began(a)) })
	var targets []targeting.Target
	var passed []v1alpha1.PassedOver
	_, err = from.Source.Read(ctx, func(snap *snapshot.Snapshot) { targets, passed = targeting.PassOverRemembered(snap, records, matches) })
	s.passed = append(s.passed, passed...)
	return targets, err
}

// formerClusters lists the clusters that may have left an object behind. Only their record.Prefix is of use.
func formerClusters(match targeting.Target) []v1alpha1.Ref {
	if !targeting.MayBeLeftover(match) {
		return nil
	}
	o := match.Object
	clusters := []v1alpha1.Ref{record.HostOf(cmp.Or(o.Namespace, o.Name))}
	if name := o.Labels[upstream.ClusterNameLabel]; name != "" {
		clusters = append(clusters, v1alpha1.Ref{Kind: upstream.Cluster.Kind, Namespace: o.Namespace, Name: name})
	}
	for _, owner := range o.Owners {
		if upstream.IsCluster(owner.Kind) {
			clusters = append(clusters, v1alpha1.Ref{Kind: owner.Kind.Kind, Namespace: o.Namespace, Name: owner.Name})
		}
	}
	return clusters
}

// tellPassedOver says on stderr what the selector matched and left alone.
func (a *app) tellPassedOver(s *selection) {
	for _, passed := range s.passed {
		a.warn("passing over %s: %s", passed.Target, passed.Reason)
	}
	if s.unmatched != "" {
		a.note("%s", s.unmatched)
	}
}

// inform tells each request how its target was chosen, and with which others. reviewed may be nil.
func (s *selection) inform(requests []plan.Request, reviewed *v1alpha1.Plan) {
	// Naming a target beside a saved plan is naming it.
	s.selected = s.selected || (reviewed != nil && reviewed.Selected && len(s.names) == 0)
	fellows := lo.Map(requests, func(request plan.Request, _ int) types.UID { return request.Target.UID })
	for i := range requests {
		requests[i].Options.Selected, requests[i].Options.Fellows = s.selected, fellows
	}
}

// cap refuses rather than truncates: too many matches usually mean a wrong selector.
func (s *selection) cap(n int) error {
	if s.maxTargets > 0 && n > s.maxTargets {
		return fmt.Errorf("%s match, and --max-targets is %d, so nothing was done; narrow the selection or raise the limit",
			humanize.Count(n, "target"), s.maxTargets)
	}
	return nil
}
