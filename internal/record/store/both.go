package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record"
)

// Both is the CLI's store. A record goes to its file, and then to the management cluster too where it can.
type Both struct {
	Files Files
	// API has no client when no cluster was reached.
	API API
	// Server and ClusterID keep other clusters' records, from the same folder, out of this API.
	Server, ClusterID string
	// Local keeps every write out of the cluster. Its records are still read, for their wishes to keep.
	Local bool
	// MayInstall allows the CRD to be created, for a record that needs it.
	MayInstall bool
	// Warn is told once why records stay in their files alone.
	Warn func(error)

	// troubled is true once a record has failed to reach the cluster.
	troubled atomic.Bool
	// inCluster holds the names of the records that the cluster was last seen to have whole.
	inCluster sync.Map
	// lagging holds the names of the records whose files lack their last save.
	lagging sync.Map
	// listed holds the cluster's records as Read found them, each until it is next saved.
	listed sync.Map

	mu sync.Mutex
	// installErr is why the CRD cannot be created, and installed its UID once that has been asked for.
	installErr error
	installed  destination
}

var errNotShown = errors.New("the cluster lacks the TeardownRecord CRD, which only a run whose plan shows it creates; apply config/crd")

func (b *Both) warn(err error) {
	if !b.troubled.Swap(true) {
		b.Warn(err)
	}
}

// refused reports a user who may not read records in the API. The files then do the job alone.
func (b *Both) refused(err error) bool {
	if apierrors.IsForbidden(err) && !b.Local {
		b.warn(err)
	}
	return apierrors.IsForbidden(err)
}

// Locations implements Store.
func (b *Both) Locations(name string) []string {
	if _, ok := b.inCluster.Load(name); ok {
		return append(b.Files.Locations(name), b.API.Locations(name)...)
	}
	return b.Files.Locations(name)
}

// Get implements Store.
func (b *Both) Get(ctx context.Context, name string) (*record.Record, error) {
	local, err := b.Files.Get(ctx, name)
	if !b.API.Installed() || (err != nil && !errors.Is(err, ErrNotFound)) {
		return local, err
	}
	remote, remoteErr := b.API.Get(ctx, name)
	if errors.Is(remoteErr, ErrNotFound) || b.refused(remoteErr) {
		return local, err
	}
	if remoteErr != nil {
		return nil, remoteErr
	}
	b.inCluster.Store(name, true)
	return record.Merge(local, remote), nil
}

// Save implements Store. If only the cluster's copy cannot be written, it warns and succeeds.
func (b *Both) Save(ctx context.Context, r *record.Record) (*record.Record, error) {
	if !b.writes(r) || !b.API.Installed() {
		b.inCluster.Delete(r.Name)
		file, err := b.Files.Save(ctx, r)
		if err != nil || !b.writes(file) || !needsCluster(file) {
			return file, err
		}
		return b.push(ctx, file)
	}
	if merged := b.saveInCluster(ctx, r); merged != nil {
		return merged, nil
	}
	b.lagging.Delete(r.Name)
	file, err := b.Files.save(ctx, r, unnoted)
	if err != nil {
		return nil, err
	}
	if expirable(file) && destinationOf(file) != nowhere && b.expired(ctx, file) {
		return file, nil
	}
	return b.push(ctx, file)
}

func (b *Both) writes(r *record.Record) bool {
	return !b.Local && b.API.Client != nil && record.SameCluster(r.Spec.Server, r.Spec.ClusterID, b.Server, b.ClusterID)
}

// expired reports a record that the cluster no longer has, and should not get again.
func (b *Both) expired(ctx context.Context, file *record.Record) bool {
	if _, seen := b.inCluster.Load(file.Name); seen {
		return false
	}
	_, err := b.API.Get(ctx, file.Name)
	return errors.Is(err, ErrNotFound) && pruned(file, func() destination { return b.installation(ctx) })
}

// push gives a file's record to the cluster, installing the CRD if need be. Only an interrupt is an error.
func (b *Both) push(ctx context.Context, file *record.Record) (*record.Record, error) {
	var merged *record.Record
	err := b.install(ctx)
	if err == nil {
		held, _ := b.listed.LoadAndDelete(file.Name)
		listed, _ := held.(*record.Record)
		merged, err = b.API.saveOver(ctx, listed, file)
	}
	if err == nil {
		b.inCluster.Store(file.Name, true)
		b.note(ctx, file, merged, b.installation(ctx))
		return merged, nil
	}
	b.inCluster.Delete(file.Name)
	if ctx.Err() != nil {
		return nil, err
	}
	b.warn(err)
	b.note(ctx, file, file, nowhere)
	return file, nil
}

// note brings a file's destination up to date. One that cannot be written is compared again the next time.
func (b *Both) note(ctx context.Context, file, latest *record.Record, to destination) {
	if destinationOf(file) != to {
		_, _ = b.Files.save(ctx, latest, to)
	}
}

func (b *Both) install(ctx context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case b.API.Installed():
		return nil
	case !b.MayInstall:
		return errNotShown
	case b.installErr != nil:
		return b.installErr
	}
	err := b.API.Install(ctx)
	if !kube.Transient(err) && ctx.Err() == nil {
		b.installErr = err
	}
	return err
}

func (b *Both) installation(ctx context.Context) destination {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.installed == unnoted {
		b.installed = b.API.installation(ctx)
	}
	return b.installed
}
