package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/textfile"
)

// plannedFlags are saved with a plan. No other flag is ever taken from a file.
func plannedFlags() []string {
	return slices.Concat(judgingFlags, infraFlags(), []string{
		"force", "grace-period", "settle", "destroy-cloud-resources", "cleanup-by", "cleanup-timeout", "infra", "local",
	})
}

func (o *runOptions) newPlan(command *cobra.Command, from *source) v1alpha1.Plan {
	p := v1alpha1.Plan{
		TypeMeta: v1alpha1.TypeOf("Plan"), CreatedAt: metav1.NewTime(from.Now()),
		Command: command.Name(), Flags: map[string]string{}, Targets: []v1alpha1.TargetPlan{},
		Selected: o.selection.selected, PassedOver: o.selection.passed,
	}
	if from.cluster != nil {
		p.Context, p.Server = from.cluster.context, from.cluster.Client().Server()
	}
	for _, name := range plannedFlags() {
		if flag := command.Flags().Lookup(name); flag != nil && flag.Changed {
			p.Flags[name] = flag.Value.String()
		}
	}
	return p
}

func (a *app) planFromDump(command *cobra.Command, o *runOptions) error {
	ctx := command.Context()
	sources, err := a.dumpSources(ctx, o.dump, o.judging)
	if err != nil {
		return err
	}
	from := sources[0]
	from.Clouds, err = o.credentials.providers(ctx, nil)
	if err != nil {
		return err
	}
	targets, err := o.selection.targets(ctx, from)
	if err != nil {
		return from.withDamage(err)
	}
	a.tellPassedOver(&o.selection)
	from.Options.Selected = o.selection.selected
	report, err := from.diagnose(ctx, func(*snapshot.Snapshot) (objects []*snapshot.Object, _ []v1alpha1.Blocker, _ error) {
		for _, target := range targets {
			if target.Object == nil {
				return nil, nil, from.withDamage(from.notFound(target))
			}
			objects = append(objects, target.Object)
		}
		return objects, nil, nil
	})
	if err != nil {
		return err
	}
	defer a.noteTime(o.dump, from, report)
	p := o.newPlan(command, from)
	p.Gaps = report.Diagnosis.Gaps
	for _, assessment := range report.Assessments {
		p.Targets = append(p.Targets, plan.Outline(assessment, o.request(assessment.Target().Ref(), from.Options, from.Clouds)))
	}
	return a.showPlan(o, p)
}

func (a *app) showPlan(o *runOptions, p v1alpha1.Plan) error {
	p = a.withTotals(p, o)
	if o.savePlan != "" {
		var content bytes.Buffer
		if err := render.JSON(&content, p); err != nil {
			return err
		}
		if err := textfile.Replace(o.savePlan, content.Bytes()); err != nil {
			return fmt.Errorf("save the plan: %w", err)
		}
		defer a.tell(v1alpha1.EventInfo, "", "Saved. Run it with: "+a.commands("").Teardown(slices.Concat([]string{p.Command, "--plan", o.savePlan}, o.unsaved)...))
	}
	if err := a.print(o.output, p, func() error { return render.Plan(a.Out, p, a.style(), true) }); err != nil {
		return err
	}
	return a.refusalsOf(o, p)
}

// refusalsOf fails a dry run in which a target is refused.
func (a *app) refusalsOf(o *runOptions, p v1alpha1.Plan) (refused error) {
	for _, t := range p.Targets {
		if t.Refused == "" {
			continue
		}
		refused = exitCode(ExitFailed)
		if o.output != "text" || o.progress == "none" {
			a.printError(about(t.Target, t.Refused))
		}
	}
	return refused
}

// readPlan reads a saved plan, and sets the flags that it was made with unless they are given again.
func readPlan(path string, command *cobra.Command) (*v1alpha1.Plan, error) {
	data, err := interruptibly(command.Context(), func() ([]byte, error) { return textfile.Read(path) })
	if err != nil {
		return nil, fmt.Errorf("read the plan: %w", err)
	}
	const remake = "make a new one with --dry-run --save-plan"
	p := &v1alpha1.Plan{}
	err = utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(data), len(data)).Decode(p)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, fmt.Errorf("%s is not a readable plan: %w; %s", path, err, remake)
	case p.Kind != "Plan" || p.Targets == nil:
		return nil, fmt.Errorf("%s is not a plan; %s", path, remake)
	case p.APIVersion != v1alpha1.GroupVersion.String():
		return nil, fmt.Errorf("%s has the format %q, which this release does not know; upgrade teardown", path, p.APIVersion)
	case p.Command != command.Name():
		return nil, fmt.Errorf("%s is a plan for %s, not for %s", path, p.Command, command.Name())
	}
	for _, name := range []string{"force", "infra", "include-data", "include-paused"} {
		if on, _ := command.Flags().GetBool(name); on && p.Flags[name] != "true" {
			return nil, fmt.Errorf("%s was made without --%s, so it cannot be run with it; %s", path, name, remake)
		}
	}
	for name, value := range p.Flags {
		if !slices.Contains(plannedFlags(), name) {
			return nil, fmt.Errorf("%s sets --%s, which a plan cannot; %s", path, name, remake)
		}
		if !command.Flags().Changed(name) {
			if err := command.Flags().Set(name, value); err != nil {
				return nil, fmt.Errorf("%s: %w; %s", path, err, remake)
			}
		}
	}
	return p, nil
}
