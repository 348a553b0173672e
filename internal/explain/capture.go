package explain

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Outline gives the plans that a dry run on a capture can show for a target.
type Outline func(*assess.Assessment) []v1alpha1.TargetPlan

// Capture is what is saved of a diagnosis.
type Capture struct {
	Snapshot *snapshot.Snapshot
	At       time.Time
	Subject  dump.Subject
}

// Capture returns the least that answers the diagnosis and the plans of what pick chooses.
func (e *Explainer) Capture(ctx context.Context, pick Pick, outline Outline) (*Capture, error) {
	var questions *interview
	var pickErr error
	s, err := e.Source.Read(ctx, func(s *snapshot.Snapshot) {
		var targets []*snapshot.Object
		targets, _, pickErr = pick(s)
		questions = &interview{Explainer: e, outline: outline, now: e.Now()}
		questions.targets = lo.Uniq(lo.Map(targets, func(target *snapshot.Object, _ int) v1alpha1.Ref { return target.Ref() }))
		for _, how := range questions.judgings() {
			questions.ask(s, how)
		}
	})
	if err := cmp.Or(err, pickErr); err != nil {
		return nil, err
	}
	return abridge(ctx, s, questions)
}

// interview is all that a capture must answer as the cluster does.
type interview struct {
	*Explainer
	outline Outline
	targets []v1alpha1.Ref
	now     time.Time
}

// judging is one way in which a reader may judge a capture.
type judging struct {
	options assess.Options
	now     time.Time
}

// judgings spans the thresholds, so that a capture also holds what matters only once one has passed.
func (i *interview) judgings() []judging {
	impatient := i.Options
	impatient.StuckAfter, impatient.FailedAfter, impatient.OrphanAfter = 0, 0, new(time.Duration(0))
	forced := i.Options
	forced.Force = true
	return []judging{{i.Options, i.now}, {impatient, i.now}, {i.Options, i.now.Add(time.Hour)}, {forced, i.now}}
}

// reply is what a reader is shown under one judging.
type reply struct {
	Deletions []v1alpha1.Deletion
	Plans     []v1alpha1.TargetPlan
	// Steps and Sites are what a reader with cloud credentials works from.
	Steps []v1alpha1.Step
	Sites []*v1alpha1.Site
	Gaps  []string

	graphs []*waitgraph.Graph
}

func (i *interview) ask(s *snapshot.Snapshot, how judging) reply {
	var r reply
	var assessments []*assess.Assessment
	for _, ref := range i.targets {
		if target, _ := targeting.Find(s, ref); target != nil {
			assessments = append(assessments, plan.Assess(s, i.Catalog, s.Whole(target), how.options, &assess.Facts{}, how.now))
		}
	}
	r.Gaps = s.Gaps()
	for _, a := range assessments {
		r.Deletions, r.graphs = append(r.Deletions, a.Deletion), append(r.graphs, a.Graph)
		r.Plans, r.Steps = append(r.Plans, i.outline(a)...), append(r.Steps, plan.Steps(a, cloud.Names()...)...)
		cluster, hosted := a.Graph.ClusterOf(a.Target())
		r.Sites = append(r.Sites, site.Of(s, cluster, hosted))
	}
	return r
}

// text is the form in which replies are compared. No capture holds a URL's login, so that is no difference.
func (r reply) text() string {
	text, err := json.Marshal(r)
	if err != nil {
		return fmt.Sprint(r)
	}
	return snapshot.WithoutLogins(string(text))
}
