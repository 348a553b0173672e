// Package cli holds the commands. It parses flags, asks the user and prints;
// what to do is decided in the packages that it shares with the controller.
package cli

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/catalog/rulefile"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/shell"
)

// app is the program: what the flags of every command configure.
type app struct {
	printer
	connector
	// self is how the user started the program.
	self []string
	// rules are the files of --rules.
	rules []string
	// catalog loads the rules once: a file may be a pipe, and several clusters may need them.
	catalog func() (*catalog.Catalog, error)
}

// Run runs the program and returns its exit code. args starts with the program's name.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	// client-go logs what it also returns as errors.
	klog.SetLogger(logr.Discard())

	program, args := strings.TrimSuffix(filepath.Base(args[0]), ".exe"), args[1:]
	if program == "kubectl_complete-teardown" {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	stdout, stderr := newStream(ctx, interrupt, streams.Out), newStream(ctx, interrupt, streams.ErrOut)
	a := newApp(ctx, program, genericiooptions.IOStreams{In: streams.In, Out: stdout, ErrOut: stderr})
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	return a.exit(ctx, command, withLostOutput(err, stdout.lost(), stderr.lost()))
}

// Command returns the tree of commands, for generating the reference and checking the contract.
func Command() *cobra.Command {
	return newApp(context.Background(), "teardown", genericiooptions.IOStreams{}).rootCommand()
}

func newApp(ctx context.Context, program string, streams genericiooptions.IOStreams) *app {
	a := &app{printer: printer{IOStreams: streams}, self: []string{"teardown"}}
	// A file of rules may be a pipe that nobody writes to.
	a.catalog = sync.OnceValues(func() (*catalog.Catalog, error) { return interruptibly(ctx, a.loadCatalog) })
	for _, host := range []string{"kubectl", "oc"} {
		if strings.HasPrefix(program, host+"-") || strings.HasPrefix(program, host+"_") {
			a.self = []string{host, "teardown"}
		}
	}
	return a
}

var lineStart = regexp.MustCompile(`(?m)^.`)

// examples spells a command's examples, in which "teardown" starts each command, as the user would type them.
func (a *app) examples(text string) string {
	text = strings.ReplaceAll("\n"+strings.Trim(text, "\n"), "\nteardown ", "\n"+strings.Join(a.self, " ")+" ")
	return lineStart.ReplaceAllString(text[1:], "  $0")
}

// builtInRules is shared, because a catalog never changes once it is loaded.
var builtInRules = sync.OnceValues(func() (*catalog.Catalog, error) { return catalog.Load() })

func (a *app) loadCatalog() (*catalog.Catalog, error) {
	if len(a.rules) == 0 {
		return builtInRules()
	}
	return rulefile.Load(a.rules...)
}

func (a *app) rulesFlags() (args []string) {
	for _, file := range a.rules {
		args = append(args, "--rules", file)
	}
	return args
}

// commands builds commands that reach the given context, or the one that the flags name.
func (a *app) commands(context string) shell.Commands {
	return shell.Commands{Self: a.self, Connection: a.connectionArgs(context)}
}

// recordCommands is commands for a run whose records are in the given folder, or with none in the default one.
func (a *app) recordCommands(dir string) shell.Commands {
	commands := a.commands("")
	if dir != "" {
		commands.Records = []string{"--record-dir", dir}
	}
	return commands
}

// style is how to print to stdout. keep are flags that a suggested command needs to do what was shown.
func (a *app) style(keep ...string) render.Style {
	style := render.StyleFor(a.Out)
	style.Command = func(verb string, d v1alpha1.Deletion, extra ...string) string {
		return a.commands(d.Context).TeardownOn(verb, d.Target, slices.Concat(extra, keep, a.rulesFlags())...)
	}
	style.Fix = func(targets []render.Fixable) []string { return a.fixCommands(targets, nil) }
	return style
}
