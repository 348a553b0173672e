package controller

import (
	"context"

	"golang.org/x/sync/errgroup"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// term is the manager as the loops of one term of leadership see it. A loop cannot
// be started twice, so each term has its own, on the caches that outlast them all.
type term struct {
	manager.Manager
	life      context.Context
	runnables []manager.Runnable
}

// runTerm runs what add adds, until ctx ends.
func runTerm(ctx context.Context, m manager.Manager, add func(manager.Manager) error) error {
	group, life := errgroup.WithContext(ctx)
	t := &term{Manager: m, life: life}
	if err := add(t); err != nil {
		return err
	}
	for _, r := range t.runnables {
		group.Go(func() error { return r.Start(life) })
	}
	// A loop that is stopped while it starts reports that as a failure.
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	return nil
}

// Add implements manager.Manager.
func (t *term) Add(r manager.Runnable) error {
	t.runnables = append(t.runnables, r)
	return nil
}

// GetCache implements manager.Manager. A loop never takes its handlers off the informers, so this cache does.
func (t *term) GetCache() cache.Cache { return termCache{t.Manager.GetCache(), t.life} }

type termCache struct {
	cache.Cache
	life context.Context
}

func (c termCache) GetInformer(ctx context.Context, o client.Object, options ...cache.InformerGetOption) (cache.Informer, error) {
	informer, err := c.Cache.GetInformer(ctx, o, options...)
	return termInformer{informer, c.life}, err
}

type termInformer struct {
	cache.Informer
	life context.Context
}

func (i termInformer) AddEventHandlerWithOptions(
	handler toolscache.ResourceEventHandler, options toolscache.HandlerOptions,
) (toolscache.ResourceEventHandlerRegistration, error) {
	registration, err := i.Informer.AddEventHandlerWithOptions(handler, options)
	if err == nil {
		context.AfterFunc(i.life, func() { _ = i.RemoveEventHandler(registration) })
	}
	return registration, err
}
