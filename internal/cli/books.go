package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/targeting"
)

// books are the records that a leaks command works on.
type books struct {
	store   store.Store
	records []*record.Record
	// all also holds the records that the arguments leave out.
	all []*record.Record
	// filters are the command's arguments.
	filters []string
	// catalog knows the short names of kinds. It is nil when there are no filters.
	catalog *catalog.Catalog
	gaps    []string
	// meant is the management cluster whose records may be changed. It is set by chooseManagement.
	meant management
	// cluster is nil when it was not reached. Unless --local excuses that, unreached says why.
	cluster   *cluster
	clusterID string
	unreached error
}

func (a *app) openBooks(ctx context.Context, o *leaksOptions, filters []string) (*books, error) {
	b := &books{filters: filters}
	var err error
	if len(filters) > 0 {
		if b.catalog, err = a.catalog(); err != nil {
			return nil, err
		}
	}
	if o.management != "" && !o.local {
		return nil, usage("--management-cluster needs --local; otherwise --context says which is meant")
	}
	// A mistyped folder, or an artifact that was not downloaded, must not read as no leaks.
	if _, err := os.Stat(o.recordDir); o.recordDir != "" && err != nil {
		return nil, fmt.Errorf("read the records: %w; check --record-dir", err)
	}
	if !o.local {
		// The files are still worth listing when the cluster is down.
		b.cluster, b.clusterID, b.unreached = a.reach(ctx, "")
		if b.unreached != nil && !errors.Is(b.unreached, errNoKubeconfig) {
			b.gaps = append(b.gaps, "the cluster's own records were not read: "+b.unreached.Error())
		}
	}
	if b.store, err = openRecords(o.recordDir, b.cluster, b.clusterID, a.warn); err != nil {
		return nil, err
	}
	records, gaps, err := b.store.List(ctx, "")
	if err != nil {
		return nil, err
	}
	b.all, b.gaps = records, append(b.gaps, gaps...)

	// TYPE NAME is TYPE/NAME.
	if len(filters) > 1 && !strings.Contains(strings.Join(filters, ""), "/") &&
		slices.ContainsFunc(records, func(r *record.Record) bool { return targeting.Means(b.catalog, filters[0], r.Spec.Target.GroupKind()) }) {
		b.filters = filters[1:]
	}
	used := map[string]bool{}
	for _, r := range records {
		if namespace := *a.kubeconfig.Namespace; namespace != "" && r.Spec.Target.Namespace != namespace {
			continue
		}
		matched := len(b.filters) == 0
		for _, filter := range b.filters {
			if b.namesRecord(r, filter) || slices.ContainsFunc(r.Status.Resources, func(res v1alpha1.RecordedResource) bool { return namesResource(res, filter) }) {
				matched, used[filter] = true, true
			}
		}
		if matched {
			b.records = append(b.records, r)
		}
	}
	for _, filter := range b.filters {
		if !used[filter] {
			return nil, fmt.Errorf("no record is about %q; leaks --all lists what the records hold, and --record-dir says where they are", filter)
		}
	}
	return b, nil
}

// reach connects to a management cluster that may be down, and returns it with its id.
func (a *app) reach(ctx context.Context, kubeContext string) (*cluster, string, error) {
	short, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	c, err := a.connect(short, kubeContext)
	if err != nil {
		return nil, "", err
	}
	return c, c.Client().ClusterID(short), nil
}

func (b *books) namesRecord(r *record.Record, filter string) bool {
	target := r.Spec.Target
	kind, name, typed := strings.Cut(filter, "/")
	if !typed {
		return filter == target.Name || filter == r.Name || filter == string(target.UID)
	}
	return (name == target.Name && targeting.Means(b.catalog, kind, target.GroupKind())) || name == r.Name
}

func namesResource(r v1alpha1.RecordedResource, filter string) bool {
	return record.Key(r.CloudResource) == record.Key(v1alpha1.CloudResource{Provider: r.Provider, ID: filter})
}

// chosen reports whether the arguments cover a resource.
func (b *books) chosen(r *record.Record, resource v1alpha1.RecordedResource) bool {
	return len(b.filters) == 0 ||
		slices.ContainsFunc(b.filters, func(filter string) bool { return b.namesRecord(r, filter) || namesResource(resource, filter) })
}

func (b *books) list(all bool) v1alpha1.LeakList {
	list := v1alpha1.LeakList{TypeMeta: v1alpha1.TypeOf("LeakList"), Leaks: []v1alpha1.Leak{}}
	var gaps []v1alpha1.Gap
	for _, message := range b.gaps {
		gaps = append(gaps, v1alpha1.Gap{Kind: v1alpha1.GapUnchecked, Message: message})
	}
	for _, r := range b.records {
		for _, leak := range record.Leaks(r, all) {
			if b.chosen(r, leak.RecordedResource) {
				list.Leaks = append(list.Leaks, leak)
			}
		}
		for _, doubt := range record.Doubts(r) {
			gaps = append(gaps, v1alpha1.Gap{Kind: doubt.Kind, Message: r.Spec.Target.String() + ": " + doubt.Message})
		}
	}
	list.SetGaps(gaps)
	return list
}
