package controller

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/explain"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
	"github.com/teardown/teardown/internal/targeting"
)

// checkConcurrency leaves the API server to the deletions.
const checkConcurrency = 2

// forecaster makes the forecast of teardown check for each live cluster of the shard.
// It reads one cluster at a time, so that a large fleet cannot take the memory that the deletions need.
type forecaster struct {
	config   *rest.Config
	catalog  *catalog.Catalog
	subjects subjects
	// contact ends when an outage begins.
	contact func() context.Context
}

func (f forecaster) check(ctx context.Context) (tally, error) {
	// What an outage leaves unread says nothing of the clusters.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	contact := f.contact()
	defer context.AfterFunc(contact, cancel)()

	prospects, err := f.forecastAll(ctx)
	if contact.Err() != nil {
		return tally{}, kube.ErrAway
	}
	return tallyOf(prospects), err
}

func (f forecaster) forecastAll(ctx context.Context) ([]prospect, error) {
	// With a connection of its own, no deletion's request queues behind the check's.
	connection, err := kube.Connect(ctx, f.config, checkConcurrency)
	if err != nil {
		return nil, err
	}
	// Some lists serve the whole tour. Judged at a later time, every Lease in them would seem to have lapsed.
	began := connection.Now()
	tour, err := live.NewCache(connection).Tour(ctx)
	if err != nil {
		return nil, err
	}
	defer tour.Close()
	clusters, err := f.clusters(ctx, tour)
	if err != nil {
		return nil, err
	}
	explainer := &explain.Explainer{Source: tour, Catalog: f.catalog, Options: assess.Defaults(), Now: func() time.Time { return began }}
	var prospects []prospect
	for _, cluster := range clusters {
		report, err := explainer.Diagnose(ctx, func(*snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
			return []*snapshot.Object{cluster.Object}, nil, nil
		})
		if err != nil {
			return nil, err
		}
		// A deletion that has begun meanwhile takes away what the forecast looks for.
		if a := report.Assessments[0]; !a.Target().Deleting() && f.counts(ctx, cluster.Ref) {
			prospects = append(prospects, prospectOf(a))
		}
	}
	return prospects, nil
}

// clusters selects as teardown check -A does, and keeps those of the shard.
func (f forecaster) clusters(ctx context.Context, from explain.Source) ([]targeting.Target, error) {
	var all []targeting.Target
	var unlisted error
	_, err := from.Read(ctx, func(s *snapshot.Snapshot) {
		all, unlisted = targeting.Select(s, targeting.Resources(s.API(), f.catalog), targeting.Selector{Labels: labels.Everything()})
	})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(all, func(t targeting.Target) bool { return !f.counts(ctx, t.Ref) }), unlisted
}

// counts reports whether a cluster is live and in the shard, by the watches, which are newer than the tour's lists.
func (f forecaster) counts(ctx context.Context, ref v1alpha1.Ref) bool {
	cluster, present := f.subjects.fleet.Cluster(fleet.KeyOf(ref))
	return present && !cluster.Deleting() && f.subjects.inShard(f.subjects.of(ctx, cluster, nil))
}
