package engine

import (
	"context"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
)

const (
	firstCloudPause   = 15 * time.Second
	longestCloudPause = 5 * time.Minute
)

// cloudWork paces the questions to the cloud, which cannot be watched.
type cloudWork struct {
	// next is when to ask again about what was not absent; zero if nothing is in question.
	next  time.Time
	pause time.Duration
}

// askCloud asks about what the root blockers guard, and reports whether it did,
// since the look is then out of date.
func (j *Job) askCloud(ctx context.Context, l *look) bool {
	if len(j.request.Clouds) == 0 {
		return false
	}
	due := !j.cloud.next.IsZero() && !l.Now.Before(j.cloud.next)
	var ask []v1alpha1.CloudResource
	open := false
	for _, r := range l.InQuestion() {
		if j.request.Clouds[r.Provider] == nil || r.State == v1alpha1.ResourceAbsent {
			continue
		}
		open = true
		if _, asked := j.facts.Cloud[r.ID]; due || !asked {
			ask = append(ask, r)
		}
	}
	if !open {
		j.cloud = cloudWork{}
	}
	if len(ask) == 0 {
		return false
	}
	site := l.site
	if j.ledger != nil && j.ledger.Record().Spec.Site != nil {
		site = j.ledger.Record().Spec.Site
	}
	j.facts.Learn(j.request.Clouds.Inspect(ctx, site, ask))
	if due || j.cloud.next.IsZero() {
		j.cloud.pause = min(max(2*j.cloud.pause, firstCloudPause), longestCloudPause)
		j.cloud.next = j.now().Add(j.cloud.pause)
	}
	return true
}

// checkCredentials records whether our own credentials work. It is no grounds for anything.
func (j *Job) checkCredentials(ctx context.Context) {
	site := j.ledger.Record().Spec.Site
	if site == nil || j.request.Clouds[site.Provider] == nil {
		return
	}
	condition := j.request.Clouds[site.Provider].CheckCredentials(ctx, *site)
	if ctx.Err() != nil {
		return
	}
	if j.ledger.Condition(condition, j.now()); condition.Status != "True" {
		j.warn("%s=%s: %s", condition.Type, condition.Status, condition.Message)
	}
}

// verify checks the finished account with the cloud.
func (j *Job) verify(ctx context.Context) {
	if findings := j.request.Clouds.Inspect(ctx, j.ledger.Record().Spec.Site, j.ledger.Unproven()); ctx.Err() == nil {
		j.ledger.Checked(findings, j.now())
	}
}
