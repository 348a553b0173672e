// Package removal deletes a cluster's cloud resources, for sweep, --infra and the
// controller, on every cloud: it surveys, judges, deletes one rank, and surveys again.
package removal

import (
	"cmp"
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
)

// Request asks for one cluster's resources in one cloud to be removed.
type Request struct {
	// Scope says what is to go. With ExtentRecorded that is what Recorded names,
	// and with any other extent all that the survey finds.
	Scope cloud.Scope
	// Terms may spell ids in any way that the cloud accepts.
	Terms judge.Terms
	// Record, unless nil, is called before each delete with all that goes in it. An error stops the removal.
	Record func(ctx context.Context, going []cloud.Finding) error
	// Progress may be nil.
	Progress cloud.Progress
}

// Outcome is what a removal did, or would do.
type Outcome struct {
	// Findings are in the order of deletion. A resource has one under each id by which the record names it.
	// What is spared is Retained if it stays by design, and Present if it is left as a leak.
	// In a preview, what would go is Present and not Spared.
	Findings []cloud.Finding
	Warnings []string
}

// Preview only reads. It returns what Run would do now, also when a read fails.
func Preview(ctx context.Context, c cloud.Provider, request Request) (Outcome, error) {
	r := newRun(c, request)
	_, err := r.survey(ctx)
	return r.outcome(ctx), err
}

// Run deletes what passes the judgement. It goes on past what it cannot read or delete, and
// returns that as an error beside the outcome. It can be repeated after an interruption.
func Run(ctx context.Context, c cloud.Provider, request Request) (Outcome, error) {
	r := newRun(c, request)
	err := r.remove(ctx)
	return r.outcome(ctx), err
}

// Search only reads. It returns what a search by the cluster's tags proves or suspects to be the cluster's,
// as Retained where one of the wishes keeps it. What ignore is true of is left out.
// Unless misses is empty, it says what the workload cluster can have made that no search finds.
func Search(
	ctx context.Context, c cloud.Provider, scope cloud.Scope, wishes []v1alpha1.Wish, ignore func(cloud.Resource) bool,
) (findings []cloud.Finding, misses string, err error) {
	scope.Extent = cloud.ExtentTagged
	survey, err := c.Survey(ctx, scope)
	if !survey.Exhaustive {
		misses = cmp.Or(survey.Misses, "not all that a workload cluster makes bears its tags")
	}
	for i, owner := range judge.Owners(thingsOf(survey.Resources), time.Time{}) {
		resource := survey.Resources[i]
		if !owner.Owned && !resource.Suspected || resource.Surrounding || resource.Inseparable || ignore(resource) {
			continue
		}
		finding := findingOf(resource, owner.Reason)
		if kept := judge.Wished(resource.KeptBy, wishes); kept != "" {
			finding.State, finding.Reason = v1alpha1.ResourceRetained, kept
		}
		findings = append(findings, finding)
	}
	return findings, misses, err
}

func thingsOf(resources []cloud.Resource) []judge.Thing {
	return lo.Map(resources, func(resource cloud.Resource, _ int) judge.Thing { return resource.Thing })
}

func findingOf(resource cloud.Resource, reason string) cloud.Finding {
	finding := cloud.Finding{CloudResource: resource.CloudResource, Reason: reason}
	finding.State, finding.Data = v1alpha1.ResourcePresent, !resource.Stateless
	return finding
}
