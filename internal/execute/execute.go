// Package execute does the I/O that package plan's questions and changes stand for. It decides
// nothing: each result goes back to the method of the question or change that called for it.
package execute

import (
	"context"

	"github.com/teardown/teardown/internal/apply"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/source/live"
	"github.com/teardown/teardown/internal/workload/remote"
)

// Cluster is a management cluster, with the clouds and the records that go with it.
type Cluster struct {
	Cache   *live.Cache
	ID      string
	Catalog *catalog.Catalog
	Records store.Store
	Clouds  cloud.Providers
}

// Journal lets a long change keep the record ahead of what it deletes.
type Journal interface {
	Save(ctx context.Context) error
	Inform(message string)
}

// Executor serves one run.
type Executor struct {
	cluster Cluster
	client  *kube.Client
	writer  apply.Writer
	view    *live.View
	// workload is nil unless the run's workload cluster has been reached.
	workload *remote.Client
}

// New returns the executor of a run that reads through view.
func New(cluster Cluster, view *live.View) *Executor {
	client := cluster.Cache.Client()
	return &Executor{cluster: cluster, client: client, writer: apply.Writer{Client: client}, view: view}
}
