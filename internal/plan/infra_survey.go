package plan

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// infraState is how far --infra has come.
type infraState struct {
	// wanted is false when there is nothing to remove.
	wanted bool
	site   v1alpha1.Site
	// goneAt, unless zero, is when the cluster went. What is newer belongs to a later one with its infraID.
	goneAt time.Time
	// survey is what would go, and is nil until the cloud has been read.
	survey  *removal.Outcome
	secrets []*snapshot.Object
	// met is true once some of the infrastructure has been seen to exist.
	met bool

	cloudErr, secretsErr error
	spared               []v1alpha1.Spared
	// ended is true once this run or an earlier one has removed what it could. forced is true
	// if that was not all and --force goes on, and err is set if the run ends for it.
	ended, forced bool
	err           error
}

// SurveyInfra reads what a removal would do now.
type SurveyInfra struct {
	question
	Request removal.Request
}

// recallInfra finds the infrastructure of a HostedCluster that went before the run, by its record or by the flags alone.
func recallInfra(t *turn) bool {
	if t.found || t.request.Infra == nil || t.target.GroupKind() != upstream.HostedCluster {
		return false
	}
	given := t.request.Infra.Site.InfraID
	if t.ledger != nil {
		r := t.ledger.Record()
		if known := r.Spec.Site; known != nil && (given == "" || given == known.InfraID) {
			t.target, t.site = r.Spec.Target, known
			// Whoever gives the infraID may mean infrastructure that was made again and never got a cluster.
			if given == "" {
				t.infra.ended = r.Status.Leaks == 0 && meta.IsStatusConditionTrue(r.Status.Conditions, v1alpha1.ConditionInfrastructureDestroyed)
				t.infra.goneAt = ptr.Deref(r.Status.FinishedAt, metav1.Time{}).Time
			}
			return false
		}
	}
	if given == "" {
		return t.end(refuse.InfraOfUnknown(t.target))
	}
	// The record needs a key that the same flags find again, and that another management cluster's does not share.
	t.target.UID = types.UID("infra-" + given + "-" + cmp.Or(t.origin.ClusterID, t.origin.Server))
	return t.ask(LoadRecord{Target: t.target})
}

// locateInfra joins what is known of the cluster, which may be nothing, with what the flags say.
func locateInfra(t *turn) bool {
	flags := t.request.Infra
	if flags == nil || t.infra.ended || t.target.GroupKind() != upstream.HostedCluster {
		return false
	}
	given := flags.Site
	where := ptr.Deref(t.site, given)
	where.InfraID, where.Region = cmp.Or(where.InfraID, given.InfraID), cmp.Or(where.Region, given.Region)
	where.BaseDomain, where.BaseDomainPrefix = cmp.Or(where.BaseDomain, given.BaseDomain), cmp.Or(where.BaseDomainPrefix, given.BaseDomainPrefix)
	where.Hosted, where.Name, where.Namespace = true, t.target.Name, t.target.Namespace

	err := refuse.InfraOnOtherCloud(t.target, where, given)
	if !flags.SecretsOnly {
		err = cmp.Or(err, refuse.InfraAt(t.target, where, t.request.Clouds))
		if t.site == nil {
			err = cmp.Or(err, refuse.InfraUnlocated(t.target, flags.Lacks))
		}
		err = cmp.Or(err, refuse.InfraOfSuspended(t.workload.cluster, t.in.Now))
	}
	switch {
	case err != nil:
		return t.end(err)
	case !flags.SecretsOnly:
		t.ledger.Locate(&where)
	case where.InfraID == "" || cloud.Lookup(where.Provider) != nil || where.Provider == upstream.PowerVS:
		// The command was given the wrong platform: this cluster does have infrastructure, which needs those Secrets.
		// The assessment has to be made again without --infra.
		t.options.Infra = false
		return t.again()
	}
	t.infra.wanted, t.infra.site = true, where
	return false
}

// surveyInfra reads the cloud before the first change.
func surveyInfra(t *turn) bool {
	if !t.infra.wanted || t.infra.survey != nil {
		return false
	}
	if t.round.neighbours == nil {
		return t.ask(readNeighbours(t))
	}
	request, err := infraTerms(t)
	t.round.neighbours = nil
	switch {
	case err != nil:
		return t.end(err)
	case t.request.Infra.SecretsOnly:
		t.infra.survey = &removal.Outcome{}
		return false
	default:
		return t.ask(SurveyInfra{Request: request})
	}
}

// Answer keeps the survey. Only --force goes on without a whole one.
func (SurveyInfra) Answer(s *State, survey removal.Outcome, err error) error {
	switch {
	case slices.ContainsFunc(survey.Findings, func(f cloud.Finding) bool { return f.Why == v1alpha1.SpareElsewhere }):
		// Every other sign is known before the cloud is read.
		return refuse.InfraElsewhere(s.target, v1alpha1.ElsewhereSelf)
	case err != nil && !s.mayForce():
		return fmt.Errorf("read the infrastructure, before any change: %w", err)
	case err != nil:
		survey.Warnings = append(survey.Warnings, "going on because of --force: "+err.Error())
	}
	// A survey can take minutes, which the reading that decides who cleans must not be behind.
	s.infra.survey, s.workload.due = &survey, !s.request.Preview
	return nil
}

// going returns what the survey found to delete.
func (w *infraState) going() (resources []v1alpha1.CloudResource) {
	for _, finding := range w.survey.Findings {
		if !finding.Spared && finding.State != v1alpha1.ResourceAbsent {
			resources = append(resources, finding.CloudResource)
		}
	}
	return resources
}

func (w *infraState) meet(findings []cloud.Finding) { w.met = w.met || anyExists(findings) }

func anyExists(findings []cloud.Finding) bool {
	return slices.ContainsFunc(findings, func(f cloud.Finding) bool {
		return f.State == v1alpha1.ResourcePresent || (f.State == v1alpha1.ResourceRetained && f.Why != v1alpha1.SpareNotOwned)
	})
}

// nothingFound says where an empty survey looked. A wrong name, infraID, region or account looks just like a finished removal.
func (w *infraState) nothingFound() string {
	const most = 6
	place := strings.Join(lo.Compact([]string{w.site.Provider, w.site.Account, w.site.Region}), " ")
	message := fmt.Sprintf("no infrastructure was found for infraID %s; looked in %s by its tags", w.site.InfraID, place)
	if names := lo.Map(w.survey.Findings, func(f cloud.Finding, _ int) string { return f.Type + " " + path.Base(f.ID) }); len(names) > 0 {
		message += ", and for " + humanize.Some(names, most)
	}
	return message + "; check the cluster's name, the infraID, the region and the credentials"
}

// addTo completes a plan with what the removal spares. What it deletes is then no longer said to stay.
func (w *infraState) addTo(p *v1alpha1.TargetPlan) {
	if !w.wanted {
		return
	}
	going := lo.KeyBy(w.going(), record.Key)
	p.Stays = slices.DeleteFunc(p.Stays, func(r v1alpha1.CloudResource) bool { return lo.HasKey(going, record.Key(r)) })
	p.Spared = slices.DeleteFunc(p.Spared, func(s v1alpha1.Spared) bool { return lo.HasKey(going, record.Key(s.CloudResource)) })
	p.Spared, p.Notes = joinSpared(p.Spared, removal.Spared(w.survey.Findings)), slices.Concat(p.Notes, w.survey.Warnings)
	if cloud.Lookup(w.site.Provider) != nil && !anyExists(w.survey.Findings) {
		p.Notes = append(p.Notes, w.nothingFound())
	}
}
