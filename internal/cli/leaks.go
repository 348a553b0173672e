package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/choose"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/render"
)

// leaksOptions are the flags that leaks and its commands share.
type leaksOptions struct {
	recordDir   string
	local       bool
	all         bool
	output      string
	failOnLeaks bool
}

func (o *leaksOptions) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	addOutput(command, &o.output, "table", "csv", "html")
	flags.BoolVar(&o.all, "all", false, "Also list what is absent, retained or dismissed")
	flags.BoolP("all-namespaces", "A", false, "List every namespace's leaks, as is done unless -n is given")
	flags.BoolVar(&o.failOnLeaks, "fail-on-leaks", false, "Exit 4 if anything is, or may be, left")
	o.addSourceFlags(flags)
}

func (o *leaksOptions) addSourceFlags(flags *pflag.FlagSet) {
	addRecordDir(flags, &o.recordDir)
	flags.BoolVar(&o.local, "local", false, "Use the record files alone, as when the management cluster no longer exists")
}

func (a *app) leaksCommand() *cobra.Command {
	o := &leaksOptions{}
	command := &cobra.Command{
		Use:   "leaks [TYPE/NAME | ID]...",
		Short: "List what deletions left in the cloud",
		Long: `Lists each cloud resource that a deletion should have removed and that is not known to be absent,
from the record files and the cluster's TeardownRecords. Arguments narrow the list to targets,
records or cloud ids.`,
		Example: a.examples(`
teardown leaks
teardown leaks hc/larch -o csv

# Ask the cloud, then delete what is really there
teardown leaks verify --azure-creds azure.json
teardown leaks sweep --azure-creds azure.json`),
		Args: cobra.ArbitraryArgs, ValidArgsFunction: cobra.NoFileCompletions, SuggestionsMinimumDistance: 2,
		RunE: func(command *cobra.Command, args []string) error {
			b, err := a.openBooks(command.Context(), o, args)
			if err != nil {
				if len(args) > 0 && len(command.SuggestionsFor(args[0])) > 0 {
					return unknownCommand(command, args[0])
				}
				return err
			}
			return a.printLeaks(o, b.list(o.all))
		},
	}
	o.addFlags(command)
	command.AddCommand(a.verifyCommand(), a.sweepCommand(), a.dismissCommand())
	return command
}

// books are the records that a leaks command works on.
type books struct {
	store   record.Store
	records []*record.Record
	// filters are the command's arguments.
	filters []string
	// catalog knows the short names of kinds. It is nil when there are no filters.
	catalog *catalog.Catalog
	gaps    []string
	// cluster is nil with --local, and when it could not be reached; unreached then says why.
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
	if !o.local {
		// The files are still worth listing when the cluster is down.
		short, cancel := context.WithTimeout(ctx, 10*time.Second)
		defer cancel()
		if b.cluster, b.unreached = a.connect(short, ""); b.unreached == nil {
			b.clusterID = b.cluster.Client().ClusterID(short)
		} else if !errors.Is(b.unreached, errNoKubeconfig) {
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
	b.gaps = append(b.gaps, gaps...)

	// TYPE NAME is TYPE/NAME.
	if len(filters) > 1 && !strings.Contains(strings.Join(filters, ""), "/") &&
		slices.ContainsFunc(records, func(r *record.Record) bool { return choose.Means(b.catalog, filters[0], r.Spec.Target.GroupKind()) }) {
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

func (b *books) namesRecord(r *record.Record, filter string) bool {
	target := r.Spec.Target
	kind, name, typed := strings.Cut(filter, "/")
	if !typed {
		return filter == target.Name || filter == r.Name || filter == string(target.UID)
	}
	return (name == target.Name && choose.Means(b.catalog, kind, target.GroupKind())) || name == r.Name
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
	list := v1alpha1.LeakList{TypeMeta: v1alpha1.TypeOf("LeakList"), Leaks: []v1alpha1.Leak{}, Gaps: slices.Clone(b.gaps)}
	for _, r := range b.records {
		for _, leak := range record.Leaks(r, all) {
			if b.chosen(r, leak.RecordedResource) {
				list.Leaks = append(list.Leaks, leak)
			}
		}
		for _, doubt := range record.Doubts(r) {
			list.Gaps = append(list.Gaps, r.Spec.Target.String()+": "+doubt)
		}
	}
	return list
}

func (a *app) printLeaks(o *leaksOptions, list v1alpha1.LeakList) error {
	err := a.print(o.output, list, func() error {
		switch o.output {
		case "csv":
			for _, gap := range list.Gaps {
				a.warn("%s", gap)
			}
			return render.LeaksCSV(a.Out, list)
		case "html":
			return render.LeaksHTML(a.Out, list, a.style())
		default:
			return render.Leaks(a.Out, list, a.style())
		}
	})
	if err != nil {
		return err
	}
	return o.exit(list)
}

func (o *leaksOptions) exit(list v1alpha1.LeakList) error {
	open := slices.ContainsFunc(list.Leaks, func(leak v1alpha1.Leak) bool { return leak.IsLeak() })
	if o.failOnLeaks && (open || record.MayHide(list.Gaps)) {
		return exitCode(ExitLeaks)
	}
	return nil
}
