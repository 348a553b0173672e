// Package cli holds the commands. It parses flags, asks the user and prints;
// what to do is decided in the packages that it shares with the controller.
package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/shell"
)

// app is what all commands share.
type app struct {
	genericiooptions.IOStreams
	// self is how the user started the program.
	self       []string
	kubeconfig *genericclioptions.ConfigFlags
	// connection holds the flags of kubeconfig, to see which were given.
	connection *pflag.FlagSet
	rules      []string
	// concurrency bounds the requests in flight to each API server.
	concurrency int
}

// Run runs the program and returns its exit code. args starts with the program's name.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	// client-go logs what it also returns as errors.
	klog.SetLogger(logr.Discard())

	program, args := strings.TrimSuffix(filepath.Base(args[0]), ".exe"), args[1:]
	if program == "kubectl_complete-teardown" {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	a := newApp(program, streams)
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	return a.exit(ctx, command, err)
}

// Command returns the tree of commands, for generating the reference and checking the contract.
func Command() *cobra.Command { return newApp("teardown", genericiooptions.IOStreams{}).rootCommand() }

func newApp(program string, streams genericiooptions.IOStreams) *app {
	a := &app{IOStreams: streams, self: []string{"teardown"}, kubeconfig: genericclioptions.NewConfigFlags(true)}
	if strings.HasPrefix(program, "kubectl") || strings.HasPrefix(program, "oc-") {
		a.self = []string{"kubectl", "teardown"}
	}
	return a
}

// examples spells a command's examples, in which "teardown" starts each command, as the user would type them.
func (a *app) examples(text string) string {
	lines := strings.Split(strings.Trim(text, "\n"), "\n")
	for i, line := range lines {
		if rest, ok := strings.CutPrefix(line, "teardown "); ok {
			line = strings.Join(a.self, " ") + " " + rest
		}
		if line != "" {
			lines[i] = "  " + line
		}
	}
	return strings.Join(lines, "\n")
}

func (a *app) catalog() (*catalog.Catalog, error) { return catalog.Load(a.rules...) }

// commands builds commands that reach the given context, or the one that the
// flags name. Credentials are never repeated.
func (a *app) commands(context string) shell.Commands {
	commands := shell.Commands{Self: a.self}
	for _, name := range []string{"kubeconfig", "context", "cluster", "user", "server", "as"} {
		if flag := a.connection.Lookup(name); name == "context" && context != "" {
			commands.Connection = append(commands.Connection, "--context", context)
		} else if flag.Changed {
			commands.Connection = append(commands.Connection, "--"+name, flag.Value.String())
		}
	}
	return commands
}

// style is how to print to stdout. keep are flags that a suggested command needs to do what was shown.
func (a *app) style(keep ...string) render.Style {
	style := render.StyleFor(a.Out)
	for _, file := range a.rules {
		keep = append(keep, "--rules", file)
	}
	style.Command = func(verb string, target v1alpha1.Ref, extra ...string) string {
		context := ""
		if i := slices.Index(extra, "--context"); i >= 0 {
			extra, context = extra[:i], extra[i+1]
		}
		return a.commands(context).TeardownOn(verb, target, slices.Concat(extra, keep)...)
	}
	return style
}

func (a *app) warn(format string, args ...any) {
	fmt.Fprintln(a.ErrOut, "warning: "+render.Text(fmt.Sprintf(format, args...)))
}
