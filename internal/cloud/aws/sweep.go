package aws

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// Sweep deletes the listed resources that are still provably the cluster's and that nothing else needs.
func (p *Provider) Sweep(ctx context.Context, sweep cloud.Sweep) []cloud.Finding {
	resources := each(sweep.Resources, func(r v1alpha1.RecordedResource) v1alpha1.CloudResource { return r.CloudResource })
	if len(resources) == 0 {
		return nil
	}
	s, err := p.open(ctx, sweep.Site)
	if err != nil {
		return allUnknown(resources, err)
	}
	findings, sightings := s.inspect(ctx, resources)
	w := &sweeper{session: s, began: sweep.Began, leaks: map[itemKey][]leak{}}
	for i, seen := range sightings {
		if findings[i].State == v1alpha1.ResourcePresent {
			w.leaks[seen.item.key()] = append(w.leaks[seen.item.key()], leak{sweep.Resources[i], seen.ref})
			w.refs = append(w.refs, ref{kind: seen.item.kind, id: seen.item.id, account: seen.item.seenBy.id})
		}
	}
	if len(w.refs) == 0 {
		return findings
	}
	r := s.newRemoval(w.plan, sweep.Progress)
	if sweep.DryRun {
		var first *plan
		first, err = w.plan(ctx)
		r.note(first)
	} else {
		err = r.run(ctx)
	}
	for i, seen := range sightings {
		if findings[i].State != v1alpha1.ResourcePresent {
			continue
		}
		switch f := r.fates[seen.item.key()]; {
		case f == nil:
			findings[i] = finding(resources[i], v1alpha1.ResourceUnknown, cmp.Or(err, errors.New("it went while the sweep began; verify again")).Error())
		case sweep.DryRun:
			findings[i] = f.verdict.finding(resources[i])
		default:
			findings[i] = f.outcome(resources[i], err)
		}
	}
	return findings
}

type leak struct {
	v1alpha1.RecordedResource
	ref ref
}

type sweeper struct {
	*session
	began time.Time
	// leaks holds the entries for each item: a record may name one by its ARN and by its host.
	leaks map[itemKey][]leak
	refs  []ref
}

func (w *sweeper) plan(ctx context.Context) (*plan, error) {
	v := w.newSurvey()
	sightings := each(w.refs, func(r ref) sighting { return sighting{ref: r} })
	w.look(ctx, sightings)
	live, shareable := false, false
	for _, seen := range sightings {
		if v.add(seen.ref.kind, nil, seen.err); seen.item != nil {
			v.add(seen.ref.kind, []*item{seen.item}, nil)
			live = live || !seen.item.gone
			shareable = shareable || (!seen.item.gone && (seen.item.kind.isShareable() || seen.item.gateway))
		}
	}
	if shareable {
		w.surveyRegion(ctx, v)
	} else if live {
		w.surveyVPCs(ctx, v)
	}
	w.followRecords(ctx, v)

	o := v.owners()
	p := newPlan(v, func(it *item) verdict {
		d := verdict{ours: o.judge(it).proof != ""}
		for _, l := range w.leaks[it.key()] {
			if d.reported && !d.doomed {
				break
			}
			d = sweepVerdict(o, it, l, w.began)
		}
		return d
	})
	for _, it := range p.items {
		if d := p.verdicts[it]; d.doomed && it.parent != "" && !p.isGoing(it.parent, &item{}) {
			d.doomed, d.reason = false, "it goes only with "+it.parent
		}
	}
	return p, v.err()
}

func sweepVerdict(o owners, it *item, l leak, began time.Time) verdict {
	c := o.judge(it)
	spare := func(reason string) verdict { return verdict{reported: true, reason: reason} }
	// The API server keeps whole seconds.
	newer := func(it *item) bool { return !began.IsZero() && it.created.Truncate(time.Second).After(began) }
	named := l.Origin == v1alpha1.OriginObject || l.Origin == v1alpha1.OriginGuest
	switch {
	case l.State == v1alpha1.ResourceRetained:
		return verdict{reported: true, retained: true, reason: "it is meant to outlive the cluster"}
	case c.objection != "":
		return spare(c.objection)
	case newer(it):
		return spare("it was created after the deletion began, at " + it.created.UTC().Format(time.RFC3339))
	case slices.ContainsFunc(it.pointsAt, newer):
		return spare("it points to a resource created after the deletion began")
	case !named && o.ambiguity(it) != "":
		return spare(o.ambiguity(it))
	}
	if c.proof == "" && vouchesFor(o, l, it) {
		c.proof = "named by the cluster's own objects"
	}
	if c.proof == "" {
		return spare("it is not tagged as owned by " + o.site.InfraID)
	}
	return verdict{reported: true, doomed: true, ours: true, reason: c.proof}
}

// vouchesFor says whether the object that named an untagged resource is proof enough.
func vouchesFor(o owners, l leak, it *item) bool {
	switch {
	case it.kind.isShareable() || it.kind.isIAM() || it.kind == kindBucket:
		// Objects also name the networks and identities that the user supplied.
		return false
	case l.Origin == v1alpha1.OriginObject:
		return !l.ref.reusable || o.inOwnVPC(it)
	case l.Origin == v1alpha1.OriginGuest:
		// A guest's users can write any id into its objects. Data is swept only on request.
		return o.inOwnVPC(it) || (l.Data && (it.kind == kindVolume || it.kind == kindSnapshot))
	}
	return false
}
