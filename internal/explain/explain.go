// Package explain is the read-only end of the pipeline: it diagnoses targets in a live cluster or a dump.
package explain

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
)

// Source answers the questions of a pure function. A live view is one, and a dump's cluster another.
type Source interface {
	Read(ctx context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error)
}

// Explainer diagnoses targets in one cluster.
type Explainer struct {
	Source  Source
	Catalog *catalog.Catalog
	Options assess.Options
	Clouds  cloud.Providers
	Now     func() time.Time
	// IsManagement, unless nil, says whether a Cluster is the management cluster itself.
	IsManagement func(context.Context, *snapshot.Object) bool
	// OwnMachines, which comes with IsManagement, returns the provider IDs of the management cluster's own Nodes.
	OwnMachines func(context.Context) []string
	// ReadDrains, unless nil, asks a workload cluster what would refuse the drain of some of its Machines.
	ReadDrains func(context.Context, workload.Target, []*snapshot.Object) workload.Drains
	// Records, unless nil, reads the records of clusters.
	Records func(context.Context) []*record.Record

	facts assess.Facts
	// asked holds the Clusters that IsManagement has answered for.
	asked []types.UID
	// credentials holds each site's credential check, by account.
	credentials map[[3]string]metav1.Condition
}

// Report is a diagnosis and what it was made from.
type Report struct {
	Diagnosis   v1alpha1.Diagnosis
	Assessments []*assess.Assessment
	Snapshot    *snapshot.Snapshot

	sites []*v1alpha1.Site
}

// Pick chooses targets from a snapshot. Like everything that a Source runs, it must only decide.
type Pick func(*snapshot.Snapshot) (targets []*snapshot.Object, leftovers []v1alpha1.Blocker, err error)

// Deletions picks every deletion under way in a namespace, or in all.
func (e *Explainer) Deletions(namespace string) Pick {
	return func(s *snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
		options := plan.Diagnosing(s, e.Catalog, e.Options, e.Now())
		targets, leftovers := diagnose.Targets(s, e.Catalog, namespace, options)
		return targets, leftovers, nil
	}
}

// Diagnose diagnoses what pick chooses, asking the cloud where there are credentials.
func (e *Explainer) Diagnose(ctx context.Context, pick Pick) (*Report, error) {
	report, err := e.read(ctx, pick)
	if err != nil {
		return report, err
	}
	if found, recalled := e.findManagement(ctx, report), e.recallSigns(ctx, report); e.askDrains(ctx, report) || found || recalled {
		report, err = e.read(ctx, pick)
	}
	if err != nil || len(e.Clouds) == 0 {
		return report, err
	}
	if e.askCloud(ctx, report) {
		report, err = e.read(ctx, pick)
		if err != nil {
			return nil, err
		}
	}
	for i, where := range report.sites {
		if where != nil && e.Clouds[where.Provider] != nil {
			condition := e.checkCredentials(ctx, *where)
			conditions := &report.Diagnosis.Deletions[i].Conditions
			meta.RemoveStatusCondition(conditions, condition.Type)
			meta.SetStatusCondition(conditions, condition)
		}
	}
	return report, ctx.Err()
}

func (e *Explainer) read(ctx context.Context, pick Pick) (*Report, error) {
	var report *Report
	var pickErr error
	s, err := e.Source.Read(ctx, func(s *snapshot.Snapshot) {
		now := e.Now()
		report = &Report{Diagnosis: Empty(now)}
		var targets []*snapshot.Object
		targets, report.Diagnosis.Leftovers, pickErr = pick(s)
		for _, target := range targets {
			if s.Interrupted() {
				return
			}
			a := plan.Assess(s, e.Catalog, s.Whole(target), e.Options, &e.facts, now)
			report.Assessments, report.Diagnosis.Deletions = append(report.Assessments, a), append(report.Diagnosis.Deletions, a.Deletion)
			if len(e.Clouds) > 0 {
				cluster, hosted := a.Graph.ClusterOf(target)
				report.sites = append(report.sites, site.Of(s, cluster, hosted))
			}
		}
	})
	if err != nil {
		return nil, err
	}
	report.Snapshot, report.Diagnosis.Gaps = s, s.Gaps()
	for _, failure := range s.FailedRules() {
		report.Diagnosis.Gaps = append(report.Diagnosis.Gaps, assess.AnyRuleFailed(failure).Message)
	}
	return report, pickErr
}

// Remember keeps what a report showed for the next one, as a run would.
func (e *Explainer) Remember(report *Report) {
	for _, a := range report.Assessments {
		e.facts.Remember(a.Graph, a.Now)
		e.facts.Watch(a)
	}
}

func (e *Explainer) askCloud(ctx context.Context, report *Report) (asked bool) {
	for i, a := range report.Assessments {
		ask := slices.DeleteFunc(a.InQuestion(), func(r v1alpha1.CloudResource) bool {
			_, known := e.facts.Cloud[r.ID]
			return known
		})
		if findings := e.Clouds.Inspect(ctx, report.sites[i], ask); len(findings) > 0 {
			e.facts.Learn(findings)
			asked = true
		}
	}
	return asked
}

func (e *Explainer) checkCredentials(ctx context.Context, where v1alpha1.Site) metav1.Condition {
	key := [3]string{where.Provider, where.Account, where.Region}
	if _, checked := e.credentials[key]; !checked {
		if e.credentials == nil {
			e.credentials = map[[3]string]metav1.Condition{}
		}
		e.credentials[key] = e.Clouds[where.Provider].CheckCredentials(ctx, where)
	}
	return e.credentials[key]
}

// Empty is a diagnosis of nothing.
func Empty(now time.Time) v1alpha1.Diagnosis {
	return v1alpha1.Diagnosis{
		TypeMeta:   v1alpha1.TypeOf("Diagnosis"),
		ObservedAt: metav1.NewTime(now), Gaps: []string{}, Deletions: []v1alpha1.Deletion{},
	}
}
