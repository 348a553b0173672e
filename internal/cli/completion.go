package cli

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
)

// completionTimeout keeps a dead cluster from freezing the shell.
const completionTimeout = 5 * time.Second

// completeTargets completes kinds, and the names of live objects.
func (a *app) completeTargets(onlyDeleting bool) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		word, prefix := "", ""
		if kind, _, slashed := strings.Cut(typed, "/"); slashed {
			word, prefix = kind, kind+"/"
		} else if len(args) > 0 && !strings.Contains(args[0], "/") {
			word = args[0]
		}
		var words []string
		if word == "" {
			words = a.kindWords(command.Context())
		} else {
			for _, name := range a.liveNames(command.Context(), word, onlyDeleting) {
				words = append(words, prefix+name)
			}
		}
		return matching(words, typed), cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *app) kindWords(ctx context.Context) []string {
	ctx, cancel := context.WithTimeout(ctx, completionTimeout)
	defer cancel()
	words := []string{"hostedcluster", "cluster", "namespace"}
	if c, err := a.connect(ctx, ""); err == nil {
		for _, r := range c.Client().API().Resources {
			words = append(append(words, strings.ToLower(r.Kind.Kind)), r.ShortNames...)
		}
	}
	return words
}

func (a *app) liveNames(ctx context.Context, word string, onlyDeleting bool) []string {
	ctx, cancel := context.WithTimeout(ctx, completionTimeout)
	defer cancel()
	rules, err := a.catalog()
	if err != nil {
		return nil
	}
	c, err := a.connect(ctx, "")
	if err != nil {
		return nil
	}
	kinds, _ := targeting.Kinds(targeting.Resources(c.Client().API(), rules), word)
	var names []string
	for _, r := range kinds {
		listing, _ := c.Client().List(ctx, snapshot.Query{Kind: r.Kind, Namespace: c.namespace, MetadataOnly: true})
		for _, o := range listing.Objects {
			if o.Deleting() || !onlyDeleting {
				names = append(names, o.Name)
			}
		}
	}
	return names
}

func (a *app) completeContexts(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	raw, _ := a.kubeconfig.ToRawKubeConfigLoader().RawConfig()
	return matching(slices.Collect(maps.Keys(raw.Contexts)), typed), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) completeConnection(root *cobra.Command) {
	_ = root.RegisterFlagCompletionFunc("context", a.completeContexts)
	_ = root.RegisterFlagCompletionFunc("namespace", func(command *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return matching(a.liveNames(command.Context(), "namespace", false), typed), cobra.ShellCompDirectiveNoFileComp
	})
}

func completeGrounds(command *cobra.Command) {
	_ = command.RegisterFlagCompletionFunc("grounds", func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var words []string
		for _, grounds := range v1alpha1.AllGrounds() {
			words = append(words, typed[:strings.LastIndex(typed, ",")+1]+string(grounds))
		}
		return matching(words, typed), cobra.ShellCompDirectiveNoFileComp
	})
}

func matching(words []string, typed string) []string {
	// A name that needs escaping is not offered to a shell.
	words = slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, typed) || render.Text(word) != word })
	slices.Sort(words)
	return slices.Compact(words)
}

func (a *app) addCompletionExamples(root *cobra.Command) {
	for _, command := range root.Commands() {
		if command.Name() != "completion" {
			continue
		}
		command.Example = `  source <(teardown completion bash)

  # For the plugin, kubectl looks for a program of this name
  ln -s "$(command -v kubectl-teardown)" ~/bin/kubectl_complete-teardown`
		for _, shell := range command.Commands() {
			shell.Example = "  teardown completion " + shell.Name()
		}
	}
}
