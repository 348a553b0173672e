package engine

import (
	"context"
	"fmt"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
)

// infraRequest gathers the terms of the judgement. It reads the records and the management cluster afresh, since the deletion may have taken long.
func (j *Job) infraRequest(ctx context.Context) (removal.Request, error) {
	where, flags := j.infra.site, j.request.Infra
	own := j.ledger.Record().DeepCopy()
	own.Status.Resources = slices.Concat(own.Status.Resources, j.infra.guarded, j.guest.inventory.Resources)
	// Any record may keep one of the resources, and flags may give any name to an infraID.
	others, _, err := j.engine.Records.List(ctx, "")
	if err != nil {
		return removal.Request{}, err
	}
	terms := removal.Recorded{Own: own, Others: others, IncludePaused: flags.IncludePaused, Infrastructure: true}.Terms(where.Provider)
	if terms.Elsewhere != "" {
		return removal.Request{}, refuseElsewhere(j.target, terms.Elsewhere)
	}
	// A cluster that exists speaks for itself.
	if j.request.Destroy && j.plan.State == v1alpha1.StateGone && slices.Contains(terms.Wishes, v1alpha1.WishProtect) {
		return removal.Request{}, assess.Refuse("%s was marked %s when it went, so destroy refuses its infrastructure; finish --infra removes that",
			j.target, v1alpha1.ProtectAnnotation)
	}

	var named *claims.Claims
	if err := j.readAfresh(ctx, func(s *snapshot.Snapshot) { named = claims.Read(s, j.engine.Catalog, j.target) }); err != nil {
		return removal.Request{}, err
	}
	if err := named.Unread(where.Provider); err != nil {
		return removal.Request{}, fmt.Errorf("cannot tell whether another cluster uses the infrastructure: %w", err)
	}
	if err := j.findSecrets(ctx); err != nil {
		return removal.Request{}, err
	}
	terms.Named, terms.Management = named.Named(where.Provider), named.Machines()
	terms.IncludeData, terms.Consented, terms.Began = flags.IncludeData, j.consentedData(), j.infra.goneAt
	terms.Shown = j.request.Options.Permit.Resources(v1alpha1.ActionDestroyInfrastructure)

	scope := cloud.Scope{Site: where, Extent: cloud.ExtentInfrastructure, Neighbours: named.Sites()}
	seen := map[record.ResourceKey]bool{}
	for _, entry := range own.Status.Resources {
		key := record.Key(entry.CloudResource)
		gone := entry.State == v1alpha1.ResourceAbsent && entry.CheckedAt != nil
		if entry.Provider == where.Provider && !entry.Management && !gone && !seen[key] {
			seen[key], scope.Recorded = true, append(scope.Recorded, entry)
		}
	}
	return removal.Request{Scope: scope, Terms: terms, Record: j.recordGoing, Progress: j.inform}, nil
}

func refuseElsewhere(target v1alpha1.Ref, sign v1alpha1.Elsewhere) error {
	advice := "if it runs nowhere, pass --include-paused"
	if sign == v1alpha1.ElsewhereSelf {
		advice = "remove it from another management cluster"
	}
	return assess.Refuse("%s %s, so its infrastructure stays; %s", target, judge.Sign(sign), advice)
}

// readAfresh reads outside the job's own view, which keeps watching whatever it was once asked.
func (j *Job) readAfresh(ctx context.Context, read func(*snapshot.Snapshot)) error {
	view := j.engine.Cache.View()
	defer view.Close()
	_, err := view.Read(ctx, read)
	return err
}
