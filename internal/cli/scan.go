package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/samber/lo"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/explain"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/synopsis"
	"github.com/teardown/teardown/internal/targeting"
)

type scanOptions struct {
	diagnoseOptions
	allNamespaces bool
	contexts      []string
	allContexts   bool
	labels        string
	selector      labels.Selector
	causes        targeting.Causes
}

func (a *app) scanCommand() *cobra.Command {
	o := &scanOptions{}
	command := &cobra.Command{
		Use:   "scan",
		Short: "List every deletion under way, by cause",
		Long: `Lists each deletion once, by its topmost object, and counts the stuck ones by cause. It also
finds stranded objects, and control plane namespaces whose HostedCluster is gone.
Deletions that share one fault are listed together, with its fix.
A dump is scanned whole unless a namespace is given. It changes nothing.`,
		Example: a.examples(`
teardown scan -A

# The CI clusters that are paused, or whose controller is down
teardown scan -A -l ci=true --cause Paused,ControllerAbsent

# Several management clusters side by side
teardown scan -A --contexts east,west

# Fail a CI job if a dump shows any deletion under way
teardown scan -f artifacts/ --exit-code`),
		SuggestFor:        []string{"get", "list", "ls", "status"},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usage("scan takes no target; explain shows one, and -f reads a dump")
			}
			return a.scan(command, o)
		},
	}
	flags := command.Flags()
	flags.BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "Scan every namespace, and cluster-scoped objects")
	flags.StringVarP(&o.labels, "selector", "l", "", "Only deletions whose topmost object, or a cluster in it, has these labels")
	addCause(flags, &o.causes, "Only deletions that one of these causes holds up, such as Paused")
	completeCause(command)
	flags.StringSliceVar(&o.contexts, "contexts", nil, "Scan these kubeconfig `contexts` side by side")
	flags.BoolVar(&o.allContexts, "all-contexts", false, "Scan every context in the kubeconfig")
	o.addFlags(command)
	_ = command.RegisterFlagCompletionFunc("contexts", a.completeContexts)
	return command
}

// scanned is the outcome for one cluster.
type scanned struct {
	name   string
	from   *source
	report *explain.Report
	err    error
}

func (a *app) scan(command *cobra.Command, o *scanOptions) (err error) {
	if err := o.dump.check(); err != nil {
		return err
	}
	if o.selector, err = labels.Parse(o.labels); err != nil {
		return usage("--selector: %v", err)
	}
	several := o.allContexts || len(o.contexts) > 0
	if several && len(o.dump.files) > 0 {
		return usage("-f reads a dump, so it cannot go with --contexts or --all-contexts")
	}
	// Bad rules are one error, however many clusters there are.
	if _, err := a.catalog(); err != nil {
		return err
	}
	scanAll := lo.Ternary(len(o.dump.files) > 0, a.scanDump, a.scanContexts)
	results, err := scanAll(command.Context(), o)
	if err != nil {
		return err
	}
	d, failures := combine(results, several)
	if len(failures) == len(results) {
		return errors.Join(failures...)
	}
	d.SharedFaults = synopsis.SharedFaults(d.Deletions)
	style := o.style(a, command)
	style.Fix = func(targets []render.Fixable) []string {
		for i := range targets {
			targets[i].Context = lo.Ternary(len(o.dump.files) > 0, "", targets[i].Context)
		}
		return a.fixCommands(targets, command.Flags())
	}
	if len(o.dump.files) > 0 {
		// A workload cluster in a dump is no context that a command could name.
		named := style.Command
		style.Command = func(verb string, d v1alpha1.Deletion, extra ...string) string {
			d.Context = ""
			if verb == "explain" {
				extra = slices.Concat(extra, given(command.Flags(), "now"))
				for _, file := range o.dump.files {
					extra = append(extra, "-f", file)
				}
			}
			return named(verb, d, extra...)
		}
	}
	err = a.printDiagnosis(&o.diagnoseOptions, d, style, func() error { return render.Scan(a.Out, d, style) })
	if first := results[0]; first.err == nil {
		a.noteTime(o.dump, first.from, first.report)
		if len(d.Deletions)+d.Unmatched == 0 && !o.allNamespaces && !several {
			a.noteNamespace(first)
		}
	}
	return cmp.Or(errors.Join(failures...), err)
}

