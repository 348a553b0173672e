package execute

import (
	"context"
	"errors"
	"fmt"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// Ask answers one question. An answer that an interrupt may have cut short never goes into the record.
func (x *Executor) Ask(ctx context.Context, s *plan.State, question plan.Question) error {
	now, clouds := x.client.Now, x.cluster.Clouds
	switch q := question.(type) {
	case plan.ProbeKinds:
		return x.view.ProbeKinds(ctx)
	case plan.Refresh:
		return x.view.Refresh(ctx, q.MaxAge)
	case plan.Resync:
		return x.view.Resync(ctx, q.Objects)
	case plan.Reload:
		return x.view.Reload(ctx)

	case plan.LoadRecord:
		own, owner, err := x.loadRecords(ctx, q)
		if err == nil {
			q.Answer(s, own, owner)
		}
		return err
	case plan.FindRecord:
		r, err := x.latestRecord(ctx, q.Target)
		if err == nil {
			q.Answer(s, r, now())
		}
		return err
	case plan.ReadKin:
		kin, unread, err := store.Kin(ctx, x.cluster.Records, q.Record)
		if err == nil {
			q.Answer(s, kin, unread)
		}
		return err

	case plan.ReachWorkload:
		client, err := remote.Connect(ctx, remote.Access{Management: x.client, KubeconfigFile: q.Kubeconfig, Needed: q.Needed}, q.Cluster)
		x.workload = client
		return q.Answer(s, err)
	case plan.ReadDrains:
		q.Answer(s, remote.Access{Management: x.client, KubeconfigFile: q.Kubeconfig}.ReadDrains(ctx, q.Cluster, q.Machines))
	case plan.SeekSigns:
		return q.Answer(s, x.seekSigns(ctx, q.Probes))
	case plan.ReadWorkload:
		reading, err := x.workload.Read(ctx, q.Provider, q.Earlier)
		if ctx.Err() == nil {
			q.Answer(s, reading, err, now())
		}
	case plan.VetCleanup:
		if q.TargetOnly {
			return q.Answer(s, x.workload.CheckTarget(ctx, now()))
		}
		return q.Answer(s, x.workload.CheckCleanup(ctx, now()))

	case plan.AskCloud:
		q.Answer(s, clouds.Inspect(ctx, q.Site, q.Resources), now())
	case plan.Verify:
		findings := clouds.Inspect(ctx, q.Site, q.Resources)
		if ctx.Err() == nil {
			q.Answer(s, findings, now())
		}
	case plan.ProveAccount:
		q.Answer(s, clouds.ProveAccount(ctx, q.Site, q.Recorded), now())
	case plan.CheckCredentials:
		condition := clouds[q.Site.Provider].CheckCredentials(ctx, q.Site)
		if ctx.Err() == nil {
			q.Answer(s, condition, now())
		}
	case plan.ReadNeighbours:
		neighbourhood, records, err := x.readNeighbours(ctx, q)
		q.Answer(s, neighbourhood, records, err)
	case plan.SurveyInfra:
		survey, err := removal.Preview(ctx, clouds[q.Request.Scope.Site.Provider], q.Request)
		return q.Answer(s, survey, err)
	default:
		return fmt.Errorf("no way to ask %T", q)
	}
	return ctx.Err()
}

func (x *Executor) loadRecords(ctx context.Context, q plan.LoadRecord) (own, owner *record.Record, err error) {
	own, err = understood(store.Own(ctx, x.cluster.Records, q.Target))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, nil, err
	}
	if q.Owner == nil {
		return own, nil, nil
	}
	owner, err = understood(x.latestRecord(ctx, *q.Owner))
	if err != nil {
		return nil, nil, fmt.Errorf("read the record of %s: %w", q.Owner, err)
	}
	return own, owner, nil
}

// understood refuses a later release's record to a run, which could neither save it nor heed all its wishes.
func understood(r *record.Record, err error) (*record.Record, error) {
	if r != nil && r.Flaw != nil {
		return nil, r.Flaw.Err()
	}
	return r, err
}

// latestRecord returns nil where a target has no record.
func (x *Executor) latestRecord(ctx context.Context, target v1alpha1.Ref) (*record.Record, error) {
	r, err := store.Latest(ctx, x.cluster.Records, target, x.client.Server(), x.cluster.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return r, err
}

func (x *Executor) seekSigns(ctx context.Context, probes []plan.Probe) []workload.Sign {
	signs := make([]workload.Sign, len(probes))
	x.writer.Each(ctx, len(probes), func(i int) error {
		client, cluster := x.workload, probes[i].Cluster
		if probes[i].Connect {
			// A workload cluster that cannot be reached gives no sign.
			client, _ = remote.Connect(ctx, remote.Access{Management: x.client}, cluster)
		}
		if client != nil {
			signs[i] = client.Elsewhere(ctx, x.client.Now())
		}
		if signs[i].Elsewhere == "" && (client == nil || client.IsManagement()) {
			signs[i] = remote.ManagesItself(ctx, x.client, cluster)
		}
		return nil
	})
	return signs
}

// readNeighbours reads outside the run's own view, which keeps watching whatever it was once asked.
func (x *Executor) readNeighbours(ctx context.Context, q plan.ReadNeighbours) (n plan.Neighbourhood, records []*record.Record, err error) {
	if !q.SecretsOnly {
		records, err = store.All(ctx, x.cluster.Records)
		if err != nil {
			return n, nil, err
		}
	}
	view := x.cluster.Cache.View()
	defer view.Close()
	_, err = view.Read(ctx, func(s *snapshot.Snapshot) { n = q.Look(s, x.cluster.Catalog) })
	return n, records, err
}
