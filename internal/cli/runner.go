package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/engine"
	"github.com/teardown/teardown/internal/execute"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/render"
)

// runner takes the requests of finish and destroy through the prompt and the engine, and reports how they ended.
type runner struct {
	*app
	options *runOptions
	cluster execute.Cluster
	records *store.Both
	from    *source
	// blank is a plan of this command, without targets.
	blank v1alpha1.Plan
	// bound is true if a saved plan says which targets there are.
	bound bool
	// mayInstall is true if a plan may show the creation of the record CRD.
	mayInstall bool
}

func (r runner) preview(ctx context.Context, requests []plan.Request) (v1alpha1.Plan, error) {
	p := r.blank
	p.ClusterID, p.Targets = r.cluster.ID, engine.Each(ctx, requests, r.options.parallel, engine.New(r.cluster, "").Preview)
	p.Steps = recordSteps(r.records, p.Targets)
	return p, ctx.Err()
}

func (r runner) dryRun(ctx context.Context, requests []plan.Request) error {
	p, err := r.preview(ctx, requests)
	if err == nil && !r.bound {
		err = r.previewParts(ctx, &p, requests)
	}
	if err != nil {
		return err
	}
	return r.showPlan(r.options, p)
}

func (r runner) run(ctx context.Context, requests []plan.Request) error {
	if err := r.confirm(ctx, requests); err != nil {
		return err
	}
	results := r.execute(ctx, requests)
	err := r.goOnWithParts(ctx, requests, results)
	return cmp.Or(err, r.report(results))
}

// confirm asks, unless --yes has answered, and binds each request to what was shown.
func (r runner) confirm(ctx context.Context, requests []plan.Request) error {
	if r.options.yes || len(requests) == 0 {
		return nil
	}
	r.records.MayInstall = r.mayInstall
	p, err := r.preview(ctx, requests)
	if err == nil {
		err = r.confirmPlan(ctx, r.withTotals(p, r.options))
	}
	r.records.MayInstall = showsRecordCRD(p) && acts(p)
	for i, shown := range p.Targets {
		bind(&requests[i], shown)
	}
	return err
}

func (r runner) execute(ctx context.Context, requests []plan.Request) []v1alpha1.Result {
	o := r.options
	e := engine.New(r.cluster, actor(ctx, r.from.cluster))
	progress := render.NewProgress(r.ErrOut, o.progress, render.StyleFor(r.ErrOut))
	e.Events = progress.Event
	if len(requests) == 1 && o.output == "text" && o.progress == "auto" && render.IsTerminal(r.Out) && render.IsTerminal(r.ErrOut) {
		// The summary is about to say the same on the same screen.
		e.Events = func(event v1alpha1.Event) {
			if event.Type != v1alpha1.EventDone {
				progress.Event(event)
			}
		}
	}
	link := r.cluster.Cache.Client().Link()
	if o.progress != "none" {
		link.OnOutage(func(outage kube.Outage) { progress.Event(o.outageEvent(outage)) })
	}
	results := engine.Each(ctx, requests, o.parallel, e.Run)
	link.OnOutage(o.sayOutage(r.app))
	progress.Close()
	if err := r.settle(ctx, results); err != nil && ctx.Err() == nil {
		r.warn("the gaps stay open: %v", err)
	}
	keepRecords(ctx, r.records, results)
	return results
}

func (r runner) report(results []v1alpha1.Result) error {
	o := r.options
	adviseOnRights(results)
	summary, style := v1alpha1.Summary{TypeMeta: v1alpha1.TypeOf("Summary"), Results: results}, r.style()
	style.Now, style.ListLeaks = r.from.Now(), r.recordCommands(o.recordDir).WithRecords("leaks")
	if err := r.print(o.output, summary, func() error { return render.Summary(r.Out, summary, style) }); err != nil {
		return err
	}
	if o.progress == "none" {
		r.printTroubles(results)
	}
	return exitOf(results, o.failOnLeaks)
}

func adviseOnRights(results []v1alpha1.Result) {
	for i, result := range results {
		if strings.Contains(result.Message, " is forbidden: User ") {
			results[i].Message += askForTheRight
		}
	}
}

// printTroubles says on stderr what progress would have: stdout may be going to a program.
func (a *app) printTroubles(results []v1alpha1.Result) {
	for _, r := range results {
		for _, failure := range r.Failures {
			a.warn("%v", about(r.Target, failure))
		}
		if !r.Outcome.IsGone() {
			a.printError(about(r.Target, r.Message))
		}
	}
}

// about names the target, unless the message does.
func about(target v1alpha1.Ref, message string) error {
	if strings.Contains(message, target.String()) {
		return errors.New(message)
	}
	return fmt.Errorf("%s: %s", target, message)
}