// noteNamespace keeps a scan of the wrong namespace from passing for good news.
func (a *app) noteNamespace(empty scanned) {
	namespace := empty.from.namespace
	if empty.from.cluster == nil {
		return
	}
	if _, presence := empty.report.Snapshot.Get(snapshot.Namespace, "", namespace); presence == snapshot.Absent {
		a.warn("namespace %s does not exist; -A scans them all", namespace)
	} else if *a.kubeconfig.Namespace == "" {
		a.note("only namespace %s was scanned; -A scans them all", namespace)
	}
}

func (a *app) scanDump(ctx context.Context, o *scanOptions) ([]scanned, error) {
	sources, err := a.dumpSources(ctx, o.dump, o.judging)
	return lo.Map(sources, func(from *source, _ int) scanned { return o.scanOne(ctx, from) }), err
}

func (a *app) scanContexts(ctx context.Context, o *scanOptions) ([]scanned, error) {
	contexts := slices.Compact(slices.Sorted(slices.Values(o.contexts)))
	if o.allContexts {
		raw, err := a.kubeconfig.ToRawKubeConfigLoader().RawConfig()
		if err != nil {
			return nil, fmt.Errorf("read the kubeconfig: %w", err)
		}
		contexts = slices.Sorted(maps.Keys(raw.Contexts))
	}
	if len(contexts) == 0 {
		contexts = []string{""}
	}
	results := make([]scanned, len(contexts))
	var group sync.WaitGroup
	for i, name := range contexts {
		group.Go(func() {
			from, err := a.liveSource(ctx, name, o.judging, false)
			if err != nil {
				results[i] = scanned{name: name, err: err}
				return
			}
			defer from.close()
			from.consultRecords("")
			results[i] = o.scanOne(ctx, from)
		})
	}
	group.Wait()
	return results, ctx.Err()
}

func (o *scanOptions) scanOne(ctx context.Context, from *source) scanned {
	result, credentials := scanned{name: from.name, from: from}, o.credentials
	from.Clouds, result.err = credentials.providers(ctx, from.cluster)
	if result.err != nil {
		return result
	}
	namespace := from.namespace
	if o.allNamespaces {
		namespace = ""
	}
	pick := from.Deletions(namespace)
	if subject, named := from.subject(); named {
		pick = from.DeletionsOf(subject, namespace)
	}
	result.report, result.err = from.diagnose(ctx, pick)
	if result.err == nil {
		result.report.Diagnosis = result.report.Narrowed(o.selector, o.causes)
	}
	return result
}

// combine joins the clusters' diagnoses. One that could not be scanned is both a gap and a failure.
func combine(results []scanned, labelled bool) (all v1alpha1.Diagnosis, failures []error) {
	labelled = labelled || len(results) > 1
	if first, ok := lo.Find(results, func(r scanned) bool { return r.err == nil }); ok {
		all = explain.Empty(first.report.Diagnosis.ObservedAt.Time)
	}
	for _, r := range results {
		label := ""
		if labelled && r.name != "" {
			label = r.name + ": "
		}
		if r.err != nil {
			failure := fmt.Errorf("%s%w", label, advise(r.err))
			failures, all.Gaps = append(failures, failure), append(all.Gaps, failure.Error())
			continue
		}
		all.Unmatched += r.report.Diagnosis.Unmatched
		for _, d := range r.report.Diagnosis.Deletions {
			if labelled {
				d.Context = r.name
			}
			all.Deletions = append(all.Deletions, d)
		}
		for _, leftover := range r.report.Diagnosis.Leftovers {
			leftover.Summary = label + leftover.Summary
			all.Leftovers = append(all.Leftovers, leftover)
		}
		for _, gap := range r.report.Diagnosis.Gaps {
			if !slices.Contains(all.Gaps, gap) {
				all.Gaps = append(all.Gaps, label+gap)
			}
		}
	}
	return all, failures
}
