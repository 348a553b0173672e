package plan

import (
	"math"
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

const (
	firstCloudPause   = 15 * time.Second
	longestCloudPause = 5 * time.Minute
)

// cloudPace spaces the questions to the cloud, which cannot be watched.
type cloudPace struct {
	// next is when to ask again about what was not absent; zero if nothing is in question.
	next    time.Time
	backoff wait.Backoff
}

// AskCloud asks whether the resources that the root blockers guard still exist.
type AskCloud struct {
	question
	Site      *v1alpha1.Site
	Resources []v1alpha1.CloudResource
}

// Verify asks the same of what a finished record names.
type Verify AskCloud

// CheckCredentials asks whether our own credentials work. That is no grounds for anything.
type CheckCredentials struct {
	question
	Site v1alpha1.Site
}

func askCloud(t *turn) bool {
	if len(t.request.Clouds) == 0 {
		return false
	}
	open := lo.Filter(t.a.InQuestion(), func(r v1alpha1.CloudResource, _ int) bool {
		return slices.Contains(t.request.Clouds, r.Provider) && r.State != v1alpha1.ResourceAbsent
	})
	if len(open) == 0 {
		t.cloud = cloudPace{}
	}
	if t.cloud.next.IsZero() || t.in.Now.Before(t.cloud.next) {
		open = lo.Reject(open, func(r v1alpha1.CloudResource, _ int) bool { return lo.HasKey(t.facts.Cloud, r.ID) })
	} else {
		t.cloud.next = time.Time{}
	}
	if len(open) > 0 {
		return t.ask(AskCloud{Site: t.knownSite(), Resources: open})
	}
	return false
}

// Answer keeps the findings, and sets the time of the next question.
func (AskCloud) Answer(s *State, findings []cloud.Finding, now time.Time) {
	s.facts.Learn(findings)
	if s.cloud.backoff.Duration == 0 {
		s.cloud.backoff = wait.Backoff{Duration: firstCloudPause, Factor: 2, Steps: math.MaxInt, Cap: longestCloudPause}
	}
	if s.cloud.next.IsZero() {
		s.cloud.next = now.Add(s.cloud.backoff.Step())
	}
}

// Answer enters the findings into the record.
func (Verify) Answer(s *State, findings []cloud.Finding, now time.Time) {
	s.ledger.Checked(findings, now)
}

// Answer enters the condition into the record.
func (CheckCredentials) Answer(s *State, c metav1.Condition, now time.Time) {
	s.ledger.Condition(c, now)
	if c.Status != metav1.ConditionTrue {
		s.warn("%s=%s: %s", c.Type, c.Status, c.Message)
	}
}
