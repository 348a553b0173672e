package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/catalog/rulefile"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/render"
)

// RuleList is the output of rules.
type RuleList struct {
	metav1.TypeMeta `json:",inline"`
	Rules           []Rule `json:"rules"`
}

// Rule is one catalog entry.
type Rule struct {
	Provider   string `json:"provider"`
	Group      string `json:"group"`
	Kind       string `json:"kind"`
	Finalizer  string `json:"finalizer"`
	Controller string `json:"controller,omitempty"`
	// Source is the file and line that define it.
	Source string `json:"source"`
}

func (a *app) rulesCommand() *cobra.Command {
	load := func(ctx context.Context, files []string) (*catalog.Catalog, error) {
		a.rules = append(a.rules, files...)
		c, err := a.catalog()
		if err != nil {
			return interruptibly(ctx, func() (*catalog.Catalog, error) { return nil, cmp.Or(faultsOf(a.rules), err) })
		}
		return c, c.Validate()
	}
	lister := func(use string) *cobra.Command {
		var output string
		command := &cobra.Command{
			Use: use + " [FILE...]", Short: "List what teardown knows of each finalizer", Args: cobra.ArbitraryArgs,
			Long:    "Lists the built-in rules and those in the given files, after validating them all.",
			Example: a.examples("teardown rules\nteardown rules --rules my-provider.yaml -o json\nteardown rules validate my-provider.yaml"),
			RunE: func(command *cobra.Command, files []string) error {
				c, err := load(command.Context(), files)
				if err != nil {
					return err
				}
				return a.printRules(c, output)
			},
		}
		addOutput(command, &output)
		return command
	}
	command := lister("rules")
	command.AddCommand(lister("list"), &cobra.Command{
		Use: "validate [FILE...]", Short: "Check rules files, and name each fault by file and line",
		Example: a.examples("teardown rules validate my-provider.yaml"),
		RunE: func(command *cobra.Command, files []string) error {
			c, err := load(command.Context(), files)
			if err == nil {
				fmt.Fprintf(a.Out, "Valid: %s, the built-in ones included.\n", humanize.Count(len(c.Entries()), "rule"))
			}
			return err
		},
	})
	return command
}

// faultsOf goes on past the first bad file. A file may build on the sound ones before it.
func faultsOf(files []string) error {
	var sound []string
	var faults []error
	for _, file := range files {
		if _, err := rulefile.Load(append(slices.Clip(sound), file)...); err != nil {
			faults = append(faults, err)
		} else {
			sound = append(sound, file)
		}
	}
	return errors.Join(faults...)
}

func (a *app) printRules(c *catalog.Catalog, output string) error {
	list := RuleList{TypeMeta: v1alpha1.TypeOf("RuleList")}
	var rows [][]string
	for _, e := range c.Entries() {
		list.Rules = append(list.Rules, Rule{e.Provider, e.Kind.Group, e.Kind.Kind, e.Finalizer, e.ControllerName(), e.Source})
		rows = append(rows, []string{e.Provider, e.Kind.Kind, e.Finalizer, cmp.Or(e.ControllerName(), "-")})
	}
	return a.print(output, list, func() error {
		return render.Table(a.Out, []string{"PROVIDER", "KIND", "FINALIZER", "CONTROLLER"}, rows)
	})
}
