package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/cli-runtime/pkg/printers"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render"
)

var (
	errNoTerminal = errors.New("there is no terminal to ask on, so nothing was changed; pass --yes to go ahead, or --dry-run to see what would happen")
	errDeclined   = errors.New("not confirmed, so nothing was changed")
)

// acts reports whether a plan does enough to any target to need a yes.
func acts(p v1alpha1.Plan) bool {
	return slices.ContainsFunc(p.Targets, func(t v1alpha1.TargetPlan) bool {
		return t.Refused == "" && (t.State != v1alpha1.StateGone || len(t.Steps) > 0)
	})
}

// confirmPlan shows a plan and asks. Destroying a live cluster needs its name typed.
func (a *app) confirmPlan(ctx context.Context, p v1alpha1.Plan) error {
	if !acts(p) {
		return nil
	}
	var clusters []v1alpha1.Ref
	for _, t := range p.Targets {
		clusters = append(clusters, t.Clusters...)
	}
	show := func() error { return render.Plan(a.ErrOut, p, render.StyleFor(a.ErrOut), false) }
	switch len(clusters) {
	case 0:
		return a.confirm(ctx, show, "Go ahead?", "")
	case 1:
		return a.confirm(ctx, show, fmt.Sprintf("This destroys the live %s. Type its name to go ahead:", clusters[0]), clusters[0].Name)
	default:
		words := fmt.Sprintf("destroy %d clusters", len(clusters))
		return a.confirm(ctx, show, fmt.Sprintf("This destroys %d live clusters. Type %q to go ahead:", len(clusters), words), words)
	}
}

// confirm shows what is at stake and asks for the given words, or with none for a yes.
func (a *app) confirm(ctx context.Context, show func() error, question, words string) error {
	if !printers.IsTerminal(a.In) {
		return errNoTerminal
	}
	if err := show(); err != nil {
		return err
	}
	if words == "" {
		question += " [y/N]"
	}
	fmt.Fprint(a.ErrOut, "\n"+render.Text(question)+" ")
	answer, err := interruptibly(ctx, func() (string, error) { return bufio.NewReader(a.In).ReadString('\n') })
	answer = strings.TrimSpace(answer)
	switch {
	case err != nil:
		fmt.Fprintln(a.ErrOut)
		return errDeclined
	case words != "" && answer == words, words == "" && (strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes")):
		return nil
	default:
		return errDeclined
	}
}
