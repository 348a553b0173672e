package azure

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// Sweep deletes the leaks that are still provably the cluster's.
func (p *Provider) Sweep(ctx context.Context, sweep cloud.Sweep) []cloud.Finding {
	resources := make([]v1alpha1.CloudResource, len(sweep.Resources))
	for i, r := range sweep.Resources {
		resources[i] = r.CloudResource
	}
	findings, found, s := p.inspect(ctx, sweep.Site, resources)

	// An address and an id, or two spellings, can name one resource: it gets one target.
	var targets []*target
	byKey, entries := map[string]*target{}, map[*target][]v1alpha1.RecordedResource{}
	for i, r := range found {
		if r == nil {
			continue
		}
		if byKey[r.id.key] == nil {
			byKey[r.id.key] = s.newTarget(r, "")
			targets = append(targets, byKey[r.id.key])
		}
		entries[byKey[r.id.key]] = append(entries[byKey[r.id.key]], sweep.Resources[i])
	}
	if len(targets) > 0 {
		s.beginRemoval(sweep.Progress)
		j := judge{session: s, sweep: sweep, targets: byKey, ages: map[string]groupAges{}}
		for _, t := range targets {
			j.decide(ctx, t, entries[t])
		}
		s.spareInUse(targets)
		if !sweep.DryRun {
			s.remove(ctx, targets)
		}
	}

	for i, entry := range sweep.Resources {
		f := &findings[i]
		if found[i] != nil {
			t := byKey[found[i].id.key]
			f.State, f.Reason, f.Spared = t.State, t.Reason, t.Spared
			f.Data = f.Data || found[i].provisioned()
		}
		if entry.State == v1alpha1.ResourceRetained {
			f.State, f.Reason, f.Spared = entry.State, "it is meant to outlive the cluster", true
		}
	}
	return findings
}

// judge gathers the facts that a sweep's proofs need.
type judge struct {
	*session
	sweep   cloud.Sweep
	targets map[string]*target
	ages    map[string]groupAges
}

type groupAges struct {
	created map[string]time.Time
	err     error
}

func (j *judge) decide(ctx context.Context, t *target, entries []v1alpha1.RecordedResource) {
	if slices.ContainsFunc(entries, func(e v1alpha1.RecordedResource) bool {
		return e.State == v1alpha1.ResourceRetained || e.Dismissed != nil
	}) {
		t.spare("the record keeps it")
		return
	}
	// Callers hold data back by this flag, so an entry without it never asked for data to go.
	if t.resource.provisioned() && !slices.ContainsFunc(entries, func(e v1alpha1.RecordedResource) bool { return e.Data }) {
		t.spare("it holds data, which the record did not say")
		return
	}
	check := j.checkResource
	if t.id.kind == kindGroup {
		check = j.checkGroup
	}
	switch objection, err := check(ctx, t, entries); {
	case err != nil:
		t.spare("its ownership could not be checked: " + j.credentials.describe(err))
	case objection != "":
		t.spare(objection)
	default:
		t.Reason = "proven to be the cluster's"
	}
}

func (j *judge) checkResource(ctx context.Context, t *target, entries []v1alpha1.RecordedResource) (objection string, err error) {
	s := suspect{resource: t.resource, parent: t.resource}
	if t.id.nested() {
		if s.parent, err = j.get(ctx, t.id.top()); err != nil {
			return "", err
		}
	}
	if err := j.loadLinks(ctx, t.resource); err != nil {
		return "", err
	}
	for _, entry := range entries {
		s.origin = entry.Origin
		if objection = j.objection(s); objection == "" {
			break
		}
	}
	if objection != "" || j.sweep.Began.IsZero() {
		return objection, nil
	}
	// Network resources tell their age only through the index.
	var ages groupAges
	if s.created().IsZero() {
		ages = j.agesIn(ctx, t.id.groupID())
	}
	return tooNew(s, j.sweep.Began, ages.created), ages.err
}

func (j *judge) agesIn(ctx context.Context, group resourceID) groupAges {
	if _, ok := j.ages[group.key]; !ok {
		indexed, err := j.index(ctx, group)
		created := make(map[string]time.Time, len(indexed))
		for _, r := range indexed {
			created[r.id.key] = r.created()
		}
		j.ages[group.key] = groupAges{created, err}
	}
	return j.ages[group.key]
}

func (j *judge) checkGroup(ctx context.Context, t *target, _ []v1alpha1.RecordedResource) (string, error) {
	if !j.madeByHyperShift(t.id.name) {
		return "a whole group is swept only if it bears the name that HyperShift gives it", nil
	}
	contents, err := j.contents(ctx, t.id)
	if err != nil {
		return "", err
	}
	if objection := j.groupObjection(t.resource, contents); objection != "" {
		return objection, nil
	}
	for _, r := range append(contents, t.resource) {
		if !j.sweep.Began.IsZero() && r.created().After(j.sweep.Began) {
			return fmt.Sprintf("%s was created after the deletion began", r.id), nil
		}
		if r.holdsData() && j.targets[r.id.key] == nil {
			return fmt.Sprintf("it holds data in %s, which is not being swept", r.id), nil
		}
	}
	return "", nil
}
