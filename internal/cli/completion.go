package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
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
		ctx, cancel := context.WithTimeout(command.Context(), completionTimeout)
		defer cancel()
		if word == "" {
			return matching(a.kindWords(ctx), "", typed)
		}
		return matching(a.liveNames(ctx, word, onlyDeleting), prefix, typed)
	}
}

func (a *app) kindWords(ctx context.Context) []string {
	words := []string{"hostedcluster", "cluster", "namespace"}
	if c, err := a.connect(ctx, ""); err == nil {
		for _, r := range c.Client().API().Resources {
			words = append(append(words, strings.ToLower(r.Kind.Kind)), r.ShortNames...)
		}
	}
	return words
}

func (a *app) liveNames(ctx context.Context, word string, onlyDeleting bool) []string {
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

func (k *connector) completeContexts(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	raw, _ := k.kubeconfig.ToRawKubeConfigLoader().RawConfig()
	return matching(lo.Keys(raw.Contexts), "", typed)
}

func (a *app) completeNamespaces(command *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return a.completeTargets(false)(command, []string{"namespace"}, typed)
}

func completeGrounds(command *cobra.Command) {
	completeList(command, "grounds", wordsOf(v1alpha1.AllGrounds()))
}

// completeList completes the last word of a flag's comma-separated list.
func completeList(command *cobra.Command, flag string, words []string) {
	complete := func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return matching(words, typed[:strings.LastIndex(typed, ",")+1], typed)
	}
	_ = command.RegisterFlagCompletionFunc(flag, complete)
}

// matching offers the words that, after the prefix, continue what was typed.
func matching(words []string, prefix, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	offered := lo.FilterMap(words, func(word string, _ int) (string, bool) {
		// A name that needs escaping is not offered to a shell.
		return prefix + word, strings.HasPrefix(prefix+word, typed) && render.Text(prefix+word) == prefix+word
	})
	slices.Sort(offered)
	return slices.Compact(offered), cobra.ShellCompDirectiveNoFileComp
}

func addCompletionExamples(root *cobra.Command) {
	command, _, _ := root.Find([]string{"completion"})
	command.Example = `  source <(teardown completion bash)

  # For the plugin, kubectl looks for a program of this name
  ln -s "$(command -v kubectl-teardown)" ~/bin/kubectl_complete-teardown`
	for _, shell := range command.Commands() {
		shell.Example = "  teardown completion " + shell.Name()
	}
}
