package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record"
)

// Both is the CLI's store. A record is durable once it is in its file, and goes to the management cluster too where it can.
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

	warned sync.Once
	// inCluster holds the names of the records that the cluster was last seen to have whole.
	inCluster sync.Map

	mu sync.Mutex
	// installErr is why the CRD cannot be created, and installed its UID once that has been asked for.
	installErr error
	installed  destination
}

var errNotShown = errors.New("the cluster lacks the TeardownRecord CRD, which only a run whose plan shows it creates; apply config/crd")

func (b *Both) warn(err error) { b.warned.Do(func() { b.Warn(err) }) }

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

// Reading is what was read of the files and of the cluster.
type Reading struct {
	// Records joins the two copies of each record.
	Records []*record.Record
	Gaps    []string
	Sources []v1alpha1.RecordSource

	local []*record.Record
	// remote is nil unless the cluster's records were listed.
	remote map[string]*record.Record
}

// Read is List, with where the records were found.
func (b *Both) Read(ctx context.Context, wanted Filter) (Reading, error) {
	local, gaps, err := b.Files.List(ctx, wanted)
	if err != nil {
		return Reading{}, err
	}
	read := Reading{Records: local, Gaps: gaps, local: local, Sources: []v1alpha1.RecordSource{{Folder: b.Files.Dir, Records: len(local)}}}
	if !b.API.Installed() {
		return read, nil
	}
	remote, gaps, err := b.API.List(ctx, wanted)
	if err != nil {
		// Looking for particular records is no different from Get.
		if wanted == nil || !b.refused(err) {
			read.Gaps = append(read.Gaps, err.Error())
		}
		return read, nil
	}
	read.Gaps, read.remote = append(read.Gaps, gaps...), map[string]*record.Record{}
	read.Sources = append(read.Sources, v1alpha1.RecordSource{Server: b.Server, Records: len(remote)})

	byName := map[string]*record.Record{}
	for _, r := range slices.Concat(local, remote) {
		byName[r.Name] = record.Merge(byName[r.Name], r)
	}
	for _, r := range remote {
		read.remote[r.Name] = r
		b.inCluster.Store(r.Name, true)
		// People mark a record where kubectl can reach it.
		byName[r.Name].Annotations, byName[r.Name].Labels = r.Annotations, r.Labels
	}
	read.Records = nil
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		read.Records = append(read.Records, byName[name])
	}
	return read, nil
}

// List implements Store.
func (b *Both) List(ctx context.Context, wanted Filter) (records []*record.Record, gaps []string, err error) {
	read, err := b.Read(ctx, wanted)
	return read.Records, read.Gaps, err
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
		merged, err = b.API.Save(ctx, file)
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
